"""How a match stands. In a round both players guess a word, and the fewer misses win it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from hangman.engine.game import Game, Status


class Standing(NamedTuple):
    """The words that are over, in order. The second player guesses the first of them."""

    rounds: int
    words: Sequence[Game]

    @property
    def round_winners(self) -> list[int | None]:
        """Return who won each whole round, or None for a draw."""
        costs = [misses(game) if game.status is Status.WON else inf for game in self.words]
        pairs = zip(costs[1::2], costs[::2], strict=False)
        return [None if first == second else int(second < first) for first, second in pairs]

    @property
    def scores(self) -> tuple[int, int]:
        """Return the rounds that each player has won."""
        return self.round_winners.count(0), self.round_winners.count(1)

    @property
    def is_over(self) -> bool:
        """Tell whether every round is played, or those left could not change the winner."""
        left, (first, second) = self.rounds - len(self.round_winners), self.scores
        return not left or abs(first - second) > left

    @property
    def leader(self) -> int | None:
        """Return who has won more rounds, if either has."""
        first, second = self.scores
        return None if first == second else int(second > first)


def misses(game: Game) -> int:
    """Count a word's misses."""
    return game.allowance - game.guesses_left
