"""The user's word lists on this device."""

from dataclasses import replace
from typing import Any

from hangman.links.errors import LinkError, MissingListError
from hangman.links.link import Link
from hangman.links.packing import LINK_UNPACKED_BYTES, STORED_UNPACKED_BYTES, OwnList, unpacking
from hangman.steps import Steps
from hangman.storage.records import MADE, RECEIVED, SET, StoredList
from hangman.storage.store import Store
from hangman.translation import tr

LIST = "list:"
HAND_IN = "handin:"
"""Then come the list's id, the homework's tag if it has one, and the hand-in's own id."""
HOMEWORK = "homework:"
"""Then come the list's id and the homework's tag."""


class Library:
    """Lists are stored by content, so an edit makes a new one and old games keep theirs."""

    def __init__(self, store: Store) -> None:
        """Keep lists in `store`."""
        self._store = store
        # Only the latest list stays unpacked, with the indexes that games have built on it.
        self._unpacked: OwnList | None = None

    def listed(self) -> list[StoredList]:
        """Return the lists that the user has made, by title."""
        lists = (stored for stored in self._store.read_all(StoredList, LIST) if stored.listed)
        return sorted(lists, key=lambda stored: stored.title.casefold())

    def get(self, list_id: str) -> StoredList | None:
        """Return a list as it is stored."""
        return self._store.read(StoredList, LIST + list_id)

    def opening(self, list_id: str, language: str | None = None) -> Steps[OwnList | None]:
        """Unpack a list to play in its own language or another; None if the device lacks it."""
        own, stored = self._unpacked, self.get(list_id)
        if not stored:
            return None
        if not own or own.id != list_id:
            try:
                own = yield from unpacking(list_id, stored.data, STORED_UNPACKED_BYTES)
            except LinkError:
                self._store.set_aside(LIST + list_id)
                return None
        language = stored.language if language is None else language
        self._unpacked = own = own if own.language == language else replace(own, language=language)
        yield from own.words.indexing()
        return own

    def supplying(self, link: Link) -> Steps[OwnList]:
        """Return the list that a link names, from the link itself or else from the device."""
        if link.data:
            carried = yield from unpacking(link.own_list_id, link.data, LINK_UNPACKED_BYTES)
            if not (self._unpacked and self._unpacked.id == carried.id and self.get(carried.id)):
                self.keep(replace(carried, language=link.lang), link.title, listed=False)
        if own := (yield from self.opening(link.own_list_id, link.lang)):
            return own
        if link.title:
            lack = tr("“{title}” is not in the link or on this device.", title=link.title)
        else:
            lack = tr("The list is not in the link or on this device.")
        raise MissingListError(lack + " " + tr("Choose the file that came with the link."))

    def keep(self, own: OwnList, title: str, *, listed: bool) -> bool:
        """Store a list and tell whether it fitted. A link never renames the user's own copy."""
        self._unpacked = own
        twin, stored = self.get(own.id), _received(own, title)
        if twin and not listed:
            return True
        if listed:
            origin = SET if twin and twin.origin == SET else MADE
            stored = stored._replace(
                listed=True, origin=origin, options=twin.options if twin else ""
            )
        return self._store.write(LIST + own.id, stored)

    def keep_until(self, own: OwnList, title: str, expires: int) -> None:
        """Store words that were picked here for the moment, without listing them."""
        if not ((twin := self.get(own.id)) and twin.listed):
            made = _received(own, title)._replace(origin=MADE, expires=expires)
            self._store.write(LIST + own.id, made._replace(options=twin.options if twin else ""))

    def change(self, list_id: str, **fields: Any) -> bool:
        """Change a list's record, and tell whether the device has the new one."""
        stored = self.get(list_id)
        return bool(stored and self._store.write(LIST + list_id, stored._replace(**fields)))

    def hold(self, own: OwnList, title: str, now: int) -> None:
        """Bring back a list that was removed while on screen, for as long as its game needs it."""
        if not self.get(own.id):
            self._store.write(LIST + own.id, _received(own, title)._replace(expires=now))


def lists_in_use(store: Store) -> set[str]:
    """Return the lists that have homework or hand-ins, without reading any."""
    return {key.split(":")[1] for key in store.keys("") if key.startswith((HAND_IN, HOMEWORK))}


def _received(own: OwnList, title: str) -> StoredList:
    """Return the stored form of a list that came with a link."""
    return StoredList(
        own.id, title, len(own.entries), own.data, False, own.language, origin=RECEIVED
    )
