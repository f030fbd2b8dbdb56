"""The rule sets, as values."""

from typing import NamedTuple

MISSES_RANGE = range(1, 26)
DEFAULT_MISSES = 8


class Rules(NamedTuple):
    """What things cost, and which extra moves there are."""

    guesses: int | None
    """The guesses at the start, or None when the player chooses."""
    warnings: int
    vowel_cost: int
    punishes_non_letters: bool
    has_hints: bool
    has_whole_word: bool
    is_spelling: bool = False
    """Whether the word is typed in order, accents and all."""


SCORED = Rules(
    guesses=6,
    warnings=3,
    vowel_cost=2,
    punishes_non_letters=True,
    has_hints=False,
    has_whole_word=False,
)
SCORED_WITH_HINTS = SCORED._replace(has_hints=True)
PLAIN = Rules(
    guesses=None,
    warnings=0,
    vowel_cost=1,
    punishes_non_letters=False,
    has_hints=False,
    has_whole_word=True,
)
SPELLING = PLAIN._replace(has_whole_word=False, is_spelling=True)
