"""The grammar of moves, as games record them and saves store them. Moves are only ever added to.

A move is a letter, one of the signs below, or a mark, which starts another board of the same link.
"""

import re
from collections.abc import Container, Iterable

HINT = "*"
NOT_A_LETTER = "?"
GIVE_UP = "!"
WHOLE_WORD = "+"
"""Followed by the letters of the answer."""
ANSWERED = ":"
"""Stands between what the computer asked and the places where the player says that it is."""
SET_WORD = "="
"""Followed by a word and its clue, in hexadecimal, which one player sets for another."""
UNDO = "<"
"""Takes back the last thing that the player told the computer."""

AGAIN = "/again"
"""Replay from the very start."""
WON = "/won"
LOST = "/lost"
"""Go on to a list's next word, noting how this one ended."""
PRACTISE = "/practise"
"""Begin a round of the words just missed."""

GUESS = "/guess"
"""Begin guessing the word that a player has just set."""
MARKS = (AGAIN, WON, LOST, PRACTISE, GUESS)

Moves = tuple[str, ...]

_MOVE = "|".join([r"\S", rf"[{WHOLE_WORD}{SET_WORD}]\w+", rf"\w+{ANSWERED}[0-9,]*", *MARKS])


def write(moves: Iterable[str]) -> str:
    """Return moves as the text of a save."""
    return " ".join(moves)


def read(text: str) -> Moves:
    """Return the moves in the text of a save, or raise ValueError."""
    moves = tuple(text.split())
    if not all(re.fullmatch(_MOVE, move) for move in set(moves)):
        raise ValueError("unknown move")
    return moves


def answer_in(move: str) -> str:
    """Return the word that a move stakes the game on, or "" if it is any other move."""
    return move.removeprefix(WHOLE_WORD) if move.startswith(WHOLE_WORD) else ""


def since(moves: Moves, marks: Container[str]) -> Moves:
    """Return the moves after the last of `marks`."""
    starts = (place + 1 for place in reversed(range(len(moves))) if moves[place] in marks)
    return moves[next(starts, 0) :]
