"""Nemesis, the cheater that keeps the family that forces the most misses."""

from math import inf
from typing import NamedTuple

from hangman.engine.candidates import Candidates, Family, places_of
from hangman.engine.game import Game, Opponent
from hangman.engine.turns import Choice, Reason, Why
from hangman.steps import Steps
from hangman.strategy.minimax import Minimax
from hangman.strategy.rhymes import hardest, ranking_steps
from hangman.strategy.space import OutOfNodes, SearchSpace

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
    """Its words in the space."""
    cost: int
    """1 if keeping it makes this guess a miss."""
    ceiling: int
    """The misses that it forces from the frequency guesser, counting this one."""


def preparing(game: Game) -> Steps[None]:
    """Build the indexes that Nemesis and the coach use, a short step at a time.

    This only saves time later: no move depends on whether it was run.
    """
    index = game.candidates.index
    for letter in game.available:
        index.places(letter)
        yield None
    if game.opponent.dodges_words and len(game.candidates) > _SAMPLE:
        yield from ranking_steps(index)


def keep_the_hardest(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the family that forces the most misses, as far as the search can tell.

    Ties go to the family that is worst for the frequency guesser, then to Smarty's order.
    """
    if len(families) == 1:
        return Choice(families[0], Reason(Why.ONLY_FAMILY))
    words = game.candidates
    is_exact = words.weight <= EXACT_UP_TO
    space = SearchSpace(words.index, hardest(words, _SAMPLE), game.available)
    search = Minimax(space, inf if is_exact else _NODES)
    options = _options(space, letter, families)
    # Raising the bar until one family is left spares finding that family's own value, which
    # is the costly question.
    bar = 0
    while len(options) > 1 and (harder := [o for o in options if _forces(search, o, bar + 1)]):
        options, bar = harder, bar + 1
    kept = options[0]
    rhymes = Candidates(space.index, search.largest_group(kept.mask))
    # A proof that counts on a withdrawn word does not hold of the words that the player sees.
    is_proved = is_exact and kept.family.words.is_whole
    return Choice(kept.family, _reason(kept, rhymes, bar if is_proved else None))


NEMESIS = Opponent(keep_the_hardest, cheats=True, dodges_words=True)


def _options(space: SearchSpace, letter: str, families: tuple[Family, ...]) -> list[_Option]:
    """Find each family in the space, and put them in order of preference."""
    masks = space.index.partition(space.everything, letter)
    options = []
    for family in families:
        where = places_of(letter, family.pattern)
        mask, cost = masks.get(where, 0), int(not where)
        options.append(_Option(family, mask, cost, cost + space.worst_case(mask)))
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


def _reason(kept: _Option, rhymes: Candidates, proved: int | None) -> Reason:
    """Return why a family was kept. `proved` is the misses it forces, if the search was exact."""
    if proved == 0:
        return Reason(Why.NONE_FORCES_A_MISS)
    later = max(0, (proved or 0) - kept.cost)
    telling = tuple(rhymes) if len(rhymes) > max(later, 2) else ()
    return Reason(Why.LOOKED_HARDEST if proved is None else Why.HARDEST, telling, later)
