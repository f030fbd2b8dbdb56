"""What the device provides: storage, the clock, chance and files."""

from datetime import date
from typing import Any

from hangman.page.browser import BrowserError, Element, document, or_none, to_js, window
from hangman.storage.store import StorageError

# No vowels, so that a seed never spells a word.
_SEED_CHARACTERS = "bcdfghjkmnpqrstvwxz23456789"


class LocalStorage:
    """The browser's localStorage as a `Backend`."""

    def get(self, key: str) -> str | None:
        """Return a value, or None if there is none."""
        value: str | None = or_none(self._call("getItem", key))
        return value

    def set(self, key: str, value: str) -> None:
        """Store a value."""
        self._call("setItem", key, value)

    def remove(self, key: str) -> None:
        """Forget a value."""
        self._call("removeItem", key)

    def names(self) -> list[str]:
        """Return every key."""
        try:
            return list(window.Object.keys(window.localStorage).to_py())
        except (BrowserError, AttributeError) as error:
            raise StorageError from error

    def _call(self, method: str, *arguments: str) -> Any:
        """Call a method. Blocked storage throws as soon as it is named, or is missing."""
        try:
            return getattr(window.localStorage, method)(*arguments)
        except (BrowserError, AttributeError) as error:
            raise StorageError from error


def now() -> int:
    """Return the time in milliseconds since 1970."""
    return int(window.Date.now())


def today() -> date:
    """Return the date on the player's own calendar."""
    moment = window.Date.new()
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())


def fresh_seed() -> str:
    """Make up a seed."""
    noise = window.crypto.getRandomValues(window.Uint8Array.new(8)).to_bytes()
    return "".join(_SEED_CHARACTERS[byte % len(_SEED_CHARACTERS)] for byte in noise)


def address_of(fragment: object) -> str:
    """Return the whole address of a link."""
    return f"{window.location.origin}{window.location.pathname}#{fragment}"


def take_file(chooser: Element) -> Element | None:
    """Return the file just chosen, and clear the input so that it can be chosen again."""
    file = or_none(chooser.files.item(0))
    chooser.value = ""
    return file


async def read_file(file: Element, limit: int) -> bytes:
    """Read a file, up to one byte past `limit`: enough for its reader to refuse it quickly."""
    try:
        return bytes((await file.slice(0, limit + 1).arrayBuffer()).to_bytes())
    except BrowserError:
        raise OSError(f"“{file.name}” could not be read. Is it a file on this device?") from None


def download(name: str, text: str) -> None:
    """Offer text as a file."""
    blob = window.Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
    anchor = document.createElement("a")
    anchor.download, anchor.href = name, window.URL.createObjectURL(blob)
    anchor.click()
