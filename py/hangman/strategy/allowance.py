"""How many misses to suggest for a new game."""

from collections.abc import Generator
from dataclasses import replace

from hangman.engine.game import Status
from hangman.engine.rules import DEFAULT_MISSES, MISSES_RANGE
from hangman.engine.setup import Setup, start
from hangman.engine.wordlist import WordList
from hangman.strategy.coach import frequency_letter


def allowance_steps(
    game_name: str, words: WordList, length: int | None
) -> Generator[None, None, int]:
    """Return misses enough to leave a good player a real chance."""
    game = start(Setup(game_name, "allowance", length), words)
    game = replace(game, guesses_left=len(game.keys))
    while game.status is Status.PLAYING:
        yield
        game = game.guess(frequency_letter(game))
    missed = len(game.keys) - game.guesses_left
    return min(max(missed + 3, DEFAULT_MISSES), MISSES_RANGE[-1])
