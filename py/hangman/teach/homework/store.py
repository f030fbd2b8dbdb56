"""The hand-ins that a teacher has collected. Each has a key of its own, so none counts twice."""

from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

from hangman.links.errors import LinkError
from hangman.steps import Steps
from hangman.storage.library import HAND_IN, Library
from hangman.storage.records import RECEIVED, StoredList
from hangman.storage.saves import Saves
from hangman.storage.store import Store
from hangman.teach.homework.handin import HandIn, codes, unpack, unpack_all
from hangman.teach.recall import recalled


class StoredHandIn(NamedTuple):
    """A hand-in, as its link has it."""

    code: str

    def check(self) -> None:
        """Raise ValueError unless the code can be read."""
        unpack(self.code)


class Fate(Enum):
    """What became of a hand-in link."""

    ADDED = auto()
    HERE_ALREADY = auto()
    NO_ROOM = auto()
    """It is in the table, but only as long as the tab is open."""
    DAMAGED = auto()
    NOT_SET_HERE = auto()


class Filed(NamedTuple):
    """A hand-in or a damaged link. `hand_in` is None unless this device may show it."""

    line: int
    fate: Fate
    hand_in: HandIn | None = None

    @property
    def is_kept(self) -> bool:
        """Tell whether the device now has it for good."""
        return self.fate in (Fate.ADDED, Fate.HERE_ALREADY)


def key_of(hand_in: HandIn) -> str:
    """Return where a hand-in is stored."""
    return HAND_IN + ":".join(filter(None, (hand_in.list_id, hand_in.tag, hand_in.id)))


def list_set_here(store: Store, list_id: str) -> StoredList | None:
    """Return a list if it is this device's own, so that its hand-ins may be shown here."""
    stored = Library(store).get(list_id)
    if not stored or stored.origin:
        return stored if stored and stored.origin != RECEIVED else None
    # Format 2 stored a teacher's topic just as a pupil's list. The pupil is the one who played it.
    is_own = stored.listed or stored.expires or store.keys(f"{HAND_IN}{list_id}:")
    played = (save.parsed_link().own_list_id for save in Saves(store))
    return stored if is_own or list_id not in played else None


def filing(store: Store, text: str) -> Steps[list[Filed]]:
    """Keep each hand-in in some text under its own list, if that was set here."""
    filed, lists = [], cache(partial(list_set_here, store))
    for line, code in codes(text):
        yield None
        try:
            hand_ins = unpack_all(code)
        except LinkError:
            filed.append(Filed(line, Fate.DAMAGED))
            continue
        for hand_in in hand_ins:
            if not (stored := lists(hand_in.list_id)):
                filed.append(Filed(line, Fate.NOT_SET_HERE))
            elif len(hand_in.marks) != stored.size:
                filed.append(Filed(line, Fate.DAMAGED))
            else:
                filed.append(Filed(line, _keep(store, hand_in), hand_in))
            yield None
    return filed


def stored_hand_in(store: Store, key: str) -> HandIn | None:
    """Return the hand-in at a key, if it can be read."""
    stored = recalled(store, StoredHandIn, key)
    return unpack(stored.code) if stored else None


def _keep(store: Store, hand_in: HandIn) -> Fate:
    """Store a hand-in, unless the device has it."""
    key = key_of(hand_in)
    if store.read(StoredHandIn, key) and store.is_kept(key):
        return Fate.HERE_ALREADY
    return Fate.ADDED if store.write(key, StoredHandIn(hand_in.code)) else Fate.NO_ROOM
