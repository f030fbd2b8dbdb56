"""How a game went, in a form that gives away no letter."""

import re
from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.turns import Help, Outcome

HIT, MISS, SLIP = "h", "m", "s"
MOST_STARS = 3

_MARKS = {
    Outcome.HIT: HIT,
    Outcome.RIGHT_WORD: HIT,
    Outcome.MISS: MISS,
    Outcome.WRONG_WORD: MISS,
    Outcome.REPEAT: SLIP,
    Outcome.INVALID: SLIP,
}
_FORMAT = r"(won|lost)-([0-9]{1,4})-([hms]{0,150})(-hints)?((?:-clue)?(?:-picture)?(?:-letter)?)"


class Result(NamedTuple):
    """A finished game. `marks` has a hit, a miss or a slip (a repeat or non-letter) per guess."""

    won: bool
    score: int
    marks: str
    used_hints: bool = False
    """Whether the words that fit were asked for."""
    helps: tuple[Help, ...] = ()

    @property
    def misses(self) -> int:
        """Count the guesses that were no hits."""
        return len(self.marks) - self.marks.count(HIT)

    @property
    def stars(self) -> int:
        """Return 3 for a win, less one for more than two misses and one for asking for help."""
        return MOST_STARS - (self.misses > 2) - bool(self.helps) if self.won else 0

    @classmethod
    def of(cls, game: Game) -> "Result":
        """Sum up a finished game."""
        marks = "".join(_MARKS.get(turn.outcome, "") for turn in game.turns)
        helps = [turn.help for turn in game.turns if turn.outcome is Outcome.HINT]
        won = game.status is Status.WON
        return cls(won, game.score, marks, None in helps, tuple(filter(None, helps)))

    @classmethod
    def parse(cls, text: str) -> "Result":
        """Read what `str` wrote, such as "won-12-hmhh-hints", or raise ValueError."""
        found = re.fullmatch(_FORMAT, text)
        if not found:
            raise ValueError(f"not a result: {text!r}")
        helps = tuple(map(Help, found[5].split("-")[1:]))
        return cls(found[1] == "won", int(found[2]), found[3], bool(found[4]), helps)

    def __str__(self) -> str:
        """Write the result for a link or a save."""
        aids = ["hints"] * self.used_hints + list(self.helps)
        return "-".join(["won" if self.won else "lost", str(self.score), self.marks, *aids])
