"""The spelling game, in which the word is typed from left to right and accents count."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from hangman.engine.alphabets import ALPHABETS
from hangman.engine.candidates import Candidates
from hangman.engine.game import Game, Status
from hangman.engine.language import Language
from hangman.engine.letters import GAP
from hangman.engine.turns import Outcome, Turn

# The accented letters that loan words bring, the commonest first.
_LOAN_LETTERS = ("çèéïñ", "àâêëîôû", "äöü", *(letters for _, letters in ALPHABETS.values()))


class SpellingGame(Game):
    """No key is ever used up, so `guessed` stays empty."""

    @property
    def newest(self) -> tuple[int, ...]:
        """Return the last place that has been filled."""
        places = (n for n, cell in enumerate(self.shown) if cell in self.language.letters)
        return tuple(places)[-1:]

    @property
    def wanted(self) -> str:
        """Return the letter that comes next."""
        return self.language.small(self.language.cells(self.secret)[self.shown.index(GAP)])

    @property
    def is_accent_wrong(self) -> bool:
        """Tell whether the latest input was the next letter, but for an accent."""
        if not self.last or self.last.outcome is not Outcome.MISS:
            return False
        return len({unicodedata.normalize("NFD", c)[0] for c in (self.last.move, self.wanted)}) == 1

    def guess(self, text: str) -> Game:
        """Answer anything that the player types. A character such as œ fills both its places."""
        if self.status is not Status.PLAYING:
            return self
        language, typed = self.language, unicodedata.normalize("NFC", text.strip())
        if len(typed) != 1:
            return self._reject()
        if len(letters := language.cells(typed)) > 1:
            filled = self.play(*letters)
            return filled if filled.guesses_left == self.guesses_left else self._reject()
        if language.fold(typed) in set(self.keys):
            return self._try_letter(language.small(typed))
        return super().guess(typed)

    def _try_letter(self, letter: str) -> Game:
        """Fill the next place, or take a miss."""
        if letter != self.wanted:
            return self._record(Turn(letter, Outcome.MISS, cost=1))
        base, index = self.language.fold(letter), self.candidates.index
        fitting = index.places(base)[self.shown.index(GAP)] if index.keys else 0
        candidates = Candidates(index, self.candidates.listed & fitting)
        state = replace(self, shown=self.shown.replace(GAP, base, 1), candidates=candidates)
        return state._record(Turn(letter, Outcome.HIT))


def with_accents(keys: str, language: Language, words: Iterable[str]) -> str:
    """Add the keys for a language's accented letters, and for any others that a list uses.

    A loan word brings a fixed group of keys, since its own alone would give it away.
    """
    used = sorted(set(unicodedata.normalize("NFC", "".join(words))))

    def added(written: Iterable[str]) -> str:
        """Return the letters among these that need a key."""
        letters = dict.fromkeys(map(language.small, written))
        return "".join(c for c in letters if c not in keys and language.fold(c) in set(keys))

    keys += added(ALPHABETS.get(language.code, ("", ""))[1])
    while loans := added(used):
        groups = map(added, _LOAN_LETTERS)
        keys += next((group for group in groups if loans[0] in group and group[1:]), loans[0])
    return keys
