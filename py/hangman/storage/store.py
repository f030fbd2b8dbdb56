"""Records in a key-value store that may be blocked, full, corrupt or shared with other tabs.

Every game and list has a key of its own and nothing is summed up in advance. So two tabs never
write over each other, and a move costs the same however many games there are.
"""

import json
from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from hashlib import sha256
from typing import Protocol

from hangman.links.errors import NewerLinkError
from hangman.storage.records import NewerRecordError, R, Record, decode, encode

PREFIX = "hangman:"
SET_ASIDE = "unreadable:"


class StorageError(OSError):
    """The device refused to read or write."""


class Backend(Protocol):
    """The part of the browser's localStorage that is used. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None:
        """Return a value, or None if there is none."""

    def set(self, key: str, value: str) -> None:
        """Store a value."""

    def remove(self, key: str) -> None:
        """Forget a value."""

    def names(self) -> list[str]:
        """Return every key."""


class Trouble(StrEnum):
    """What can go wrong."""

    BLOCKED = auto()
    FULL = auto()
    CORRUPT = auto()
    NEWER = auto()


class Store:
    """Reads and writes records. What the device will not keep is kept in memory instead."""

    def __init__(self, backend: Backend, notify: Callable[[Trouble], None]) -> None:
        """Use `backend`, and call `notify` once for each kind of trouble."""
        self._backend = backend
        self._notify = notify
        self._troubles: set[Trouble] = set()
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()

    @property
    def has_unsaved(self) -> bool:
        """Tell whether anything is kept only in memory, where a reload would lose it."""
        return bool(self._unsaved)

    def is_kept(self, key: str) -> bool:
        """Tell whether what was last written at `key` reached the device."""
        return key not in self._unsaved

    def read(self, kind: type[R], key: str) -> R | None:
        """Return the record at `key`, or None if there is none that this release can read."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return decode(kind, json.loads(text))
        except (NewerRecordError, NewerLinkError):
            self._untouchable.add(key)
            self._report(Trouble.NEWER)
        except (ValueError, RecursionError):
            self.set_aside(key)
        return None

    def read_all(self, kind: type[R], prefix: str) -> Iterator[R]:
        """Yield every readable record whose key starts with `prefix`."""
        return filter(None, (self.read(kind, key) for key in self.keys(prefix)))

    def write(self, key: str, record: Record) -> bool:
        """Store a record, and tell whether it reached the device.

        Read the key first: that is when unreadable or newer data is noticed and protected.
        """
        return self.write_text(key, json.dumps(encode(record), separators=(",", ":")))

    def write_text(self, key: str, text: str) -> bool:
        """Do the same with text that is no record, such as a student's code."""
        if key not in self._untouchable and self._put(key, text):
            self._unsaved.pop(key, None)
            self._retry_unsaved()
            return True
        self._unsaved[key] = text
        return False

    def delete(self, key: str) -> None:
        """Forget a record."""
        self._unsaved.pop(key, None)
        try:
            if key not in self._untouchable:
                self._backend.remove(PREFIX + key)
        except StorageError:
            self._report(Trouble.BLOCKED)

    def text(self, key: str) -> str | None:
        """Return what is stored at `key`, unread."""
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._backend.get(PREFIX + key)
        except StorageError:
            self._report(Trouble.BLOCKED)
            return None

    def keys(self, prefix: str) -> list[str]:
        """Return the keys that start with `prefix`, in order."""
        try:
            names, start = self._backend.names(), PREFIX + prefix
            stored = {key[len(PREFIX) :] for key in names if key.startswith(start)}
        except StorageError:
            stored = set()
        return sorted(stored.union(key for key in self._unsaved if key.startswith(prefix)))

    def set_aside(self, key: str) -> None:
        """Move unreadable data to a key of its own; with no room for that, leave it in place."""
        self._report(Trouble.CORRUPT)
        text = self.text(key) or ""
        digest = sha256(text.encode(errors="replace")).hexdigest()[:8]
        if self._put(f"{SET_ASIDE}{key}:{digest}", text):
            self.delete(key)
        else:
            self._untouchable.add(key)

    def _retry_unsaved(self) -> None:
        """Store what did not fit before, now that there may be room."""
        for key in self._unsaved.keys() - self._untouchable:
            if self._put(key, self._unsaved[key]):
                del self._unsaved[key]

    def _put(self, key: str, text: str) -> bool:
        """Write to the device, and tell whether that worked."""
        try:
            self._backend.set(PREFIX + key, text)
        except StorageError:
            # Blocked storage fails to write too, and one notice is enough.
            if Trouble.BLOCKED not in self._troubles:
                self._report(Trouble.FULL)
            return False
        return True

    def _report(self, trouble: Trouble) -> None:
        """Tell the player, unless they have been told."""
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self._notify(trouble)
