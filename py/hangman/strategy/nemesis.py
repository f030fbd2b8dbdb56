"""Nemesis, the cheater that keeps the family that forces the most misses."""

from collections.abc import Generator
from math import inf
from typing import NamedTuple

from hangman.engine.candidates import Candidates, Family
from hangman.engine.game import Choice, Game
from hangman.strategy.minimax import Minimax
from hangman.strategy.rhymes import hardest, ranking_steps
from hangman.strategy.table import OutOfNodes, Table

EXACT_UP_TO = 50
"""With this many candidates or fewer the search has no budget, so the move is optimal."""

# Changing any of these changes the games that links replay.
_SAMPLE = 1000
_NODES = 300
_DOUBT = 2


class _Option(NamedTuple):
    """A family as the search sees it."""

    family: Family
    mask: int
    """Its words on the table."""
    cost: int
    """1 if keeping it makes this guess a miss."""
    ceiling: int
    """The misses that it forces from the frequency guesser, counting this one."""


def preparing(game: Game) -> Generator[None, None, None]:
    """Build the indexes that Nemesis and the coach use, a short step at a time.

    This only saves time later: no move depends on whether it was run.
    """
    shelf = game.candidates.shelf
    for letter in game.available:
        shelf.places(letter)
        yield
    if game.opponent.dodges_words and len(game.candidates) > _SAMPLE:
        yield from ranking_steps(shelf)


def choose(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the family that forces the most misses, as far as the search can tell.

    Ties go to the family that is worst for the frequency guesser, then to Smarty's order.
    """
    if len(families) == 1:
        return Choice(families[0], "It had no choice: every word left gives the same answer.")
    words = game.candidates
    is_exact = len(words) <= EXACT_UP_TO
    table = Table(words.shelf, hardest(words, _SAMPLE), game.available)
    search = Minimax(table, inf if is_exact else _NODES)
    options = _options(table, letter, families)
    # Raising the bar until one family is left spares finding that family's own value, which
    # is the costly question.
    bar = 0
    while len(options) > 1 and (harder := [o for o in options if _forces(search, o, bar + 1)]):
        options, bar = harder, bar + 1
    kept = options[0]
    rhymes = Candidates(table.shelf, search.largest_group(kept.mask))
    return Choice(kept.family, _reason(kept, rhymes, bar if is_exact else None))


def _options(table: Table, letter: str, families: tuple[Family, ...]) -> list[_Option]:
    """Find each family on the table, and put them in order of preference."""
    masks = table.shelf.partition(table.everything, letter)
    options = []
    for family in families:
        where = sum(1 << place for place, shown in enumerate(family.pattern) if shown == letter)
        mask, cost = masks.get(where, 0), int(not where)
        options.append(_Option(family, mask, cost, cost + table.worst_case(mask)))
    return sorted(options, key=lambda option: -option.ceiling)


def _forces(search: Minimax, option: _Option, misses: int) -> bool:
    """Tell whether a family forces this many misses from a perfect guesser."""
    try:
        return option.ceiling >= misses and not search.solvable(
            option.mask, misses - option.cost - 1
        )
    except OutOfNodes:
        # A perfect guesser seldom saves more than a couple of misses on the frequency guesser.
        return option.ceiling - _DOUBT >= misses


def _reason(kept: _Option, rhymes: Candidates, proved: int | None) -> str:
    """Say why a family was kept. `proved` is the misses it forces, if the search was exact."""
    if proved == 0:
        return "No family could force another miss, so it kept the largest."
    claim = "This family looked the hardest" if proved is None else "No family is harder"
    later = (proved or 0) - kept.cost
    if len(rhymes) > max(later, 2):
        first, second, *_ = rhymes
        alike = f"{len(rhymes)} of its words differ by just one letter"
        return f"{claim}: {alike}, like {first} and {second}."
    if later > 0:
        misses = "1 more miss" if later == 1 else f"{later} more misses"
        return f"{claim}: it can force at least {misses}, even from a perfect player."
    return (
        f"{claim}, counting the miss that it costs you now." if kept.cost else f"{claim} to guess."
    )
