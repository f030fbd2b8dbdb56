"""The link of a day's puzzle."""

from hangman.engine.moves import Moves
from hangman.links.link import Opening, Sources
from hangman.links.modes.dated import DatedLink
from hangman.steps import Steps
from hangman.translation import short_date, tr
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
        return tr("Today’s puzzle")

    def name_parts(self) -> tuple[str, ...]:
        """Name it by its date."""
        return (tr("The puzzle of {day}", day=short_date(self.day)),)

    def greeting(self) -> str:
        """Say how it is played."""
        return tr("I hide among these words: pick letters that knock them out until I am caught.")
