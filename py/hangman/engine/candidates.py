"""Sets of words as bits of one big integer, and the partition under every opponent and hint.

Splitting ten thousand words by a letter is then a few hundred `&` operations, with no Python
loop over the words.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress, islice
from typing import NamedTuple

from hangman.engine.letters import GAP, LETTERS, fold

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Shelf:
    """Words of one shape in alphabetical order. Bit `i` of a mask stands for word `i`."""

    def __init__(
        self,
        keys: Iterable[str],
        spellings: Mapping[str, str] | None = None,
        withdrawn: Iterable[str] = (),
    ) -> None:
        """Index distinct keys. Without `spellings`, each word is spelled as its key."""
        self.keys = tuple(sorted(keys))
        self.spellings = tuple(map(spellings.__getitem__, self.keys)) if spellings else self.keys
        self.length = len(self.keys[0]) if self.keys else 0
        self.everything = (1 << len(self.keys)) - 1
        for key in withdrawn:
            if key in self.keys:
                self.everything &= ~(1 << self.keys.index(key))
        # Reversed, because the last digit of a binary numeral is bit 0.
        text = "".join(reversed(self.keys))
        self._columns = [text[place :: self.length] for place in range(self.length)]
        # Asking after each of 128 characters is far quicker than visiting every one of the text.
        possible = map(chr, range(128)) if text.isascii() else text
        self.characters = frozenset(c for c in set(possible) if c in text)
        self._places: dict[str, tuple[int, ...]] = {}

    def places(self, letter: str) -> tuple[int, ...]:
        """Return, for each place, the mask of the words that have `letter` there."""
        if letter not in self._places:
            table = {ord(c): "1" if c == letter else "0" for c in self.characters}
            self._places[letter] = tuple(int(text.translate(table), 2) for text in self._columns)
        return self._places[letter]

    def partition(self, mask: int, letter: str) -> dict[int, int]:
        """Group the words of `mask` by where `letter` stands.

        Each key has bit `p` set when the letter is at place `p`, so key 0 is the miss.
        """
        groups = {0: mask} if mask else {}
        for place, column in enumerate(self.places(letter)):
            remaining = column & mask
            for where, group in list(groups.items()) if remaining else ():
                if inside := group & remaining:
                    groups[where | 1 << place] = inside
                    if inside == group:
                        del groups[where]
                    else:
                        groups[where] = group ^ inside
        return groups

    def matching(self, pattern: str) -> "Candidates":
        """Return MIT's matches: the shown letters in place, and none of them in a gap."""
        mask = self.everything if len(pattern) == self.length else 0
        for letter in LETTERS.intersection(pattern):
            where = sum(1 << place for place, shown in enumerate(pattern) if shown == letter)
            mask = self.partition(mask, letter).get(where, 0)
        return Candidates(self, mask)


@dataclass(frozen=True, eq=False, repr=False)
class Candidates:
    """The words still possible. Supports `len`, `in`, `-` and iteration in alphabetical order."""

    shelf: Shelf
    mask: int

    def __len__(self) -> int:
        """Count the words."""
        return self.mask.bit_count()

    def __iter__(self) -> Iterator[str]:
        """Yield the words as they are spelled."""
        flags = f"{self.mask:b}"[::-1].encode().translate(_DIGITS_TO_FLAGS)
        return compress(self.shelf.spellings, flags)

    def __eq__(self, other: object) -> bool:
        """Compare by words, whichever list they came from."""
        return isinstance(other, Candidates) and list(self) == list(other)

    def __hash__(self) -> int:
        """Hash consistently with equality."""
        return hash(tuple(self))

    def __repr__(self) -> str:
        """Show the count and the first few words."""
        return f"<{len(self)} candidates: {' '.join(islice(self, 5))}>"

    def __sub__(self, other: "Candidates") -> "Candidates":
        """Return the words that are not in `other`, a set on the same shelf."""
        return Candidates(self.shelf, self.mask & ~other.mask)

    def spelled_with(self, keys: str) -> "Candidates":
        """Return the words that need no letter outside `keys`."""
        mask = self.mask
        for letter in (self.shelf.characters & LETTERS).difference(keys):
            mask = self.shelf.partition(mask, letter).get(0, 0)
        return Candidates(self.shelf, mask)

    def without(self, word: str) -> "Candidates":
        """Return these words less one."""
        key = fold(word)
        if key not in self.shelf.keys:
            return self
        return Candidates(self.shelf, self.mask & ~(1 << self.shelf.keys.index(key)))

    def families(self, pattern: str, letter: str) -> tuple["Family", ...]:
        """Split the words by what guessing `letter` would show, in Smarty's order of choice.

        That order is: larger first, then fewer letters shown, then the pattern that sorts first.
        """
        found = [
            Family(_place(letter, where, pattern), Candidates(self.shelf, mask))
            for where, mask in self.shelf.partition(self.mask, letter).items()
        ]
        found.sort(key=lambda f: (-len(f.words), -f.pattern.count(GAP), f.pattern))
        return tuple(found)


class Family(NamedTuple):
    """The candidates that would all show the same pattern."""

    pattern: str
    words: Candidates


def _place(letter: str, where: int, pattern: str) -> str:
    """Write `letter` into `pattern` at each place whose bit is set in `where`."""
    while where:
        place = where.bit_length() - 1
        pattern = pattern[:place] + letter + pattern[place + 1 :]
        where ^= 1 << place
    return pattern
