"""A dictionary to play on, indexed one word shape at a time as games need it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import overload

from hangman.engine.candidates import Shelf
from hangman.engine.letters import GAP, LETTERS, fold, reveal, why_unplayable

SHORTEST_WORD = 3


class WordList(Sequence[str]):
    """An unchanging sequence of words. Keep one for many games: it remembers its indexes."""

    def __init__(
        self,
        words: Iterable[str],
        everyday: Iterable[str] = (),
        withdrawn: frozenset[str] = frozenset(),
    ) -> None:
        """Hold `words`, of which `everyday` make fair secrets and `withdrawn` are never used."""
        self._words = tuple(words)
        self._everyday = tuple(everyday)
        self.withdrawn = withdrawn
        self._shelves: dict[str, Shelf] = {}

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        """Return a word, or a list of them for a slice."""
        return list(self._words[index]) if isinstance(index, slice) else self._words[index]

    def __iter__(self) -> Iterator[str]:
        """Yield the words in the list's own order."""
        return iter(self._words)

    def __len__(self) -> int:
        """Count the words."""
        return len(self._words)

    def __eq__(self, other: object) -> bool:
        """Equal any list or tuple of the same words."""
        return isinstance(other, WordList | list | tuple) and self._words == tuple(other)

    def __hash__(self) -> int:
        """Hash consistently with equality."""
        return hash(self._words)

    def __repr__(self) -> str:
        """Show the size, since the words would fill a screen."""
        return f"<WordList of {len(self)} words>"

    @cached_property
    def everyday(self) -> "WordList":
        """Return the words that make fair secrets; a list that marks none is all everyday."""
        return WordList(self._everyday, withdrawn=self.withdrawn) if self._everyday else self

    @cached_property
    def _is_simple(self) -> bool:
        """Tell whether every word is its own key, which spares folding each one."""
        text = "".join(self._words)
        # The bytes methods are several times faster than their Unicode twins.
        return text.isascii() and (data := text.encode()).isalpha() and data.islower()

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Map each playable word's key to its first spelling."""
        playable = (word for word in reversed(self._words) if not why_unplayable(word))
        return {fold(word): word for word in playable}

    @cached_property
    def letters(self) -> frozenset[str]:
        """Return the letters outside a-z that the list uses."""
        keys = () if self._is_simple else self._spellings
        return frozenset(c for key in keys if not key.isascii() for c in key if not c.isascii())

    @cached_property
    def single_words(self) -> Sequence[str]:
        """Return the keys of the entries made of letters alone."""
        if self._is_simple:
            return self._words
        return [key for key in self._spellings if LETTERS.issuperset(key)]

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        """Return the lengths that a player may choose."""
        return tuple(n for n in sorted(set(map(len, self.single_words))) if n >= SHORTEST_WORD)

    def shelf(self, shape: str) -> Shelf:
        """Return the words whose unplayed pattern is `shape`, such as "____" or "__-__"."""
        if shape not in self._shelves:
            self._shelves[shape] = Shelf(self._with_shape(shape), self.withdrawn)
        return self._shelves[shape]

    def _with_shape(self, shape: str) -> dict[str, str]:
        """Map key to spelling for the words of one shape."""
        length = len(shape)
        if self._is_simple:
            words = self._words if shape == GAP * length else ()
            return {word: word for word in words if len(word) == length}
        if shape == GAP * length:
            keys = [key for key in self.single_words if len(key) == length]
        else:
            keys = [key for key in self._spellings if len(key) == length and reveal(key) == shape]
        return {key: self._spellings[key] for key in keys}
