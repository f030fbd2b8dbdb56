"""The dictionaries that come with the game."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman.engine.language import UNNAMED, Language
from hangman.engine.languages import language_named
from hangman.engine.withdrawn import de1, en1, es1, fr1
from hangman.engine.wordlist import WordList


class Dictionary(NamedTuple):
    """A shipped word list. Its files are under site/."""

    id: str
    code: str
    """The BCP 47 code of its words."""
    language: Language
    words_file: str
    everyday_file: str
    topics_file: str
    withdrawn: frozenset[str]
    """A released file is never edited, because links depend on each word's place in it. An
    unfit word is named here instead, as the file spells it, and is then never drawn or shown."""

    @property
    def tricky_file(self) -> str:
        """Return the file of the topic that is kept apart from the others."""
        return f"packs/tricky-{self.id}.txt"

    def word_list(self, words_text: str, everyday_text: str) -> WordList:
        """Make the list from the text of its two files."""
        # The daily word is drawn from the keys, which have no accents or capitals.
        keys = (self.language.fold(w) for w in self.withdrawn if not (w.isascii() and w.islower()))
        withdrawn = self.withdrawn.union(keys)
        return WordList(words_text.split(), everyday_text.split(), withdrawn, self.language)


def _all_of(by_kind: Mapping[str, str]) -> frozenset[str]:
    """Gather the withdrawn words of every kind."""
    return frozenset(" ".join(by_kind.values()).split())


# It plays by the unnamed language, since secrets in any alphabet are played against it.
EN1 = Dictionary(
    "en1", "en", UNNAMED, "words.txt", "everyday.txt", "topics/en1.txt", _all_of(en1.BY_KIND)
)


def _beside_english(name: str, withdrawn: Mapping[str, str]) -> Dictionary:
    """Describe a dictionary by the usual names of its files."""
    code, stem = name[:2], f"dictionaries/{name}"
    files = (f"{stem}.txt", f"{stem}-everyday.txt", f"topics/{name}.txt")
    return Dictionary(name, code, language_named(code), *files, _all_of(withdrawn))


_OTHERS = {"es1": es1.BY_KIND, "fr1": fr1.BY_KIND, "de1": de1.BY_KIND}
DICTIONARIES = {EN1.id: EN1} | {name: _beside_english(name, _OTHERS[name]) for name in _OTHERS}
DEFAULT_DICTIONARY = EN1

BY_LANGUAGE = {code: DICTIONARIES[f"{code}1"] for code in ("en", "es", "fr", "de")}
"""What a language's code means in a link that names no list. This never changes."""
