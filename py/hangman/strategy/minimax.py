"""The exact search: how many misses can a perfect cheater force from a perfect guesser?

One fact does most of the pruning: a set of words is never easier than a part of it. So if any
family of any letter is too hard, the whole set is, and no other letter need be tried.
"""

from math import inf

from hangman.strategy.rhymes import group_masks
from hangman.strategy.table import OutOfNodes, Split, Table

EXACT_UP_TO = 50
"""With this many words or fewer, searches run to the end whatever it takes."""


class Minimax:
    """A search over the subsets of one table. It remembers what it has proved."""

    def __init__(self, table: Table, nodes: float = inf) -> None:
        """Allow the search to expand `nodes` positions."""
        self.table = table
        self.nodes_left = nodes
        self.groups = group_masks(table.shelf)
        self._bounds: dict[int, tuple[int, int]] = {}

    def value(self, mask: int) -> int:
        """Return the misses forced on these words. Raises `OutOfNodes` if the budget ends."""
        misses = self.at_least(mask)
        while not self.solvable(mask, misses):
            misses += 1
        return misses

    def at_least(self, mask: int) -> int:
        """Return the most misses that these words are known to force, without searching."""
        return (self._bounds.get(mask) or self._first_bounds(mask))[0]

    def solvable(self, mask: int, misses: int) -> bool:
        """Tell whether a guesser can always finish with no more than `misses` misses."""
        return misses >= 0 and self._solvable(mask, misses, self.table.splits)

    def keeps_within(self, mask: int, split: Split, misses: int) -> bool:
        """Tell whether guessing this letter first can always finish within `misses`."""
        missed = mask & ~split.holders
        return (not missed or self.solvable(missed, misses - 1)) and all(
            self.solvable(mask & hit, misses) for hit in split.hits
        )

    def _first_bounds(self, mask: int) -> tuple[int, int]:
        """Bound the value by the largest rhyme group and by trying the words one by one."""
        largest = 1
        for group in self.groups:
            if group.bit_count() <= largest:
                break
            if (size := (group & mask).bit_count()) > largest:
                largest = size
        self._bounds[mask] = bounds = largest - 1, mask.bit_count() - 1
        return bounds

    def _solvable(self, mask: int, misses: int, splits: list[Split]) -> bool:
        """Answer from the bounds if they are enough, and otherwise search and tighten them."""
        if mask.bit_count() <= misses + 1:
            return True
        low, high = self._bounds.get(mask) or self._first_bounds(mask)
        if not low <= misses < high:
            return misses >= high
        if self.nodes_left <= 0:
            raise OutOfNodes
        self.nodes_left -= 1
        solved = self._search(mask, misses, splits)
        self._bounds[mask] = (low, misses) if solved else (misses + 1, high)
        return solved

    def _search(self, mask: int, misses: int, splits: list[Split]) -> bool:
        """Look for a letter whose miss can be afforded, and then check its hits."""
        live, options = [], []
        for split in splits:
            held = split.holders & mask
            if held == mask:
                families = [family for hit in split.hits if (family := hit & mask)]
                if len(families) > 1:
                    # A letter that cannot miss is free knowledge.
                    return all(self._solvable(family, misses, splits) for family in families)
            elif held:
                live.append(split)
                options.append((held.bit_count(), held, split.hits))
        if not misses:
            return False
        options.sort(reverse=True)
        # The cheater may say no every time, so the letters must between them cover every word.
        needed = mask.bit_count() - sum(option[0] for option in options[:misses])
        tried: list[int] = []
        for size, held, hits in options:
            if size < needed:
                break
            # A letter held by only some of the words of a failed letter fails too.
            if all(held & ~other for other in tried):
                if self._solvable(mask ^ held, misses - 1, live):
                    return all(self._solvable(hit & mask, misses, live) for hit in hits)
                tried.append(held)
        return False
