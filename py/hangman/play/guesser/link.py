"""The tables turned: the player thinks of a word, and the computer guesses it."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.letters import GAP
from hangman.engine.moves import Moves
from hangman.engine.wordlist import WordList
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Opening, Sources
from hangman.links.modes.shipped_words import ShippedWordsLink
from hangman.steps import Steps
from hangman.translation import plural, tr
from hangman.variants.setup import Setup, settle, start

MISSES = 6
"""The computer's allowance. Saves depend on it, so it never changes."""
VOCABULARY = "wide1"
"""What the computer knows in a new game, besides the dictionary. Its files never change."""


@dataclass(frozen=True, kw_only=True)
class GuesserLink(ShippedWordsLink):
    """The word is only in the player's head. The seed just tells one game's save from another's."""

    key = record = "guesser"
    other_keys = frozenset({"seed", "vocabulary"})

    length: int
    seed: str
    vocabulary: str = VOCABULARY
    """It is "" in a game from before there was one, which goes by the dictionary alone."""

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the length. A link with a seed may have a save, so it keeps to what it names."""
        fields.one_of("game", ["plain"])
        seed = fields.text("seed", LONGEST_SEED) or fresh_seed
        is_older = "seed" in fields and "vocabulary" not in fields
        vocabulary = "" if is_older else fields.one_of("vocabulary", [VOCABULARY])
        return cls(length=fields.number(cls.key) or 0, seed=seed, vocabulary=vocabulary)

    def settings(self) -> dict[str, object]:
        """Write the length, the seed and the vocabulary."""
        own = {self.key: self.length, "seed": self.seed, "vocabulary": self.vocabulary}
        return own | super().settings()

    @property
    def pack(self) -> str:
        """Name the vocabulary's file."""
        return self.vocabulary and f"dictionaries/{self.list_id}-{self.vocabulary}.txt"

    def settled(self, sources: Sources) -> Self:
        """Check that the dictionary has words of the length."""
        settle(Setup("plain", length=self.length), sources.words)
        return self

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Make the board as the computer sees it: every word of the length, and no secret."""
        yield from sources.words.indexing()
        words = sources.words
        if self.vocabulary:
            words = widened(words, sources.pack, self.length)
            yield from words.indexing()
        game = start(Setup("plain", length=self.length, misses=MISSES), words)
        return Opening(replace(game, fixed_secret=None))

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("The computer guesses")

    def name_parts(self) -> tuple[str, ...]:
        """Add the length."""
        return self.record_name(), plural("{n} letter", "{n} letters", self.length)


def widened(words: WordList, text: str, length: int) -> WordList:
    """Join a dictionary and a vocabulary, keeping to one length so that there is less to index.

    The vocabulary's text is further everyday words, an empty line, then further rare ones.
    """
    fold = words.language.fold
    everyday, rare = (
        [word for word in part.split() if len(word if word.isascii() else fold(word)) == length]
        for part in text.split("\n\n")
    )
    # The first spelling of a key counts, so "Suisse" is known although "suisse" is withdrawn.
    return WordList(
        [*everyday, *rare, *words.of_shape(GAP * length).spellings],
        [*everyday, *words.everyday.of_shape(GAP * length).spellings],
        words.withdrawn,
        words.language,
    )
