"""A round of Starter words."""

from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Self

from hangman.engine import seeds
from hangman.engine.languages import ENGLISH
from hangman.engine.moves import Moves
from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.engine.turns import Help
from hangman.engine.wordlist import WordList
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Opening, Sources
from hangman.links.modes.rounds import RoundLink, word_in
from hangman.links.modes.shipped_words import shipped_code
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.setup import Setup, start
from hangman.variants.spelling import without_word
from hangman.variants.starter import STARTER_FILE, THEMES, StarterEntry, read_starter
from hangman.variants.topics import ANY

MISSES = {"plain": 10, "spell": 8}
"""The games that it can be played as. Links depend on these values."""


@dataclass(frozen=True, kw_only=True)
class LearnLink(RoundLink):
    """`learn` is the language of the words, and `lang` the one that the player speaks."""

    key = record = "learn"
    other_keys = frozenset({"theme", "seed", "word"})
    allows_testing = True
    needs_dictionary = False
    pack = STARTER_FILE

    learns: str
    speaks: str = ENGLISH
    theme: str = ANY
    game: str = "plain"

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the language, the theme, the game and the place in the round."""
        return cls(
            learns=shipped_code(fields, cls.key),
            theme=fields.one_of("theme", [ANY, *THEMES]),
            game=fields.one_of("game", [*MISSES]),
            seed=fields.text("seed", LONGEST_SEED) or fresh_seed,
            word=word_in(fields),
        )

    def with_language(self, fields: Fields) -> Self:
        """Take the language of the translations."""
        return replace(self, speaks=shipped_code(fields))

    def settings(self) -> dict[str, object]:
        """Write all that `read` takes."""
        return {
            self.key: self.learns,
            "theme": self.theme,
            "game": self.game,
            "lang": self.speaks,
            "seed": self.seed,
            "word": self.word if self.word > 1 else None,
            "mode": "test" if self.testing else None,
        }

    @property
    def dictionary(self) -> Dictionary:
        """Take the letters of the language being learnt."""
        return BY_LANGUAGE[self.learns]

    @property
    def series(self) -> str:
        """Name the language, the theme and the game."""
        return f"&{self.key}={self.learns}&theme={self.theme}&game={self.game}&"

    @property
    def secret_id(self) -> str:
        """Leave out the game and the player's language, which do not change the word."""
        return replace(self, testing=False, game="plain", speaks=ENGLISH).game_id

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the round's word. Its picture shows, and its translation is the first help."""
        yield None
        pool = [each for each in read_starter(sources.pack) if self.theme in (ANY, each.theme)]
        entry, language = self._entry(pool), self.dictionary.language
        word = entry.words[self.learns]
        translation = entry.words[self.speaks] * (self.speaks != self.learns)
        words = WordList((each.words[self.learns] for each in pool), language=language)
        game = start(Setup(self.game, misses=MISSES[self.game], secret=word), words)
        is_help = without_word(translation, word, language) if self.game == "spell" else translation
        return Opening(
            replace(game, helps=(Help.CLUE, Help.LETTER) if is_help else (Help.LETTER,)),
            translation,
            shows_clue=False,
            emoji=entry.picture,
            shows_emoji=True,
            with_article=entry.with_article(self.learns),
        )

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Learn words")

    def name_parts(self) -> tuple[str, ...]:
        """Name the place in the round, the theme and the game."""
        game = tr("Spelling") if self.game == "spell" else self.record_name()
        return self.place_name(), theme_name(self.theme), game

    def greeting(self) -> str:
        """Point to the picture."""
        if self.game == "spell":
            return tr("Spell the word for the picture.")
        return tr("Guess the word for the picture.")

    def _entry(self, pool: list[StarterEntry]) -> StarterEntry:
        """Deal the easier level first. Once the theme is used up, it is shuffled anew."""
        lap, place = divmod(self.word - 1, len(pool))
        levels = sorted({each.level for each in pool})
        decks = ([each for each in pool if each.level == level] for level in levels)
        dealt = chain.from_iterable(seeds.dealt(deck, f"{self.seed}|{lap}") for deck in decks)
        return next(islice(dealt, place, None))


def theme_name(theme: str) -> str:
    """Name a theme, or the mixture of them all."""
    return tr("A bit of everything") if theme == ANY else tr(THEMES[theme])
