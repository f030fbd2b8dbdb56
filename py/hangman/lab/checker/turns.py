"""One turn of a student's game, beside ours, and the rules that it put to the test."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hangman.engine.game import Game
from hangman.engine.moves import WHOLE_WORD
from hangman.lab.checker.host import Transcript
from hangman.lab.checker.scripts import Script
from hangman.lab.events import Finding, Verdict
from hangman.lab.program import brief, clipped

_UNSAID = (Verdict.SECRET, Verdict.SCORE, Verdict.NO_MESSAGE)


class Test(NamedTuple):
    """A rule that a turn put to the test."""

    rule: str
    is_kept: bool
    verdict: Verdict = Verdict.AGREES
    """What it means if the rule is not kept."""
    expected: object = ""


@dataclass(eq=False)
class Turn:
    """The opening of a game, or a move, with what the student's game printed for it."""

    script: Script
    """The game up to here."""
    transcript: Transcript
    game: Game
    """Ours, after the move."""
    kinds: list[str]
    """The rules that say what this move does, the most general first."""
    tests: list[Test] = field(default_factory=list)

    @property
    def printed(self) -> str:
        """Return what the student's game printed."""
        return self.transcript.screens[len(self.script.moves)]

    @property
    def is_last(self) -> bool:
        """Tell whether nothing was typed after this."""
        return len(self.script.moves) + 1 == len(self.transcript.screens)

    @property
    def failure(self) -> Finding | None:
        """Return what stopped the game during this turn."""
        return self.transcript.failure if self.is_last else None

    def finding(self, function: str, verdict: Verdict, expected: object = "") -> Finding:
        """Return a verdict with this game as its evidence."""
        moves = " ".join(self.script.moves).replace(WHOLE_WORD, WHOLE_WORD + " ")
        typed = [*self.transcript.answers, *moves.split()]
        if self.failure:
            return replace(self.failure, typed=typed)
        call, returned = self.transcript.call, self.transcript.returned
        if returned and self.is_last and verdict in _UNSAID:
            return Finding(function, Verdict.RETURNS, call, typed, brief(returned))
        return Finding(function, verdict, call, typed, "", str(expected), clipped(self.printed))
