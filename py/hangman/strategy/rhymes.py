"""Rhyme groups, which are what makes a set of words hard to guess.

The words of a group differ in one place only, by a letter used nowhere else in the word: bill,
dill, fill. A guess rules out one of them at most, so a group of n words forces n - 1 misses.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from itertools import chain, compress, count, islice
from weakref import WeakKeyDictionary

from hangman.engine.candidates import Candidates, Shelf
from hangman.engine.letters import GAP
from hangman.strategy.table import flags_of, indexes_of

_WORDS_PER_STEP = 4000

# One entry a shelf, which goes when the shelf does.
_rankings: WeakKeyDictionary[Shelf, tuple[int, ...]] = WeakKeyDictionary()


def groups_at(keys: Sequence[str], place: int) -> list[list[int]]:
    """Return the groups that differ at `place`, as indexes into `keys`."""
    # Blanking a whole column at once is several times faster than slicing every word.
    text = list("\n".join(keys))
    text[place :: len(keys[0]) + 1] = GAP * len(keys)
    stems = "".join(text).split("\n")
    sizes = Counter(stems)
    groups: dict[str, list[int]] = {stem: [] for stem, size in sizes.items() if size > 1}
    for index in compress(count(), map(groups.__contains__, stems)):
        if keys[index][place] not in stems[index]:
            groups[stems[index]].append(index)
    return [group for group in groups.values() if len(group) > 1]


def group_masks(shelf: Shelf) -> list[int]:
    """Return the groups of a small shelf as masks, largest first."""
    groups = chain.from_iterable(groups_at(shelf.keys, place) for place in range(shelf.length))
    return [sum(1 << i for i in group) for group in sorted(groups, key=len, reverse=True)]


def ranking_steps(shelf: Shelf) -> Generator[None, None, None]:
    """Rank a shelf's words by their largest group, unless that has been done."""
    if shelf in _rankings:
        return
    groups: list[list[int]] = []
    for place in range(shelf.length):
        groups += groups_at(shelf.keys, place)
        yield
    groups.sort(key=len, reverse=True)
    _rankings[shelf] = tuple(dict.fromkeys(chain(*groups, range(len(shelf.keys)))))


def hardest(words: Candidates, limit: int) -> Iterator[int]:
    """Yield the indexes of up to `limit` of the words, those of the largest groups first."""
    if len(words) <= limit:
        return indexes_of(words)
    for _ in ranking_steps(words.shelf):
        pass
    return islice(filter(flags_of(words).__getitem__, _rankings[words.shelf]), limit)
