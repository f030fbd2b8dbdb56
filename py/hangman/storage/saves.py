"""Saved games, and which of them count."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from hangman.engine.game import Status
from hangman.engine.moves import Moves, write
from hangman.links.link import Link
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.storage.records import Bookmark, Save
from hangman.storage.store import Store

GAME = "game:"
MATCH = "match:"
TRIAL = "trial:"
"""A teacher's try at their own homework, which is thrown away afterwards."""
TESTED = "tested:"
LAST = "last"


class Summary(NamedTuple):
    """Where a game stands, as far as its save and the statistics need to know."""

    status: Status
    """That of the word on the board."""
    is_done: bool
    pattern: str = ""
    result: Result | None = None
    can_undo: bool = False
    """Whether going back takes the result away. Otherwise the first one stands."""


class _Unchecked(NamedTuple):
    """A save's link, which cannot be checked until its mode has been loaded."""

    link: str

    def check(self) -> None:
        """Leave that to `Save`."""


class Saves:
    """The games on this device."""

    def __init__(self, store: Store) -> None:
        """Keep games in `store`."""
        self._store = store

    def __iter__(self) -> Iterator[Save]:
        """Yield every save of My games. This is the one slow call, and play never makes it."""
        return self._store.read_all(Save, GAME)

    def get(self, link: Link) -> Save | None:
        """Return a game's save, if it has been begun."""
        return self._store.read(Save, link.shelf + link.game_id)

    def put(self, link: Link, save: Save) -> None:
        """Store a game's save."""
        self._store.write(link.shelf + link.game_id, save)

    def record(self, link: Link, moves: Moves, summary: Summary, now: int, day: date) -> None:
        """Save a game after a move made on `day`, and remember it as the latest."""
        text = str(replace(link, data=""))
        save = self.get(link) or Save(text, "", False, now)
        if summary.can_undo or not save.result:
            save = save._replace(
                result=str(summary.result or ""),
                counted=now if summary.result and self.counts(link) else 0,
                late=save.late or day > (link.streak_day or day),
            )
        friends = " ".join(save.rivals() | dict.fromkeys(link.friends()))
        save = save._replace(link=text, moves=write(moves), played=now, friends=friends)
        self.put(link, save._replace(pattern=summary.pattern, done=summary.is_done))
        if link.shelf == GAME and not self.is_latest(link):
            self._store.write(LAST, Bookmark(link.game_id))

    def is_latest(self, link: Link) -> bool:
        """Tell whether this is the game last played."""
        return self._store.read(Bookmark, LAST) == Bookmark(link.game_id)

    def latest_link(self) -> str:
        """Return the link of the game last played, or ""."""
        last = self._store.read(Bookmark, LAST)
        save = last and self._store.read(_Unchecked, GAME + last.id)
        return save.link if save else ""

    def link_to_resume(self) -> str:
        """Return the link of the game last played or, if that is over, of the rest of its round."""
        last = self._store.read(Bookmark, LAST)
        if not (save := last and self._store.read(Save, GAME + last.id)):
            return ""
        return str(save.parsed_link().rest_of_round() or "") if save.done else save.link

    def mentioning(self, text: str) -> Steps[list[Save]]:
        """Return the saves that have some text in them, without decoding any other."""
        found = []
        for key in self._store.keys(GAME):
            if text in (self._store.text(key) or "") and (save := self._store.read(Save, key)):
                found.append(save)
            yield None
        return found

    def mark_seen(self, link: Link) -> None:
        """Remember that this game's secret has been shown or set here."""
        if not self.has_seen(link):
            self._store.write(TESTED + link.secret_id, Bookmark(link.secret_id))

    def has_seen(self, link: Link) -> bool:
        """Tell whether this device has shown or set the game's secret."""
        return bool(self._store.read(Bookmark, TESTED + link.secret_id))

    def counts(self, link: Link) -> bool:
        """Tell whether finishing this game now would enter the statistics."""
        return (
            link.shelf == GAME
            and bool(link.record)
            and not link.testing
            and not self.has_seen(link)
        )
