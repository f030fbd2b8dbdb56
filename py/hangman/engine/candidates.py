"""Sets of words, and the partition under every opponent and hint.

The textbook way to split words into families by a letter is a dictionary of lists:

    families = defaultdict(list)
    for word in words:
        where = tuple(place for place, c in enumerate(word) if c == letter)
        families[where].append(word)

`WordIndex.partition` gives the same families. A set of words there is one big integer with a bit
for each word, so splitting ten thousand words is a few hundred `&` operations and no Python loop
over the words.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress, islice
from typing import NamedTuple

from hangman.engine import seeds
from hangman.engine.language import UNNAMED, Language
from hangman.engine.letters import GAP

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FLAGS_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


class WordIndex:
    """Words of one shape in alphabetical order. Bit `i` of a mask stands for word `i`."""

    def __init__(
        self,
        keys: Iterable[str],
        spellings: Mapping[str, str] | None = None,
        withdrawn: frozenset[str] = frozenset(),
        language: Language = UNNAMED,
    ) -> None:
        """Index distinct keys. Without `spellings`, each word is spelled as its key."""
        self.keys = tuple(sorted(keys))
        self.spellings = tuple(map(spellings.__getitem__, self.keys)) if spellings else self.keys
        self.withdrawn = withdrawn
        self.language = language
        self.length = len(self.keys[0]) if self.keys else 0
        self.everything = (1 << len(self.keys)) - 1
        # Reversed, because the last digit of a binary numeral is bit 0.
        gone = bytes(map(withdrawn.__contains__, reversed(self.spellings)))
        self.allowed = self.everything ^ int(gone.translate(_FLAGS_TO_DIGITS) or b"0", 2)
        text = "".join(reversed(self.keys))
        self._columns = [text[place :: self.length] for place in range(self.length)]
        # Asking after each of 128 characters is far quicker than visiting every one of the text.
        possible = map(chr, range(128)) if text.isascii() else text
        self.characters = frozenset(c for c in set(possible) if c in text)
        self._places: dict[str, tuple[int, ...]] = {}

    def bit(self, key: str) -> int:
        """Return the mask of one word, which is 0 if it is not here."""
        return 1 << self.keys.index(key) if key in self.keys else 0

    def flags(self, mask: int) -> bytes:
        """Return a byte for each word: 1 if it is in `mask`, and otherwise 0."""
        return f"{mask:0{len(self.keys)}b}"[::-1].encode().translate(_DIGITS_TO_FLAGS)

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
        for letter in self.language.letters.intersection(pattern):
            mask = self.partition(mask, letter).get(places_of(letter, pattern), 0)
        return Candidates(self, mask)


@dataclass(frozen=True, eq=False, repr=False)
class Candidates:
    """The words still possible. Supports `len`, `in`, `-` and iteration in alphabetical order.

    A withdrawn word stays among the `listed` ones, where it sways opponents and draws as it
    always did, so that links keep their games. Everything else leaves it out.
    """

    index: WordIndex
    listed: int

    @property
    def mask(self) -> int:
        """Return the words that may be shown."""
        return self.listed & self.index.allowed

    @property
    def weight(self) -> int:
        """Count the listed words. This, not `len`, is the size that an opponent goes by."""
        return self.listed.bit_count()

    @property
    def is_whole(self) -> bool:
        """Tell whether none of the listed words is withdrawn."""
        return self.listed == self.mask

    def __len__(self) -> int:
        """Count the words."""
        return self.mask.bit_count()

    def __iter__(self) -> Iterator[str]:
        """Yield the words as they are spelled."""
        return compress(self.index.spellings, self.index.flags(self.mask))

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
        """Return the words that are not in `other`, a set on the same index."""
        return Candidates(self.index, self.listed & ~other.listed)

    def holding(self, letter: str) -> int:
        """Count the words that have `letter` anywhere."""
        holders = 0
        for column in self.index.places(letter):
            holders |= column
        return (holders & self.mask).bit_count()

    def listed_pick(self, *parts: str) -> str:
        """Return the listed word that a seed falls on, withdrawn or not."""
        words = compress(self.index.spellings, self.index.flags(self.listed))
        return next(islice(words, seeds.number(*parts) % self.weight, None))

    def pick(self, *parts: str) -> str:
        """Return the word that a seed falls on, or in place of a withdrawn one, another."""
        word = self.listed_pick(*parts)
        if word in self.index.withdrawn:
            return Candidates(self.index, self.mask).listed_pick(*parts)
        return word

    def spelled_with(self, keys: str) -> "Candidates":
        """Return the words that need no letter outside `keys`."""
        listed = self.listed
        for letter in (self.index.characters & self.index.language.letters).difference(keys):
            listed = self.index.partition(listed, letter).get(0, 0)
        return Candidates(self.index, listed)

    def only(self, key: str) -> "Candidates":
        """Return the one word with this key, or no word if it is not among these."""
        return Candidates(self.index, self.listed & self.index.bit(key))

    def families(self, pattern: str, letter: str) -> tuple["Family", ...]:
        """Split the words by what guessing `letter` would show, in Smarty's order of choice.

        That order is: larger first, then fewer letters shown, then the pattern that sorts first.
        """
        found = [
            Family(_place(letter, where, pattern), Candidates(self.index, listed))
            for where, listed in self.index.partition(self.listed, letter).items()
        ]
        found.sort(key=lambda f: (-f.words.weight, -f.pattern.count(GAP), f.pattern))
        return tuple(found)


class Family(NamedTuple):
    """The candidates that would all show the same pattern."""

    pattern: str
    words: Candidates


def places_of(letter: str, pattern: str) -> int:
    """Return the key of `WordIndex.partition` for the family that shows this pattern."""
    return sum(1 << place for place, shown in enumerate(pattern) if shown == letter)


def _place(letter: str, where: int, pattern: str) -> str:
    """Write `letter` into `pattern` at each place whose bit is set in `where`."""
    while where:
        place = where.bit_length() - 1
        pattern = pattern[:place] + letter + pattern[place + 1 :]
        where ^= 1 << place
    return pattern
