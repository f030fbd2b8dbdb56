"""What a kind of game supplies. The app does the rest: links, saves, other tabs and errors."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, Generic, Protocol, TypeVar

from hangman.engine.moves import Moves
from hangman.links.link import Link, Sources
from hangman.shell.ports import Drawing
from hangman.steps import Steps
from hangman.storage.rivals import with_own_result
from hangman.storage.saves import Summary

if TYPE_CHECKING:
    from hangman.shell.app import App


class State(Protocol):
    """Where a game stands. It is never changed: a move returns the next."""

    @property
    def moves(self) -> Moves:
        """Return the moves that lead here, which are what is saved."""


S = TypeVar("S", bound=State)


class Screen(ABC, Generic[S]):
    """One link being played. The app keeps `state` up to date."""

    focus: ClassVar[tuple[str, ...]] = ("#ending-text", "#replies button", "#keyboard")
    """The first of these that is in the page takes the focus."""

    urgent_actions: ClassVar[tuple[str, ...]] = ()
    """Those to load beforehand, since what is typed while one loads would be taken for guesses."""

    state: S

    def __init__(self, app: "App", link: Link, sources: Sources) -> None:
        """Take a settled link, and the words that it needs."""
        self.app, self.link, self.sources = app, link, sources

    @abstractmethod
    def start(self, moves: Moves) -> Steps[S]:
        """Return the state after the saved moves, if there are any."""

    @abstractmethod
    def apply(self, state: S, move: str) -> S:
        """Return the next state, or this very one if the move does not apply."""

    @abstractmethod
    def draw(self, state: S) -> Drawing:
        """Say what the page shows."""

    @abstractmethod
    def read_key(self, key: str) -> bool:
        """Act on a typed or tapped character, or on "Enter"; tell whether it was for this game."""

    @abstractmethod
    def sum_up(self, state: S) -> Summary:
        """Say how the game stands."""

    @abstractmethod
    def announce(self, before: S | None, moves: Moves) -> None:
        """Tell the player what has just been drawn. `before` is None for a game just opened."""

    def replayed(self, state: S, moves: Moves) -> Steps[S]:
        """Apply moves one by one, as most screens start."""
        for move in moves:
            state = self.apply(state, move)
            yield None
        return state

    def has_letter(self, letter: str) -> bool:
        """Tell whether this letter can be guessed, so that typing it with Alt is no shortcut."""
        return False

    def share_text(self) -> str:
        """Sum the game up for a friend, or return "" to send only its link."""
        return ""

    def shared_link(self) -> Link:
        """Return the link to send to a friend."""
        return with_own_result(self.link, self.app.saves.get(self.link))

    def tick(self) -> None:
        """Keep up with the clock, if anything on show depends on it."""


def counter(selector: str, value: int) -> Drawing:
    """Show a number, and publish it in the counter's hook."""
    return {selector: value, f"{selector}@data-value": value}
