"""Records that are read for every page of Teach, and so are decoded only when they change."""

from functools import cache
from typing import Any

from hangman.storage.records import R
from hangman.storage.store import Store


def recalled(store: Store, kind: type[R], key: str) -> R | None:
    """Return what `store.read` would."""
    known, text = _known(store), store.text(key)
    if key not in known or known[key][0] != text:
        known[key] = text, store.read(kind, key)
    record: R | None = known[key][1]
    return record


@cache
def _known(store: Store) -> dict[str, tuple[str | None, Any]]:
    """Return the text that each key had when it was last read, and the record in that."""
    return {}
