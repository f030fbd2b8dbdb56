"""Deleting at once, and bringing it back for as long as the tab lives."""

from collections.abc import Iterable

from hangman.storage.store import Store


class Bin:
    """What has been deleted, the latest last."""

    def __init__(self) -> None:
        """Start empty."""
        self._deleted: list[tuple[str, dict[str, str], dict[str, str]]] = []

    @property
    def latest(self) -> str:
        """Name what Undo would bring back, or return ""."""
        return self._deleted[-1][0] if self._deleted else ""

    def hold(self, store: Store, name: str, keys: Iterable[str], needs: Iterable[str] = ()) -> None:
        """Note records before they go. Those that they need may be swept away in the meantime."""
        held, needed = (
            {key: text for key in some if (text := store.text(key))} for some in (keys, needs)
        )
        self._deleted.append((name, held, needed))

    def delete(self, store: Store, name: str, keys: list[str], needs: Iterable[str] = ()) -> None:
        """Hold records, and remove them."""
        self.hold(store, name, keys, needs)
        for key in keys:
            store.delete(key)

    def undo(self, store: Store) -> None:
        """Bring back what was deleted last."""
        _, held, needed = self._deleted.pop()
        missing = {key: text for key, text in needed.items() if store.text(key) is None}
        for key, text in (missing | held).items():
            store.write_text(key, text)
