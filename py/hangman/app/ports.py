"""What the app is handed. `hangman.page` makes these from the DOM, and tests make stand-ins."""

from datetime import date
from typing import Protocol

from hangman.play.playthrough import Playthrough
from hangman.storage.records import Settings
from hangman.views.cues import Cue
from hangman.views.messages import Message
from hangman.views.panel import Hint
from hangman.views.problems import Problem
from hangman.views.templates import Html


class DownloadError(OSError):
    """A file of the site did not arrive."""


class Board(Protocol):
    """What the player sees."""

    def wait(self) -> None:
        """Show that the next board is on its way."""

    def show_progress(self, share: float | None) -> None:
        """Show how much of the wait is over, if that is known."""

    def fail(self) -> None:
        """Make way for a problem."""

    def clear(self) -> None:
        """Remove what is left of the last game, for one that draws its own screen."""

    def set_look(self, settings: Settings) -> None:
        """Apply the settings while there is no game."""

    def set_up(self, play: Playthrough, settings: Settings) -> None:
        """Draw what stays the same for the whole of one word."""

    def draw(self, play: Playthrough, hint: Hint) -> None:
        """Draw what a move can change."""

    def draw_panel(self, play: Playthrough, hint: Hint) -> None:
        """Draw only what a hint can change."""

    def draw_meaning(self, meaning: Html) -> None:
        """Add the word's meaning to a finished game."""

    def draw_offers(self, offers: Html) -> None:
        """Fill the row that leads on to other games, or with nothing, remove it."""

    def show_unsaved(self, has_unsaved: bool) -> None:
        """Show whether closing the tab would lose anything."""

    def take_first_topic(self) -> str:
        """Return the topic that was picked while the page loaded, once; otherwise ""."""

    def close_dialog(self) -> None:
        """Uncover the board."""

    def take_focus(self) -> None:
        """Put the focus on what the player needs next, unless a dialog has it."""

    def keep_focus(self) -> None:
        """Take the focus if what had it has gone."""


class Screen(Protocol):
    """A game that takes the usual board's place, and keeps its own state."""

    def show(self) -> None:
        """Take the board over, and draw the game as it was saved."""

    def catch_up(self) -> bool:
        """Follow any moves that another tab has made; tell whether there were any."""

    def close(self) -> None:
        """Give the board back."""


class Voice(Protocol):
    """What the player is told."""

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

    async def text(self, name: str) -> str:
        """Return a data file of the site, or raise `DownloadError`."""

    def log(self, text: str) -> None:
        """Record a fault for whoever debugs it."""
