"""A dictionary to play on, indexed one word shape at a time as games need it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import overload

from hangman.engine.candidates import WordIndex
from hangman.engine.language import UNNAMED, Language
from hangman.engine.letters import GAP
from hangman.steps import Steps, finish

SHORTEST_WORD = 3
_WORDS_PER_STEP = 1000


class WordList(Sequence[str]):
    """An unchanging sequence of words. Keep one for many games: it remembers its indexes.

    The sequence leaves withdrawn words out. The indexes and counts keep their places, for links.
    """

    def __init__(
        self,
        words: Iterable[str],
        everyday: Iterable[str] = (),
        withdrawn: frozenset[str] = frozenset(),
        language: Language = UNNAMED,
    ) -> None:
        """Hold `words`, of which `everyday` make fair secrets and `withdrawn` are never used."""
        self._words = tuple(words)
        self._everyday = tuple(everyday)
        self.withdrawn = withdrawn
        self.language = language
        self._indexes: dict[str, WordIndex] = {}
        self._by_shape: dict[str, dict[str, str]] = {}
        self._rare_characters: set[str] = set()
        self._indexed = 0

    @classmethod
    def of(cls, words: Iterable[str]) -> "WordList":
        """Return `words` as a list to play on. They may still end as the lines of a file do."""
        return words if isinstance(words, WordList) else cls(map(str.strip, words))

    @overload
    def __getitem__(self, index: int) -> str:
        """Return one word."""

    @overload
    def __getitem__(self, index: slice) -> Sequence[str]:
        """Return a list of words."""

    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        """Return a word, or a list of them for a slice."""
        return list(self._shown[index]) if isinstance(index, slice) else self._shown[index]

    def __iter__(self) -> Iterator[str]:
        """Yield the words in the list's own order."""
        return iter(self._shown)

    def __len__(self) -> int:
        """Count the words."""
        return len(self._shown)

    def __eq__(self, other: object) -> bool:
        """Equal any list or tuple of the same words."""
        return isinstance(other, WordList | list | tuple) and self._shown == tuple(other)

    def __hash__(self) -> int:
        """Hash consistently with equality."""
        return hash(self._shown)

    def __repr__(self) -> str:
        """Show the size, since the words would fill a screen."""
        return f"<WordList of {len(self)} words>"

    @cached_property
    def _shown(self) -> tuple[str, ...]:
        """Return the words that are not withdrawn."""
        return tuple(filterfalse(self.withdrawn.__contains__, self._words))

    @cached_property
    def everyday(self) -> "WordList":
        """Return the words that make fair secrets; a list that marks none is all everyday."""
        if not self._everyday:
            return self
        return WordList(self._everyday, (), self.withdrawn, self.language)

    @cached_property
    def _is_simple(self) -> bool:
        """Tell whether every word is its own key, which spares folding each one."""
        text = "".join(self._words)
        # The bytes methods are several times faster than their Unicode twins.
        is_ascii = self.language.is_ascii_plain and text.isascii()
        return is_ascii and (data := text.encode()).isalpha() and data.islower()

    @property
    def letters(self) -> frozenset[str]:
        """Return the characters outside ASCII that the list's keys use."""
        self._shapes()
        return frozenset(self._rare_characters)

    @cached_property
    def single_words(self) -> Sequence[str]:
        """Return the keys of the entries made of letters alone."""
        if self._is_simple:
            return self._words
        return [key for shape, keys in self._shapes().items() if _is_single(shape) for key in keys]

    @property
    def lengths(self) -> tuple[int, ...]:
        """Return the lengths that a player may choose."""
        return tuple(self.length_counts)

    @cached_property
    def length_counts(self) -> dict[int, int]:
        """Return how many single words there are of each playable length, shortest first."""
        if self._is_simple:
            counts = dict(Counter(map(len, self._words)))
        else:
            counts = {len(s): len(keys) for s, keys in self._shapes().items() if _is_single(s)}
        return {length: counts[length] for length in sorted(counts) if length >= SHORTEST_WORD}

    def of_shape(self, shape: str) -> WordIndex:
        """Return the words whose unplayed pattern is `shape`, such as "____" or "__-__"."""
        if shape not in self._indexes:
            spellings, length = self._shapes().get(shape, {}), len(shape)
            keys: Iterable[str] = spellings
            if self._is_simple and _is_single(shape):
                keys = dict.fromkeys([word for word in self._words if len(word) == length])
            self._indexes[shape] = WordIndex(keys, spellings, self.withdrawn, self.language)
        return self._indexes[shape]

    def indexing(self) -> Steps[None]:
        """Sort the playable words by shape, yielding progress.

        This happens by itself when needed; a page calls it first so as not to freeze.
        """
        while not self._is_simple and self._indexed < len(self._words):
            for word in self._words[self._indexed : self._indexed + _WORDS_PER_STEP]:
                if not self.language.why_unplayable(word):
                    key = self.language.fold(word)
                    is_plain = key.isascii() and key.isalpha()
                    shape = GAP * len(key) if is_plain else self.language.reveal(key)
                    self._by_shape.setdefault(shape, {}).setdefault(key, word)
                    if not is_plain:
                        self._rare_characters.update(c for c in key if not c.isascii())
            self._indexed = min(len(self._words), self._indexed + _WORDS_PER_STEP)
            yield self._indexed / len(self._words)

    def _shapes(self) -> dict[str, dict[str, str]]:
        """Return, for each shape, each key's first spelling. A simple list needs no such index."""
        finish(self.indexing())
        return self._by_shape


def _is_single(shape: str) -> bool:
    """Tell whether a shape is that of one word with no punctuation."""
    return not shape.strip(GAP)
