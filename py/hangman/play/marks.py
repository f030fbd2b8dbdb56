"""Marks in a save's moves that start a new board. Moves are only ever added to."""

from collections.abc import Container

from hangman.engine.game import Game, Status

AGAIN = "/again"
"""Replay from the very start."""
WON = "/won"
LOST = "/lost"
"""Go on to a class list's next word, noting how this one ended."""
PRACTISE = "/practise"
"""Begin a round of the words just missed."""

ALL = (AGAIN, WON, LOST, PRACTISE)


def after(game: Game) -> str:
    """Return the mark that closes a finished word."""
    return WON if game.status is Status.WON else LOST


def since(moves: tuple[str, ...], marks: Container[str]) -> tuple[str, ...]:
    """Return the moves after the last of `marks`."""
    starts = (index + 1 for index in reversed(range(len(moves))) if moves[index] in marks)
    return moves[next(starts, 0) :]
