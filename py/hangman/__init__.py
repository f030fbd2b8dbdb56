"""Hangman, with honest and cheating opponents.

>>> import hangman
>>> game = hangman.new_game("classic", hangman.load_words(), secret="tact")
>>> game.guess("t").guess("a").pattern
'ta_t'
"""

import os
from collections.abc import Iterable

from hangman.engine.game import Game, Status
from hangman.engine.setup import Setup, SetupError, start
from hangman.engine.wordlist import WordList

__all__ = ["Game", "SetupError", "Status", "WordList", "best_letter", "load_words", "new_game"]

# The functions below import what they need when called, which keeps the list reader and the
# coach out of what the browser loads before the first guess.


def load_words(path: str | os.PathLike[str] | None = None) -> WordList:
    """Return the shipped word list, or the words of the file at `path`."""
    from hangman.files import read_shipped, read_words

    return read_shipped() if path is None else read_words(path)


def new_game(
    game: str = "hints",
    words: Iterable[str] | None = None,
    *,
    length: int | None = None,
    misses: int | None = None,
    seed: str | int | None = None,
    secret: str | None = None,
    pool: str = "everyday",
) -> Game:
    """Start a game. The settings mean what they do in a link; bad ones raise `SetupError`."""
    if isinstance(words, str):
        raise TypeError("words must be a list of words; to read a file, use load_words(path)")
    if not isinstance(words, WordList):
        words = load_words() if words is None else WordList(words)
    seed = os.urandom(5).hex() if seed is None else str(seed)
    return start(Setup(game, seed, length, misses, pool, secret), words)


def best_letter(game: Game) -> str:
    """Return the coach's letter, chosen only from what the player can see."""
    from hangman.strategy.coach import advise

    return advise(game).letter
