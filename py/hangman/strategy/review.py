"""A game told move by move: what each guess's chance was, and whether skill or luck decided."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman.engine.game import Game, Outcome, Turn
from hangman.engine.rules import HINT
from hangman.strategy.coach import Advice, advise
from hangman.strategy.table import count_holding

# A letter is a sound choice when its risk is within this share of the coach's.
_NEARLY = 0.1


class Step(NamedTuple):
    """One move, and what to make of it."""

    before: Game
    after: Game
    chance: float | None
    """The share of the candidates that the guess fitted; None for a repeat or a non-letter."""
    coach: Advice
    verdict: str
    explanation: str
    slipped: tuple[str, str] | None
    """A cheater's secret before and after, when the answer that it gave ruled the first out."""


class _Remark(NamedTuple):
    """A label and the sentence or two behind it."""

    verdict: str
    explanation: str


def review(opening: Game, moves: Sequence[str]) -> Iterator[Step]:
    """Yield a step for each move that the game took, apart from requests for hints."""
    after = opening
    for move in moves:
        before, after = after, after.play(move)
        if len(after.turns) > len(before.turns) and after.moves[-1] != HINT:
            yield _step(before, after)


def _step(before: Game, after: Game) -> Step:
    """Judge the move that led from one state to the next."""
    turn, coach = after.turns[-1], advise(before)
    size = len(before.candidates) or 1
    chance = None
    if turn.outcome in (Outcome.HIT, Outcome.MISS):
        chance = count_holding(before.candidates, turn.move) / size
        judge = _against_cheater if before.opponent.cheats else _against_honest
        remark = judge(before, after, chance, coach)
    elif turn.outcome in (Outcome.RIGHT_WORD, Outcome.WRONG_WORD):
        chance = (size - len(before.candidates.without(turn.move[1:]))) / size
        remark = _whole_word(before, after, chance)
    else:
        remark = _slip_up(turn)
    return Step(before, after, chance, coach, *remark, _slipped(before, after))


def _slipped(before: Game, after: Game) -> tuple[str, str] | None:
    """Return a cheater's old and new secret, if the old one no longer fits."""
    if before.opponent.cheats and before.secret not in after.candidates:
        return before.secret, after.secret
    return None


def _against_honest(before: Game, after: Game, chance: float, coach: Advice) -> _Remark:
    """Tell skill from luck."""
    hit = after.shown != before.shown
    odds = f"It was in {chance:.0%} of the words that fitted."
    if chance >= coach.chance - _NEARLY:
        return _Remark("Good thinking" if hit else "Unlucky", odds)
    return _Remark("Lucky!" if hit else "Long shot", odds)


def _against_cheater(before: Game, after: Game, chance: float, coach: Advice) -> _Remark:
    """Say what the cheater did."""
    verdict = "Good thinking" if chance >= coach.chance - _NEARLY else "Long shot"
    return _Remark(verdict, after.turns[-1].reason)


def _whole_word(before: Game, after: Game, chance: float) -> _Remark:
    """Judge a guess at the whole word."""
    return _Remark("Worked out" if chance == 1 else "A gamble", f"Its chance was {chance:.0%}.")


def _slip_up(turn: Turn) -> _Remark:
    """Explain a move that could tell nothing."""
    price = "a guess" if turn.cost else "a warning"
    if turn.outcome is Outcome.REPEAT:
        return _Remark("Already tried", f"You had tried that letter before, so it cost {price}.")
    return _Remark("Not a letter", f"That was not one of the letters, so it cost {price}.")
