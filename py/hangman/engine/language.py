"""A language, as a value: its letters, how other characters fold into them, and its vowels."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from itertools import combinations, islice

from hangman.engine.letters import GAP, LATIN, LONGEST_WORD, cells
from hangman.translation import tr

_MOST_READINGS = 256


class Language:
    """Decides which letters have keys, and which characters count as each."""

    def __init__(
        self,
        code: str,
        *scripts: tuple[str, ...],
        vowels: str,
        folds: Mapping[str, str] | None = None,
        spelled_out: Mapping[str, str] | None = None,
        stand_ins: Mapping[str, str] | None = None,
    ) -> None:
        """Describe a language by its BCP 47 code.

        A script is its core alphabet, then groups of rarer letters. A character that is not one
        of these counts as its lower-case letter without accents, unless `folds` says otherwise.
        One that is `spelled_out` fills several slots. `stand_ins`, such as {"ß": "ss"}, match the
        two letters that a whole-word answer may write for one.
        """
        self.code = code
        self.scripts = scripts
        self.letters = frozenset("".join(group for script in scripts for group in script))
        self.vowels = frozenset(vowels)
        self._folds = folds or {}
        self._spelled_out = str.maketrans(dict(spelled_out or {}))
        self._stand_ins = stand_ins or {}
        self._capitals = {small: big for big, small in self._folds.items() if big in "Iİ"}
        self.is_ascii_plain = self.letters >= set(LATIN) and not any(map(str.isascii, self._folds))
        """Whether a-z are all letters with the usual capitals, so that they need no folding."""
        self._fold_character = lru_cache(maxsize=4096)(self._base_letter)

    def fold(self, spelling: str) -> str:
        """Return the key of a word: one character a slot, without capitals or idle accents."""
        if self.is_ascii_plain and spelling.isascii():
            return spelling.lower()
        return "".join(self._fold_character(cell[0]) for cell in self.cells(spelling))

    def cells(self, spelling: str) -> list[str]:
        """Split a word into what fills one slot each."""
        return cells(spelling.translate(self._spelled_out))

    def capital(self, letter: str) -> str:
        """Return a letter as a key shows it. The usual capitals of ß, ı and ð would mislead."""
        if letter in self._capitals:
            return self._capitals[letter]
        return letter if letter in "ßıð" else letter.upper()

    def small(self, cell: str) -> str:
        """Return what fills a slot as a small letter, with its accent. ς counts as σ."""
        return self._folds.get(cell[0], cell.lower()[0]).replace("ς", "σ")

    def readings(self, answer: str, size: int) -> list[str]:
        """Return each run of `size` letters that the letters of a whole-word answer may mean."""
        if not size <= len(answer) <= 2 * size:
            return []
        pairs = [
            (found.start(), letter)
            for letter, written in self._stand_ins.items()
            for found in re.finditer(written, answer)
        ]
        return [
            "".join(meant.get(n, c) for n, c in enumerate(answer) if n - 1 not in meant)
            for meant in map(dict, islice(combinations(pairs, len(answer) - size), _MOST_READINGS))
        ]

    def letters_of(self, spelling: str) -> str:
        """Reduce a word to its letters, so that "wifi" answers "Wi-Fi"."""
        return "".join(filter(self.letters.__contains__, self.fold(spelling)))

    def reveal(self, key: str, guessed: Container[str] = "") -> str:
        """Return the pattern that `key` shows once the letters in `guessed` are known."""
        return "".join(GAP if c in self.letters and c not in guessed else c for c in key)

    def why_unplayable(self, spelling: str) -> str | None:
        """Return the cause for an error message if a word cannot be a secret, or else None."""
        if len(spelling) > LONGEST_WORD:
            return tr("it is longer than {n} characters", n=LONGEST_WORD)
        if self.is_ascii_plain and spelling.isascii() and spelling.isalpha():
            return None
        key = self.fold(spelling)
        for character in key:
            category = unicodedata.category(character)
            if character == GAP:
                return tr("it has an underscore, which would look like a gap")
            if category.startswith("C") or category in ("Zl", "Zp") or character == "\ufffd":
                return tr("it has an unreadable character ({code})", code=f"U+{ord(character):04X}")
            # Modifier letters, such as the Hawaiian ʻokina, are shown like apostrophes.
            if character.isalpha() and character not in self.letters and category != "Lm":
                if self.code:
                    return tr("its language has no key for “{letter}”", letter=character)
                return tr(
                    "there is no key for “{letter}” (keys cover Latin, Greek and Cyrillic)",
                    letter=character,
                )
        return tr("it has no letters to guess") if self.letters.isdisjoint(key) else None

    def keys_for(self, letters: Iterable[str], *, has_every_group: bool = False) -> str:
        """Return the keys for words with these letters: each alphabet and rare group in use."""
        used, keys = set(letters), ""
        for core, *groups in self.scripts:
            if not used.isdisjoint(core + "".join(groups)):
                keys += core + "".join(g for g in groups if has_every_group or used & set(g))
        return keys or self.scripts[0][0]

    def _base_letter(self, character: str) -> str:
        """Return the letter that a character counts as, and any other character unchanged."""
        if character in self._folds or not character.isalpha():
            return self._folds.get(character, character)
        # Unicode sees й as an accented и, but it is a letter of its own to those who write it.
        if character.lower() in self.letters:
            return character.lower()
        parts = unicodedata.normalize("NFKD", character)
        base = "".join(part for part in parts if not unicodedata.combining(part)).casefold()
        base = base.removesuffix("·")  # The Catalan ŀ is an l with a dot after it.
        return base if base in self.letters else character


UNNAMED = Language(
    "",
    (LATIN, "ßæœøðþłđı", "əɛɔŋħŧɓɗƙƴʒ"),
    ("αβγδεζηθικλμνξοπρστυφχψω",),
    ("абвгдежзийклмнопрстуфхцчшщъыьэюя", "ґєіїўђјљњћџѕ", "әғқңөұүһҗ"),
    vowels="aeiou",
)
"""The language of a list or a secret that names none."""
