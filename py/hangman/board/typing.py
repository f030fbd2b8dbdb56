"""The kinds of key that are a slip and not a guess, and so cost nothing."""

import unicodedata
from bisect import bisect
from enum import Enum, auto

from hangman.engine.game import Game
from hangman.engine.turns import Help

# Where Greek, Cyrillic and all the other scripts begin in Unicode.
_SCRIPT_STARTS = "\u0370\u0400\u0530"


class FreeKey(Enum):
    """Why a key does not reach the rules."""

    OTHER_SCRIPT = auto()
    TWIN = auto()
    GIVEN = auto()


class Typing:
    """How each letter of one word was typed. A save has only the letter that it counted as."""

    def __init__(self) -> None:
        """Start with nothing typed."""
        self._spellings: dict[str, str] = {}

    def excuse(self, game: Game, key: str) -> FreeKey | None:
        """Note a key, and return the reason if it is free."""
        if len(key) != 1 or not key.isalpha():
            return None
        if _script(key) not in map(_script, game.keys):
            return FreeKey.OTHER_SCRIPT
        letter = game.language.fold(key)
        was_helped = any(turn.help is Help.LETTER for turn in game.turns)
        if was_helped and letter in set(game.guessed) - set(game.moves):
            return FreeKey.GIVEN
        spelling = letter if key == game.language.capital(letter) else key.lower()
        if letter not in set(game.guessed):
            self._spellings[letter] = spelling
        return None if spelling == self._spellings.get(letter, letter) else FreeKey.TWIN


def _script(letter: str) -> int:
    """Number a letter's script, going by its base letter."""
    return bisect(_SCRIPT_STARTS, unicodedata.normalize("NFD", letter)[0])
