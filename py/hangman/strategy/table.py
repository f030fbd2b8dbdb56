"""A few hundred words indexed afresh, so that a search works on small integers."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from hangman.engine.candidates import Candidates, Shelf


class OutOfNodes(Exception):
    """A search has visited all the positions that it was allowed."""


class Split(NamedTuple):
    """What a letter does to a table: the words that hold it, and their families."""

    letter: str
    holders: int
    hits: tuple[int, ...]


class Table:
    """Words of one shape, with the split that each letter still to be guessed makes."""

    def __init__(self, keys: Iterable[str], letters: str) -> None:
        """Index the words with these keys for the given letters."""
        self.shelf = shelf = Shelf({key: key for key in keys})
        self.everything = shelf.everything
        self.splits: list[Split] = []
        for letter in filter(shelf.characters.__contains__, letters):
            families = shelf.partition(self.everything, letter)
            holding = self.everything ^ families.pop(0, 0)
            self.splits.append(Split(letter, holding, tuple(families.values())))


def holders(shelf: Shelf, letter: str) -> int:
    """Return the mask of the words that have `letter` anywhere."""
    return reduce(or_, shelf.places(letter), 0)


def count_holding(words: Candidates, letter: str) -> int:
    """Count the words that have `letter` anywhere."""
    return (holders(words.shelf, letter) & words.mask).bit_count()


def flags_of(words: Candidates) -> bytes:
    """Return a byte for each word of the shelf: 1 if it is among `words`, and otherwise 0."""
    digits = f"{words.mask:0{len(words.shelf.keys)}b}"[::-1]
    return digits.encode().translate(bytes.maketrans(b"01", b"\0\1"))
