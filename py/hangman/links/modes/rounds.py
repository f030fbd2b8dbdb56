"""What the games that deal their words in rounds have in common."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from hangman.links.fields import Fields
from hangman.links.link import Link, Sources
from hangman.translation import number, tr
from hangman.variants.setup import SetupError

ROUND = 5
"""The words in a round. The next round goes on through the same shuffle."""


@dataclass(frozen=True, kw_only=True)
class RoundLink(Link):
    """The seed shuffles the words, and `word` counts through them. Each is a game of its own."""

    earns_stars = True

    seed: str
    word: int = 1

    @property
    @abstractmethod
    def series(self) -> str:
        """Return a part of the link that it shares with the rounds that it may be compared to."""

    @property
    def place(self) -> int:
        """Return the word's place in its round, counting from 1."""
        return (self.word - 1) % ROUND + 1

    def round(self) -> list[Self]:
        """Return the links of this word's round."""
        first = self.word - self.place + 1
        return [replace(self, word=word, rival=None) for word in range(first, first + ROUND)]

    def rest_of_round(self) -> Link | None:
        """Return the round's next word."""
        return self.round()[self.place] if self.place < ROUND else None

    def following(self, sources: Sources, fresh_seed: str) -> Self:
        """Go on to the next word."""
        return replace(self, word=self.word + 1, rival=None)

    def place_name(self) -> str:
        """Name the word by its number, unless it is the first."""
        return tr("Word {n}", n=number(self.word)) if self.word > 1 else ""


def word_in(fields: Fields) -> int:
    """Read which word of the shuffle a link is for."""
    word = fields.number("word")
    if word is not None and word < 1:
        raise SetupError(tr("The words of a round are counted from 1, not {n}.", n=word))
    return word or 1
