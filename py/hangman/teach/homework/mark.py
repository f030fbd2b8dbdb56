"""When a word of homework counts as right. The pupil's board and the teacher's marks ask here."""

from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.turns import Outcome


class Mark(NamedTuple):
    """How one word went."""

    got: bool
    misses: int

    @classmethod
    def of(cls, game: Game) -> "Mark":
        """Sum up a word's game. A miss is a wrong guess, whatever it cost."""
        misses = sum(bool(turn.cost) or turn.outcome is Outcome.WRONG_WORD for turn in game.turns)
        return cls(game.status is Status.WON, misses)

    def counts(self, is_spelling: bool) -> bool:
        """Tell whether the word is right. One that is spelt must have had no wrong letter."""
        return self.got and not (is_spelling and self.misses)


def is_right(game: Game) -> bool:
    """Tell whether the word on a board counts."""
    return Mark.of(game).counts(game.rules.is_spelling)
