"""The link of a day's puzzle."""

from hangman.engine.moves import Moves
from hangman.links.link import Opening, Sources
from hangman.links.modes.dated import DatedLink
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.puzzle import puzzle_steps


class PuzzleLink(DatedLink):
    """A half-played game against a perfect cheater, which can be won."""

    key = record = "puzzle"
    game = "nemesis"
    is_from_format_1 = True

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Search for the date's board."""
        return Opening((yield from puzzle_steps(sources.words, self.day)))

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Daily puzzle")

    def greeting(self) -> str:
        """Say how it is played."""
        return tr("I swap between the listed words. Pick letters that trap me.")
