"""The tables turned: the player thinks of a word, and the computer guesses it."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.moves import Moves
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Opening, Sources
from hangman.links.modes.shipped_words import ShippedWordsLink
from hangman.steps import Steps
from hangman.translation import plural, tr
from hangman.variants.setup import Setup, settle, start

MISSES = 6
"""The computer's allowance. Saves depend on it, so it never changes."""


@dataclass(frozen=True, kw_only=True)
class GuesserLink(ShippedWordsLink):
    """The word is only in the player's head. The seed just tells one game's save from another's."""

    key = record = "guesser"
    other_keys = frozenset({"seed"})

    length: int
    seed: str

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the length."""
        fields.one_of("game", ["plain"])
        seed = fields.text("seed", LONGEST_SEED) or fresh_seed
        return cls(length=fields.number(cls.key) or 0, seed=seed)

    def settings(self) -> dict[str, object]:
        """Write the length and the seed."""
        return {self.key: self.length, "seed": self.seed} | super().settings()

    def settled(self, sources: Sources) -> Self:
        """Check that the dictionary has words of the length."""
        settle(Setup("plain", length=self.length), sources.words)
        return self

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Make the board as the computer sees it: every word of the length, and no secret."""
        yield from sources.words.indexing()
        game = start(Setup("plain", length=self.length, misses=MISSES), sources.words)
        return Opening(replace(game, fixed_secret=None))

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("The computer guesses")

    def name_parts(self) -> tuple[str, ...]:
        """Add the length."""
        return self.record_name(), plural("{n} letter", "{n} letters", self.length)
