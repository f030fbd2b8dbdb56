"""Stand-ins for the browser, and steps that the tests of several features share."""

import asyncio
from datetime import date
from pathlib import Path

import pytest

from hangman.board.playthrough import replaying
from hangman.engine.game import Status
from hangman.engine.shipped import EN1
from hangman.files import read_shipped, read_shipped_topics
from hangman.links.link import Sources
from hangman.links.packing import LINK_UNPACKED_BYTES, packing, unpacking
from hangman.links.result import Result
from hangman.links.table import parse, settled
from hangman.lists.entries import Entry
from hangman.play.records.statistics import tallying
from hangman.steps import finish
from hangman.storage.saves import Saves, Summary
from hangman.storage.store import StorageError, Store

SITE = Path(__file__).parents[1] / "site"
TODAY = date(2027, 1, 10)
MOST_MOVES = 100
DEADLINE_SECONDS = 60


def own_list(*rows):
    return finish(packing([Entry(*row.split("=")) for row in rows]))


def open_link(fragment, words, moves=()):
    """Play a link. `words` stand for the English dictionary, so that a test can change them."""
    link = parse(str(fragment))
    own = finish(unpacking(link.own_list_id, link.data, LINK_UNPACKED_BYTES)) if link.data else None
    if dictionary := link.dictionary:
        shipped = words if dictionary is EN1 else read_shipped(dictionary)
        pack = link.pack and (SITE / link.pack).read_text("utf-8")
        sources = Sources(shipped, own, read_shipped_topics(dictionary, link.topics_file), pack)
    else:
        sources = Sources(own.words, own)
    return finish(replaying(settled(link, sources), sources, tuple(moves)))


def awaited(work):
    """Run a coroutine to its result."""

    async def in_time():
        async with asyncio.timeout(DEADLINE_SECONDS):
            return await work

    return asyncio.run(in_time())


def played_out(game, choose):
    """Make the move that `choose` gives for each state, until the game is over."""
    for _ in range(MOST_MOVES):
        if game.status is not Status.PLAYING:
            return game
        game = game.play(choose(game))
    raise AssertionError("The game does not end.")


class Device:
    """A localStorage that can be blocked or filled, and the stores that tabs open on it."""

    def __init__(self, data=None):
        self.data = dict(data or {})
        self.is_blocked = self.is_full = False
        self.notices = []
        self.calls = 0

    def tab(self):
        return Store(self, self.notices.append)

    def get(self, key):
        self._enter()
        return self.data.get(key)

    def set(self, key, value):
        self._enter()
        if self.is_full:
            raise StorageError
        self.data[key] = value

    def remove(self, key):
        self._enter()
        self.data.pop(key, None)

    def names(self):
        self._enter()
        return list(self.data)

    def _enter(self):
        self.calls += 1
        if self.is_blocked:
            raise StorageError


def save_game(store, words, fragment, moves, now=1):
    """Play moves and store them as the page does."""
    play, saves = open_link(fragment, words, moves), Saves(store)
    link, game = play.link, play.game
    if link.testing:
        saves.mark_seen(link)
    summary = Summary(
        game.status, play.is_over, game.pattern, Result.of(game) if play.is_over else None
    )
    saves.record(link, play.moves, summary, now, link.streak_day or TODAY)
    return play


def save_win(store, words, fragment, now=1):
    secret = open_link(fragment, words).game.secret
    return save_game(store, words, fragment, dict.fromkeys(secret), now)


def save_loss(store, words, fragment, now=1):
    return save_game(store, words, fragment, "?" * 9, now)


def tally(store, today=TODAY):
    return finish(tallying(Saves(store), today))


def slow(*values):
    """Return a test's parameters as ones that only `test --all` tries."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]
