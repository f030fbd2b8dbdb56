"""The topics: words that a child knows, each with a clue and perhaps a picture."""

from dataclasses import replace
from typing import NamedTuple

from hangman.engine.game import Game
from hangman.engine.turns import Help
from hangman.engine.wordlist import WordList
from hangman.translation import deferred, tr
from hangman.variants.setup import Setup, start

ANY = "any"
TRICKY = "tricky"
"""A topic for adults. It has a file of its own, and is no part of `ANY` or of today's word."""
TOPICS = {
    "animals": deferred("Animals"),
    "birds": deferred("Birds and bugs"),
    "sea": deferred("The sea"),
    "food": deferred("Food"),
    "fruit": deferred("Fruit and veg"),
    "sport": deferred("Sport"),
    "space": deferred("Space"),
    "music": deferred("Music"),
    "jobs": deferred("Jobs"),
    "countries": deferred("Countries"),
    "body": deferred("The body"),
    "clothes": deferred("Clothes"),
    "home": deferred("At home"),
    "school": deferred("School"),
    "transport": deferred("Transport"),
    "nature": deferred("Nature"),
    "places": deferred("Places"),
    "stories": deferred("Stories"),
}
"""Each topic's name. Every language has them all, and site/parts/icons.svg an icon for each."""


class TopicEntry(NamedTuple):
    """A word of a topic. `picture` is an emoji, or empty."""

    word: str
    clue: str
    picture: str
    topic: str
    has_picture_step: bool = False
    """Saves depend on the steps of help, so a picture added after release, marked +, has none."""


class Level(NamedTuple):
    """How hard a topic game is. Links depend on these values, so they never change."""

    misses: int
    shows_clue: bool
    helps: tuple[Help, ...]


LEVELS = {
    "easy": Level(12, True, (Help.PICTURE, Help.LETTER)),
    "normal": Level(10, False, (Help.CLUE, Help.PICTURE, Help.LETTER)),
    "hard": Level(6, False, ()),
}
USUAL_LEVEL = "normal"


def read_topics(text: str) -> tuple[TopicEntry, ...]:
    """Read a topics file: a header, then a topic, a word, a picture and a clue on each line."""
    rows = (line.split("\t") for line in text.splitlines()[1:])
    return tuple(
        TopicEntry(word, clue, picture.lstrip("+"), topic, picture[:1] not in ("", "+"))
        for topic, word, picture, clue in rows
    )


def topic_name(topic: str) -> str:
    """Name a topic, or the mixture of them all."""
    return {ANY: tr("Any topic"), TRICKY: tr("Tricky")}.get(topic) or tr(TOPICS[topic])


def level_name(level: str) -> str:
    """Name a level."""
    return {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard")}[level]


def topic_game(entry: TopicEntry, level: str, words: WordList) -> Game:
    """Start a game of plain rules on an entry. `words` are those of its topic."""
    misses, _, helps = LEVELS[level]
    game = start(Setup("plain", misses=misses, secret=entry.word), words)
    steps = (step for step in helps if entry.has_picture_step or step is not Help.PICTURE)
    return replace(game, helps=tuple(steps))
