"""A game against a cheater on everyday words, at a level."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine import seeds
from hangman.engine.moves import Moves
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Link, Opening, Sources
from hangman.links.modes.shipped_words import ShippedWordsLink, level_in
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.duel import CHEATERS, LENGTHS, duel_game, duel_misses
from hangman.variants.table import GAMES
from hangman.variants.topics import USUAL_LEVEL, level_name


@dataclass(frozen=True, kw_only=True)
class DuelLink(ShippedWordsLink):
    """The seed picks the length, and the level gives the misses for it."""

    key = "duel"
    other_keys = frozenset({"level", "seed"})
    allows_testing = True

    cheater: str
    level: str = USUAL_LEVEL
    seed: str

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the cheater and the level."""
        cheater = fields.one_of(cls.key, CHEATERS)
        fields.one_of("game", [cheater])
        seed = fields.text("seed", LONGEST_SEED) or fresh_seed
        return cls(cheater=cheater, level=level_in(fields), seed=seed)

    def settings(self) -> dict[str, object]:
        """Write the cheater, the level and the seed."""
        chosen = {self.key: self.cheater, "level": self.level, "seed": self.seed}
        return chosen | {"mode": "test" if self.testing else None} | super().settings()

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Start the cheater on all everyday words of the length."""
        yield None
        length = LENGTHS[seeds.number(self.seed, "length") % len(LENGTHS)]
        misses = duel_misses(self.list_id, self.cheater, length, self.level)
        return Opening(duel_game(self.cheater, length, misses, self.seed, sources.words))

    @property
    def record(self) -> str:
        """Count under the cheater's name."""
        return self.cheater

    @property
    def secret_id(self) -> str:
        """Leave out the level, which does not change the cheater's answers."""
        return replace(self, testing=False, level=USUAL_LEVEL).game_id

    def record_name(self) -> str:
        """Use the cheater's name."""
        return tr(GAMES[self.cheater].name)

    def name_parts(self) -> tuple[str, ...]:
        """Name the cheater briefly, and the level."""
        return self.cheater.title(), level_name(self.level)

    def following(self, sources: Sources, fresh_seed: str) -> Link:
        """Keep the cheater and the level."""
        return replace(self, seed=fresh_seed, rival=None)
