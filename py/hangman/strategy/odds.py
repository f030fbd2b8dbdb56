"""The search against an honest opponent: which letter loses the fewest of the words?"""

from collections.abc import Sequence

from hangman.engine.rules import Rules
from hangman.strategy.table import OutOfNodes, Split, Table


WIDTH=5
class Odds:
    """A search over the subsets of one table, trying the `width` safest letters in each."""

    def __init__(self, table: Table, rules: Rules, nodes: int) -> None:
        """Allow the search to expand `nodes` positions in all."""
        self.table = table
        self.nodes_left = nodes
        self._costs = {split.letter: rules.cost(split.letter) for split in table.splits.values()}
        self._width = 1
        self._known: dict[tuple[int, int], tuple[int, bool]] = {}

    def best(self, letters: Sequence[str], left: int) -> str:
        """Return the letter that loses the fewest words; ties go to the earlier one.

        The search widens for as long as its budget lasts.
        """
        splits = self.table.splits
        everything = self.table.everything
        best, fewest = letters[0], everything.bit_count()
        try:
            for self._width in range(1, WIDTH):
                self._known.clear()
                for letter in sorted(letters, key=best.__ne__):
                    lost = self._after(everything, left, splits[letter], [*splits.values()], fewest)
                    if lost < fewest:
                        best, fewest = letter, lost
                    if not fewest:
                        return best
        except OutOfNodes:
            pass
        return best

    def _after(self, mask: int, left: int, split: Split, splits: list[Split], limit: int) -> int:
        """Count the words lost after guessing one letter, giving up at `limit`."""
        missed = mask & ~split.holders
        lost = self._lost(missed, left - self._costs[split.letter], splits, limit)
        for hit in split.hits:
            if lost >= limit:
                break
            if (family := hit & mask) & (family - 1):
                lost += self._lost(family, left, splits, limit - lost)
        return lost

    def _lost(self, mask: int, left: int, splits: list[Split], limit: int) -> int:
        """Count the words lost with `left` guesses. A count of `limit` or more is only a floor."""
        size = mask.bit_count()
        if left <= 0:
            return size
        if 2 * (size - 1) < left:
            return 0
        lost, is_exact = self._known.get((mask, left), (0, False))
        if is_exact or lost >= limit:
            return lost
        if self.nodes_left <= 0:
            raise OutOfNodes
        self.nodes_left -= 1
        live, options = [], []
        for split in splits:
            held = split.holders & mask
            if held == mask:
                if all(hit & mask != mask for hit in split.hits):
                    live, options = splits, [(0, split)]
                    break
            elif held:
                live.append(split)
                cost = min(left, self._costs[split.letter])
                options.append(((size - held.bit_count()) * cost, split))
        options.sort()
        lost = min(limit, size)
        for _, split in options[: self._width]:
            lost = min(lost, self._after(mask, left, split, live, lost))
            if not lost:
                break
        self._known[mask, left] = lost, lost < limit
        return lost
