"""What the games whose words a person chose have in common."""

from dataclasses import dataclass
from typing import Self

from hangman.engine.game import Game
from hangman.engine.languages import OTHER
from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.links.fields import LONGEST_SEED, Fields, brief
from hangman.links.link import Link, Sources
from hangman.lists.entries import Entry
from hangman.translation import tr
from hangman.variants.setup import Setup, SetupError, allowance_for, keys_of, start, variant_of
from hangman.variants.table import GAMES


@dataclass(frozen=True, kw_only=True)
class ChosenLink(Link):
    """An honest game whose secrets come from a user's list."""

    is_from_format_1 = True
    has_chosen_secret = True

    setup: Setup
    secrets_id: str

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the rules, and the name of the list."""
        game = brief(fields.get("game", "plain"))
        if variant_of(game).opponent.cheats:
            raise SetupError(
                tr(
                    "A {mode} has fixed words, so it cannot be played as {game}.",
                    mode=cls.key,
                    game=game,
                )
            )
        misses = allowance_for(game, fields.number("misses"))
        setup = Setup(game, fields.text("seed", LONGEST_SEED), misses=misses)
        return cls(setup=setup, secrets_id=fields.own_list_id(cls.key))

    def settings(self) -> dict[str, object]:
        """Write the list's name and the rules."""
        game, seed = self.setup.game, self.setup.seed
        misses = None if GAMES[game].rules.guesses else self.setup.misses
        return {self.key: self.secrets_id, "game": game, "misses": misses, "seed": seed}

    @property
    def dictionary(self) -> Dictionary | None:
        """Take hints from the dictionary of the words' language, and never from another's."""
        return BY_LANGUAGE.get(self.lang) if self.lang else super().dictionary

    @property
    def own_list_id(self) -> str:
        """Need the list of secrets."""
        return self.secrets_id

    def game_on(self, entry: Entry, sources: Sources) -> Game:
        """Start a game on one of the list's words."""
        assert sources.own
        words = sources.own.words
        keys = keys_of(words)
        if self.lang == OTHER and len(words) == 1:  # No other word could explain a rare key.
            keys = words.language.keys_for(keys, has_every_group=True)
        return start(self.setup._replace(secret=entry.word), sources.words, keys, words)
