"""Nemesis, the cheater that keeps the family that forces the most misses."""

from collections.abc import Generator
from contextlib import suppress
from math import inf

from hangman.engine.candidates import Family
from hangman.engine.game import Choice, Game
from hangman.strategy.minimax import EXACT_UP_TO, Minimax
from hangman.strategy.rhymes import hardest, ranking_steps
from hangman.strategy.table import OutOfNodes, Table


def preparing(game: Game) -> Generator[None, None, None]:
    """Build the indexes that Nemesis and the coach use, a short step at a time."""
    shelf = game.candidates.shelf
    for letter in game.available:
        shelf.places(letter)
        yield
    if game.opponent.cheats:
        yield from ranking_steps(shelf)


def choose(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the hardest family."""
    if len(families) == 1:
        return Choice(families[0], "It had no choice: every word left gives the same answer.")
    words = game.candidates
    table = Table((words.shelf.keys[i] for i in hardest(words, 300)), game.available)
    search = Minimax(table, inf if len(words) <= EXACT_UP_TO else 500)
    parts = table.shelf.partition(table.everything, letter)

    def forced(family: Family) -> int:
        """Count the misses that a family is proved to force, this one included."""
        where = sum(1 << place for place, shown in enumerate(family.pattern) if shown == letter)
        with suppress(OutOfNodes):
            search.value(parts.get(where, 0))
        return (not where) + search.at_least(parts.get(where, 0))

    return Choice(max(families, key=forced), "It kept the family that looked hardest to guess.")
