"""Storage that lasts as long as the tab."""

from typing import Any

from hangman.page.browser import BrowserError, window
from hangman.page.device import LocalStorage
from hangman.storage.store import StorageError


class TabStorage(LocalStorage):
    """The browser's sessionStorage as a `Backend`."""

    def names(self) -> list[str]:
        """Return every key."""
        try:
            return list(window.Object.keys(window.sessionStorage).to_py())
        except (BrowserError, AttributeError) as error:
            raise StorageError from error

    def _call(self, method: str, *arguments: str) -> Any:
        """Call a method. Blocked storage throws as soon as it is named, or is missing."""
        try:
            return getattr(window.sessionStorage, method)(*arguments)
        except (BrowserError, AttributeError) as error:
            raise StorageError from error
