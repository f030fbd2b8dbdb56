"""A game told move by move: what chance each guess had, and whether skill or luck decided."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman.engine.game import Game, Outcome
from hangman.engine.letters import GAP, LETTERS
from hangman.strategy import remarks
from hangman.strategy.coach import Advice, advise
from hangman.strategy.table import count_holding


class Step(NamedTuple):
    """One move, and what to make of it."""

    before: Game
    after: Game
    chance: float | None
    """The share of the candidates that held the letter, or the chance that the word had.

    It is 0 when no listed word fitted, and None for a repeat or a non-letter.
    """
    coach: Advice
    verdict: str
    explanation: str
    slipped: tuple[str, str] | None
    """A cheater's secret before and after, when its answer ruled the first one out."""


def review(opening: Game, moves: Sequence[str]) -> Iterator[Step]:
    """Yield a step for each move that the game records, apart from requests for hints."""
    after = opening
    for move in moves:
        before, after = after, after.play(move)
        if len(after.turns) > len(before.turns) and after.turns[-1].outcome is not Outcome.HINT:
            yield _step(before, after)


def _step(before: Game, after: Game) -> Step:
    """Judge the move that led from one state to the next."""
    turn, coach = after.turns[-1], advise(before)
    size = len(before.candidates) or 1
    chance: float | None
    if turn.outcome in (Outcome.HIT, Outcome.MISS):
        chance = count_holding(before.candidates, turn.move) / size
        remark = remarks.on_letter(before, after, coach.letter)
    elif turn.outcome in (Outcome.RIGHT_WORD, Outcome.WRONG_WORD):
        fits = _is_candidate(before, turn.move[1:])
        chance = 0.0 if before.opponent.dodges_words and size > 1 else fits / size
        remark = remarks.on_word(before, after, fits)
    else:
        chance, remark = None, remarks.on_slip(turn)
    return Step(before, after, chance, coach, *remark, _slipped(before, after))


def _is_candidate(game: Game, letters: str) -> bool:
    """Tell whether these letters, with the board's spaces and marks, spell a candidate."""
    unplaced = iter(letters)
    key = "".join(next(unplaced) if c == GAP or c in LETTERS else c for c in game.shown)
    return len(game.candidates.without(key)) < len(game.candidates)


def _slipped(before: Game, after: Game) -> tuple[str, str] | None:
    """Return a cheater's old and new secret, if the old one no longer fits."""
    if before.opponent.cheats and before.secret not in after.candidates:
        return before.secret, after.secret
    return None
