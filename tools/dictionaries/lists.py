"""Choose each dictionary's words from the scored candidates and the labels."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

_LABELS = Path(__file__).parent / "labels"


@dataclass(frozen=True)
class Dictionary:
    """How one dictionary is spelled, and how far down the scores its words were read."""

    name: str
    own_letters: str
    accented: str
    words_read: int

    def key(self, word: str) -> str:
        """Return the letters that a player must guess to find `word`."""
        spelled_out = word.lower().replace("œ", "oe").replace("æ", "ae")
        return "".join(
            letter if letter in self.own_letters else unicodedata.normalize("NFD", letter)[0]
            for letter in spelled_out
        )

    def fits(self, word: str) -> bool:
        """Tell whether a word has 3 to 14 letters, all of this language."""
        letters = f"[a-z{self.own_letters}{self.accented}]{{3,}}"
        return bool(re.fullmatch(letters, word.lower())) and len(self.key(word)) <= 14

    def labelled(self, label: str) -> set[str]:
        """Return the words of one of this dictionary's label files."""
        lines = (_LABELS / f"{self.name}-{label}.txt").read_text("utf-8").splitlines()
        return {word for line in lines if not line.startswith("#") for word in line.split()}

    def draft(self, scores: Mapping[str, int]) -> list[str]:
        """Return the candidates that were read, the commonest first."""
        return sorted(filter(self.fits, scores), key=lambda w: (-scores[w], w))[: self.words_read]

    def words(self, scores: Mapping[str, int]) -> set[str]:
        """Return the words to ship. Of two with one key, a labelled one wins, or the commoner."""
        removed = self.labelled("excluded") | self.labelled("not-words")
        chosen = sorted(self.labelled("everyday") | self.labelled("added"))
        by_key: dict[str, str] = {}
        for word in (*chosen, *self.draft(scores)):
            if word not in removed:
                by_key.setdefault(self.key(word), word)
        return set(by_key.values())


# Only for its spelling and the guesser's labels. Its lists come from tools/words.
ENGLISH = Dictionary("en1", own_letters="", accented="", words_read=0)
SPANISH = Dictionary("es1", own_letters="ñ", accented="áéíóúü", words_read=6400)
FRENCH = Dictionary("fr1", own_letters="", accented="àâçéèêëîïôùûüÿœæ", words_read=6600)
GERMAN = Dictionary("de1", own_letters="äöüß", accented="é", words_read=7300)
