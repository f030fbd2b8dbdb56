"""The tab's history, in which Back closes a dialog before it leaves a game.

A dialog adds a twin of the game's entry, for Back to take. The twin's state is a number, and the
state of the entry under it is the negative. A dialog that is closed in another way leaves its
twin behind: removing one takes the browser a while, and would race with what the player does next.
"""

from enum import Enum, auto
from typing import NamedTuple

from hangman.shell.page.browser import or_none, window


class Travel(Enum):
    """Where Back, Forward or a pasted link has led."""

    NOWHERE = auto()
    TO_TWIN = auto()
    TO_ANOTHER_ADDRESS = auto()


class _Entry(NamedTuple):
    """An entry of the history. Its mark is 0 if it has no twin."""

    address: str
    mark: int


def _current() -> _Entry:
    """Return the entry that the tab is on."""
    return _Entry(window.location.href, or_none(window.history.state) or 0)


# The browser does not say which entry it has left.
_last = _Entry("", 0)


def note_entry() -> None:
    """Remember the entry that the tab is on."""
    global _last
    _last = _current()


def put(address: str, *, is_new_step: bool) -> None:
    """Change the address. A new step takes the place of a dialog's twin, if it is on one."""
    history, here = window.history, _current()
    if not is_new_step or address.partition("#")[2] == here.address.partition("#")[2]:
        history.replaceState(here.mark, "", address)
    else:
        (history.replaceState if here.mark > 0 else history.pushState)(0, "", address)
    note_entry()


def add_twin() -> None:
    """Give Back an entry to take for a dialog, unless it has one."""
    if _current().mark <= 0:
        mark = window.Date.now()
        window.history.replaceState(-mark, "")
        window.history.pushState(mark, "")
        note_entry()


def travelled() -> Travel:
    """Note the entry that the browser has moved to, and tell how it differs from the last."""
    left = _last
    note_entry()
    if left.mark and left.mark == -_last.mark:
        put(left.address, is_new_step=False)  # The game may have settled its address since.
        return Travel.TO_TWIN
    return Travel.NOWHERE if left.address == _last.address else Travel.TO_ANOTHER_ADDRESS


def travel_on() -> None:
    """Having gone from one twin to the other, take another step the same way."""
    window.history.go(1 if _last.mark > 0 else -1)
