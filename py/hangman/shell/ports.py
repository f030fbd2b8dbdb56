"""What the app is handed. `shell.page` makes these from the DOM, and tests make stand-ins."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Protocol

from hangman.shell.cues import Cue
from hangman.shell.messages import Message
from hangman.shell.problems import Problem


class DownloadError(OSError):
    """A file of the site did not arrive."""


Drawing = dict[str, object]
"""What the page shows, by place. A place that is left out looks as it does in index.html.

    "#clue"             the content of whatever the CSS selector finds: text, or `Html`
    "#topic@hidden"     an attribute; None and False remove it
    "#clue@.picture"    a class, on or off
    "#word@--slots"     a custom property

A place inside drawn content comes after that, and starts with its selector: "#ending #meaning".
"""


class EarlyKeys(NamedTuple):
    """What was pressed before Python was up."""

    keys: Sequence[str] = ()
    number: int | None = None
    """That of the recording on which they were pressed, if any."""
    answered: int | None = None
    """How many of them it has answered, if it is on show."""


class Canvas(Protocol):
    """What the player sees."""

    def set_state(self, state: str) -> None:
        """Say what the page is doing: loading, playing, won, lost or error."""

    def show_progress(self, share: float | None) -> None:
        """Show how much of the wait is over, if that is known."""

    def draw(self, drawing: Drawing) -> None:
        """Make the page show this."""

    def keep_still(self, *keys: str, is_latest: bool = False) -> None:
        """Keep the drawing for the next visit, for as long as these records stay as they are.

        With no keys, keep none. `is_latest` says that the bare address opens this game.
        """

    def close_dialog(self) -> None:
        """Uncover the game."""

    def focus(self, *selectors: str) -> None:
        """Focus the first of these that is in the page, unless a dialog is open."""

    def has_focus(self, selector: str) -> bool:
        """Tell whether the focus is on such an element, and that is displayed."""


class Voice(Protocol):
    """What the player is told."""

    is_muted: bool
    """Whether the message is to stay as it is."""

    def say(self, message: Message) -> None:
        """Replace the message under the word."""

    def cue(self, cue: Cue, feedback: str) -> None:
        """Mark a move by the kind of feedback that the player has chosen."""

    def notice(self, text: str) -> None:
        """Show a notice until it is dismissed; play goes on."""

    def withdraw(self, text: str) -> None:
        """Take down a notice that no longer holds."""

    def problem(self, problem: Problem) -> None:
        """Explain why there is no game."""


class Device(Protocol):
    """The clock, chance, the address and the network."""

    def now(self) -> int:
        """Return the time in milliseconds since 1970."""

    def today(self, minutes_ago: int = 0) -> date:
        """Return the date on the player's own calendar, now or a while ago."""

    def minutes_to_midnight(self) -> int:
        """Return the time left in the player's own day, rounded up."""

    def languages(self) -> list[str]:
        """Return the codes of the languages that the player reads, the best first."""

    def is_framed(self) -> bool:
        """Tell whether the game is inside another site's page."""

    def fresh_seed(self) -> str:
        """Make up a seed."""

    def address(self) -> tuple[str, str]:
        """Return what follows the # in the address, and what follows the ?."""

    def set_address(self, fragment: str, *, is_new_step: bool = False) -> None:
        """Put a link in the address; Back undoes a new step."""

    def take_early_keys(self) -> EarlyKeys:
        """Return what was pressed before Python was up, once."""

    async def text(self, name: str) -> str:
        """Return a data file of the site, or raise `DownloadError`."""

    async def load(self, name: str) -> None:
        """Import a module, or the one that has an action. Raises `DownloadError`."""

    def can_speak(self, code: str) -> bool:
        """Tell whether there is a voice for a language."""

    def log(self, text: str) -> None:
        """Record a fault for whoever debugs it."""
