"""Some of a shelf's words indexed afresh, so that a search works on small integers."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import compress, count
from operator import or_
from typing import NamedTuple

from hangman.engine.candidates import Candidates, Shelf

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


class OutOfNodes(Exception):
    """A search has expanded all the positions that it was allowed."""


class Split(NamedTuple):
    """What a letter does to a table: the words that hold it, and their families."""

    letter: str
    holders: int
    hits: tuple[int, ...]


class Table:
    """Words of one shape, with the split that each letter still to be guessed makes."""

    def __init__(self, source: Shelf, indexes: Iterable[int], letters: str) -> None:
        """Take the words at `indexes` from a shelf, and split them by each of `letters`."""
        spellings = {source.keys[i]: source.spellings[i] for i in indexes}
        self.shelf = Shelf(spellings.keys(), spellings)
        self.everything = self.shelf.everything
        self.splits: dict[str, Split] = {}
        for letter in filter(self.shelf.characters.__contains__, letters):
            families = self.shelf.partition(self.everything, letter)
            holding = self.everything ^ families.pop(0, 0)
            self.splits[letter] = Split(letter, holding, tuple(families.values()))

    @classmethod
    def of(cls, words: Candidates, letters: str) -> "Table":
        """Index all of these candidates."""
        return cls(words.shelf, indexes_of(words), letters)

    def worst_case(self, mask: int, floor: int = 0) -> int:
        """Return the frequency guesser's most misses on any of these words, or `floor` if more."""
        # Each miss rules out a word, so a set this small cannot beat the floor.
        if mask.bit_count() - 1 <= floor or not (split := self._commonest(mask)):
            return floor
        if missed := mask & ~split.holders:
            floor = 1 + self.worst_case(missed, max(floor - 1, 0))
        for hit in split.hits:
            floor = self.worst_case(hit & mask, floor)
        return floor

    def _commonest(self, mask: int) -> Split | None:
        """Return the commonest letter of those that tell these words apart."""
        best, most = None, 0
        for split in self.splits.values():
            held = split.holders & mask
            if held.bit_count() > most and all(hit & mask != mask for hit in split.hits):
                best, most = split, held.bit_count()
        return best


def holders(shelf: Shelf, letter: str) -> int:
    """Return the mask of the words that have `letter` anywhere."""
    return reduce(or_, shelf.places(letter), 0)


def count_holding(words: Candidates, letter: str) -> int:
    """Count the words that have `letter` anywhere."""
    return (holders(words.shelf, letter) & words.mask).bit_count()


def flags_of(words: Candidates) -> bytes:
    """Return a byte for each word of the shelf: 1 if it is among `words`, and otherwise 0."""
    return f"{words.mask:0{len(words.shelf.keys)}b}"[::-1].encode().translate(_DIGITS_TO_FLAGS)


def indexes_of(words: Candidates) -> Iterator[int]:
    """Yield the words' places on their shelf."""
    return compress(count(), flags_of(words))
