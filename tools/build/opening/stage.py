"""The real app, playing a made-up word for the recorder to watch."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import cache
from html import escape
from types import SimpleNamespace
from typing import Any, Self, TypedDict

from hangman.board.messages import board_state
from hangman.board.screen import BoardScreen
from hangman.engine.game import Game
from hangman.engine.language import Language
from hangman.engine.shipped import Dictionary
from hangman.engine.wordlist import WordList
from hangman.links.link import Link, Sources
from hangman.links.modes.topic import TopicLink
from hangman.links.table import MODES, class_named
from hangman.shell.app import App
from hangman.shell.drawings import Written, written
from hangman.shell.messages import Message
from hangman.steps import finish
from hangman.variants.topics import TopicEntry

TODAY = date(2345, 11, 17)
ENTRY = TopicEntry("", clue="{clue}", picture="🐸", topic="animals", has_picture_step=True)
LINK = TopicLink(seed="stage")


class Step(TypedDict, total=False):
    """What one thing that happens does to the page. Any text may quote a {name} or a {place}."""

    set: Mapping[str, str]
    """Values for names. A name that stands for a step is how the past affects the next key."""
    draw: Written
    then: list[str]
    """The steps to take after this one."""


Steps = dict[str, Step]


class Stage:
    """A device with nothing stored, on which a link has been opened."""

    def __init__(self, dictionary: Dictionary, word: str, link: Link = LINK, **entry: Any) -> None:
        """Open the link as if the topics had only this word, with other parts of its `entry`."""
        self._drawn: list[Any] = []
        ports: Any = SimpleNamespace(
            is_muted=False,
            get=lambda key: None,
            today=lambda: TODAY,
            can_speak=lambda code: False,
            draw=self._drawn.append,
            set_state=lambda state: None,
            keep_still=lambda *parts, **named: None,
        )
        self._app = App(ports, ports, ports, ports)
        sources = Sources(no_words(dictionary), None, (ENTRY._replace(word=word, **entry),))
        kind = class_named(next(mode.screen for mode in MODES if mode.link is type(link)))
        self.screen: BoardScreen = kind(self._app, replace(link, list_id=dictionary.id), sources)
        self.screen.state = finish(self.screen.start(()))
        self._app.screen = self.screen
        self.screen.tick()

    @property
    def game(self) -> Game:
        """Return the game as it stands."""
        return self.screen.state.game

    def play(self, moves: str) -> Self:
        """Make moves of one character each."""
        for move in moves:
            self.screen.state = self.screen.apply(self.screen.state, move)
        return self

    def drawing(self) -> Written:
        """Return all that is drawn, but for what the settings give before the first paint."""
        self._app.redraw()
        return {at: each for at, each in written(self._drawn.pop()).items() if at[:5] != "html@"}

    def changes(self, moves: str) -> Written:
        """Make moves, and return the places that they changed."""
        before = self.drawing()
        return difference(self.play(moves).drawing(), before)

    def message(self) -> Message:
        """Return what is said now."""
        return self.screen.message(self.screen.state, is_move=bool(self.game.last))

    def said(self) -> str:
        """Return the markup of that, for any word: its pattern and its picture are quoted."""
        markup = self.message().markup().replace(escape(board_state(self.game)), "{board}")
        return markup.replace(ENTRY.picture, "{emoji}")


def difference(drawing: Written, before: Written) -> Written:
    """Return the places that have changed."""
    return {place: value for place, value in drawing.items() if before.get(place, 0) != value}


def under(drawing: Written, *starts: str) -> Written:
    """Return the places that start in one of these ways."""
    return {place: value for place, value in drawing.items() if place.startswith(starts)}


def apart_from(drawing: Written, *starts: str) -> Written:
    """Return the other places."""
    return {place: value for place, value in drawing.items() if not place.startswith(starts)}


@cache
def others(dictionary: Dictionary, word: str) -> str:
    """Return the letters that a word lacks."""
    return "".join(
        key for key in keys_of(dictionary) if key not in language_of(dictionary).fold(word)
    )


@cache
def no_words(dictionary: Dictionary) -> WordList:
    """Return a dictionary's list, empty, which is all of it that a topic board needs."""
    return dictionary.word_list("", "")


def language_of(dictionary: Dictionary) -> Language:
    """Return the language of a dictionary's words."""
    return no_words(dictionary).language


@cache
def keys_of(dictionary: Dictionary) -> str:
    """Return the keys of its boards."""
    return Stage(dictionary, "ab").game.keys
