"""Lists that are still in the editor, kept so that a reload or a closed tab loses none."""

import json
from collections.abc import Callable
from contextlib import suppress

from hangman.engine.languages import known_code
from hangman.lists.reading import Columns, Decoding
from hangman.storage.store import PREFIX, Backend, StorageError
from hangman.teach.lists.draft import Draft

LONGEST_ON_DEVICE = 500_000
"""In characters: a tenth of a browser's room, which games and hand-ins must not run short of."""

_KEY = PREFIX + "unsaved:"


class Unsaved:
    """A draft for each list, by its id, and one for the new list, whose id is "".

    The tab's storage has room of its own, so its copy outlasts a full device and another tab's
    draft. The device's copy outlasts the tab.
    """

    def __init__(self, tab: Backend, device: Backend) -> None:
        """Keep drafts in both places."""
        self._tab, self._device = tab, device

    def read(self, list_id: str) -> Draft | None:
        """Return a list's draft, if one was kept and can be read."""
        for place in (self._tab, self._device):
            with suppress(StorageError, ValueError, RecursionError):
                return _draft_in(place.get(_KEY + list_id) or "")
        return None

    def write(self, list_id: str, draft: Draft) -> bool:
        """Keep a draft, and tell whether a reload will find it."""
        key, is_kept = _KEY + list_id, False
        text = json.dumps({"v": 1, **vars(draft)}, ensure_ascii=False, separators=(",", ":"))
        with suppress(StorageError):
            self._tab.remove(key)  # An older copy would hide the device's.
            self._tab.set(key, text)
            is_kept = True
        if len(text) <= LONGEST_ON_DEVICE:
            with suppress(StorageError):
                self._device.set(key, text)
                is_kept = True
        return is_kept

    def forget(self, list_id: str) -> None:
        """Remove a list's draft."""
        for place in (self._tab, self._device):
            with suppress(StorageError):
                place.remove(_KEY + list_id)

    def prune(self, find_list: Callable[[str], object]) -> None:
        """Remove the drafts of lists that are gone, which nothing could open."""
        with suppress(StorageError):
            for key in self._device.names():
                list_id = key.removeprefix(_KEY)
                if key.startswith(_KEY) and list_id and not find_list(list_id):
                    self.forget(list_id)


def _draft_in(stored: str) -> Draft:
    """Return the draft in stored JSON, or raise ValueError."""
    match json.loads(stored):
        case {
            "v": 1,
            "title": str(title),
            "text": str(text),
            "notice": str(notice),
            "encoding": str(encoding),
            "encodings": list(choices),
            "language": str() | None as language,
            "columns": [int(), int() | None] | None as columns,
            "header": bool() | None as header,
        } if all(isinstance(each, list) and [*map(type, each)] == [str, str] for each in choices):
            encodings = tuple(Decoding(*each) for each in choices)
            picks = language and known_code(language), Columns(*columns) if columns else None
            return Draft(title, text, notice, encoding, encodings, *picks, header)
    raise ValueError("not a draft")
