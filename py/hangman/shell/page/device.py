"""What the device provides: storage, the clock, chance, the address and the network."""

import json
from datetime import date
from math import ceil
from typing import Any

from hangman.shell.page import dom, history, late, sounds
from hangman.shell.page.browser import BrowserError, downloaded, loader, or_none, window
from hangman.shell.ports import EarlyKeys
from hangman.storage.store import StorageError

# No vowels, so that a seed never spells a word.
_SEED_CHARACTERS = "bcdfghjkmnpqrstvwxz23456789"


class LocalStorage:
    """The browser's localStorage as a `Backend`, or its sessionStorage if that is named."""

    def __init__(self, name: str = "localStorage") -> None:
        """Do not touch it yet: blocked storage throws as soon as it is named, or is missing."""
        self._name = name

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
            return list(window.Object.keys(getattr(window, self._name)).to_py())
        except (BrowserError, AttributeError) as error:
            raise StorageError from error

    def _call(self, method: str, *arguments: str) -> Any:
        """Call a method."""
        try:
            return getattr(getattr(window, self._name), method)(*arguments)
        except (BrowserError, AttributeError) as error:
            raise StorageError from error


class BrowserDevice:
    """The browser as a `Device`."""

    def now(self) -> int:
        """Return the time in milliseconds since 1970."""
        return int(window.Date.now())

    def today(self, minutes_ago: int = 0) -> date:
        """Return the date on the player's own calendar, now or a while ago."""
        moment = window.Date.new(self.now() - minutes_ago * 60_000.0)
        return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())

    def minutes_to_midnight(self) -> int:
        """Return the time left in the player's own day, rounded up."""
        return ceil((int(window.Date.new().setHours(24, 0, 0, 0)) - self.now()) / 60_000)

    def languages(self) -> list[str]:
        """Return the codes of the languages that the player reads, the best first."""
        return [tag.partition("-")[0].lower() for tag in window.navigator.languages]

    def is_framed(self) -> bool:
        """Tell whether the game is inside another site's page, which could trick a click."""
        return bool(window.self != window.top)

    def fresh_seed(self) -> str:
        """Make up a seed."""
        noise = window.crypto.getRandomValues(window.Uint8Array.new(8)).to_bytes()
        return "".join(_SEED_CHARACTERS[byte % len(_SEED_CHARACTERS)] for byte in noise)

    def address(self) -> tuple[str, str]:
        """Return what follows the # in the address, and what follows the ?."""
        return window.location.hash[1:], window.location.search[1:]

    def set_address(self, fragment: str, *, is_new_step: bool = False) -> None:
        """Put a link in the address; Back undoes a new step."""
        history.put(address_of(fragment), is_new_step=is_new_step)
        if dom.open_dialog():
            history.add_twin()

    def take_early_keys(self) -> EarlyKeys:
        """Return what was pressed before Python was up, once."""
        early = json.loads(loader.takeEarlyKeys())
        return EarlyKeys(early.get("keys", ()), early.get("number"), early.get("answered"))

    async def text(self, name: str) -> str:
        """Return a data file of the site, or raise `DownloadError`."""
        return str(await downloaded(loader.text(name)))

    async def load(self, name: str) -> None:
        """Import a module, or the one that has an action. Raises `DownloadError`."""
        await late.load(name)

    def can_speak(self, code: str) -> bool:
        """Tell whether there is a voice for a language."""
        return any(sounds.local_voices(code))

    def log(self, text: str) -> None:
        """Record a fault in the browser's console."""
        window.console.error(text)


def address_of(fragment: object) -> str:
    """Return the whole address of a link."""
    return f"{window.location.origin}{window.location.pathname}#{fragment}"
