"""An ordinary game, whose word comes from a seed."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.moves import Moves
from hangman.links.fields import LONGEST_SEED, Fields, brief
from hangman.links.link import Link, Opening, Sources
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.setup import (
    POOLS,
    Setup,
    SetupError,
    allowance_for,
    is_length_drawn,
    settle,
    start,
)
from hangman.variants.table import GAMES


@dataclass(frozen=True, kw_only=True)
class SeededLink(Link):
    """Any game of the table, on any dictionary. A link with no other mode's key is one."""

    key = "seeded"
    other_keys = frozenset(
        {"length", "misses", "words", "seed", "secret", "title", "data", "fixed"}
    )
    is_from_format_1 = True
    allows_testing = True
    allows_own_dictionary = True

    setup: Setup = Setup()  # noqa: RUF009 - a tuple
    keeps_length: bool = False
    """Whether the player chose the length. A link says so only if its seed draws that one too."""

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the game and its settings."""
        if "secret" in fields and fields.get("mode") != "test":
            raise SetupError(tr("A link may name its secret only in testing mode (mode=test)."))
        game, misses = brief(fields.get("game", "hints")), fields.number("misses")
        allowance_for(game, misses)
        seed = fields.text("seed", LONGEST_SEED) or fresh_seed
        pool = fields.one_of("words", POOLS)
        setup = Setup(game, seed, fields.number("length"), misses, pool, fields.get("secret"))
        # The page spells out even a length that it drew; a person writes only one that they chose.
        is_written_by_hand = "length" in fields and "v" not in fields
        return cls(setup=setup, keeps_length=is_written_by_hand or fields.get("fixed") == "length")

    def settings(self) -> dict[str, object]:
        """Spell out the settings that apply to this game."""
        setup, variant = self.setup, GAMES[self.setup.game]
        return {
            "game": setup.game,
            "length": setup.length,
            "misses": None if variant.rules.guesses else setup.misses,
            "words": None if variant.opponent.cheats else setup.pool,
            "seed": setup.seed,
            "mode": "test" if self.testing else "play",
            "secret": setup.secret,
            "fixed": "length" if self.keeps_length else None,
        }

    def bare(self) -> Self:
        """Leave out why the length is what it is."""
        return replace(super().bare(), keeps_length=False)

    def settled(self, sources: Sources) -> Self:
        """Fill in the length, the misses and the pool."""
        setup = settle(self.setup, sources.words)
        looks_drawn = self.keeps_length and is_length_drawn(setup, sources.words)
        return replace(self, setup=setup, keeps_length=looks_drawn)

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Draw the word."""
        yield None
        return Opening(start(self.setup, sources.words))

    @property
    def record(self) -> str:
        """Count under the game's own name."""
        return self.setup.game

    @property
    def teaches_words(self) -> bool:
        """Go by the opponent."""
        return not GAMES[self.setup.game].opponent.cheats

    @property
    def secret_id(self) -> str:
        """Leave out the rules and the misses, which do not change the word."""
        game = self.setup.game if GAMES[self.setup.game].opponent.cheats else "classic"
        setup = self.setup._replace(game=game, misses=None)
        return replace(self, testing=False, setup=setup).game_id

    def record_name(self) -> str:
        """Use the game's name."""
        return tr(GAMES[self.setup.game].name)

    def notice(self) -> str:
        """Say so if the rules overrule the link's misses."""
        fixed = GAMES[self.setup.game].rules.guesses
        if not fixed or self.setup.misses in (None, fixed):
            return ""
        return tr("The link’s number of misses does not apply: this game always has {n}.", n=fixed)

    def following(self, sources: Sources, fresh_seed: str) -> Link:
        """Keep the settings, with a new word."""
        setup = self.form_setup(sources)._replace(seed=fresh_seed)
        return replace(self, setup=setup, keeps_length=bool(setup.length), rival=None)

    def form_setup(self, sources: Sources) -> Setup:
        """Start from this game's settings, keeping a length only if it was chosen."""
        setup = self.setup
        if setup.secret is not None:
            return Setup(setup.game, misses=setup.misses)
        was_drawn = not self.keeps_length and is_length_drawn(setup, sources.words)
        return setup._replace(seed="", length=None if was_drawn else setup.length)
