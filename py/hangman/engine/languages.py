"""The languages that a list can name: which of their letters have keys, and which are vowels."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from hangman.engine.alphabets import ALPHABETS
from hangman.engine.language import UNNAMED, Language
from hangman.engine.letters import LATIN

ENGLISH = "en"
OTHER = "und"
"""BCP 47's code for a language that is not known. It has the unnamed language's letters."""

NAMES = {ENGLISH: "English"} | {code: name for code, (name, _) in ALPHABETS.items()}

# Written letters that count as their base letter. Every other letter has a key of its own.
_WITHOUT_KEYS = {
    **{code: ALPHABETS[code][1] for code in ("fr", "it", "pt", "nl", "ca", "ga", "cy", "el")},
    "es": "áéíóúü",
    "sv": "àé",
    "fi": "šž",
    "nb": "àéóòô",
    "ru": "ё",
}
_FOLDS = {
    "tr": {"I": "ı", "İ": "i"},
    # Older Romanian files have a cedilla for the comma.
    "ro": {"ş": "ș", "Ş": "ș", "ţ": "ț", "Ţ": "ț"},
}
_SPELLED_OUT = {"fr": {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae"}}
# The "ue" of Mauer, Feuer and Quelle is no ü, though that of "geuebt" is. Read as one, it would
# turn an answer that is only too long, which costs nothing, into a wrong one.
_STAND_INS = {"de": {"ß": "ss", "ä": "ae", "ö": "oe", "ü": "(?<![aäeq])ue|(?<=ge)ue"}}
_VOWELS = "aeiouæøıαεηιουωаеиоуыэюяєі"
_MORE_VOWELS = {"cy": "wy", "bg": "ъ"} | dict.fromkeys(
    ("fr", "sv", "fi", "da", "nb", "is", "pl", "cs", "sk", "lt"), "y"
)
_WORDS_TO_A_LOAN = 10
_CLEAR_SIGN = 3


class LanguageError(ValueError):
    """A code that names none of the languages."""


def known_code(tag: str) -> str:
    """Reduce a BCP 47 tag such as "pt-BR" to one of our codes, or raise `LanguageError`."""
    code = tag.replace("_", "-").partition("-")[0].lower()
    code = "nb" if code == "no" else code
    if code not in (*NAMES, OTHER):
        raise LanguageError(
            f"There is no language “{tag}”. The codes are {' '.join(sorted(NAMES))}."
        )
    return code


@cache
def language_named(tag: str | None) -> Language:
    """Return a language by its tag. English plays as a list that names no language does."""
    code = known_code(tag or ENGLISH)
    if code not in ALPHABETS:
        return UNNAMED
    merged = _WITHOUT_KEYS.get(code, "")
    spelled_out = _SPELLED_OUT.get(code, {})
    core = "".join(
        letter
        for letter in ALPHABETS[code][1]
        if letter not in spelled_out and (letter not in merged or letter == _base(letter))
    )
    # Loan words need the rest of a to z. Their keys always show, or they would betray the word.
    borrowed = "".join(letter for letter in LATIN if letter not in core) if "a" in core else ""
    vowels = _VOWELS + _MORE_VOWELS.get(code, "")
    return Language(
        code,
        (core + borrowed,),
        vowels="".join(letter for letter in core if _base(letter) in vowels and letter != "й"),
        folds=_FOLDS.get(code),
        spelled_out=spelled_out,
        stand_ins=_STAND_INS.get(code),
    )


def is_written_in(codes: Iterable[str], text: str) -> bool:
    """Tell whether one of these languages writes every letter of a text, accents and all."""
    letters = _letters_in(text)
    return any(letters <= _written(code) for code in codes)


def likely_language(words: Sequence[str], usual: str = ENGLISH) -> str:
    """Return the code of the language that these words clearly show, or else the usual one.

    Every language borrows words with their accents, so it takes three of those. A letter that the
    usual language cannot play, or that only one language writes, counts for more.
    """
    spellings = list(map(_letters_in, words))
    best = max((usual, *NAMES), key=lambda code: sum(map(_written(code).issuperset, spellings)))
    foreign = _written(best) - _written(usual)
    telling = {
        letter
        for letter in foreign
        if _base(letter) not in _written(usual)
        or sum(letter in _written(code) for code in NAMES) == 1
    }
    # Among other words, one alone is still a loan.
    weight = _CLEAR_SIGN if len(words) < _CLEAR_SIGN else _CLEAR_SIGN - 1
    signs = sum(weight if letters & telling else bool(letters & foreign) for letters in spellings)
    return best if signs >= max(_CLEAR_SIGN, len(words) / _WORDS_TO_A_LOAN) else usual


@cache
def _written(code: str) -> frozenset[str]:
    """Return the small letters that a language is written with."""
    letters = ALPHABETS[code][1] if code in ALPHABETS else LATIN
    return frozenset(letters + LATIN * ("a" in letters))


def _letters_in(text: str) -> set[str]:
    """Return the letters of a text, as small ones."""
    return set(filter(str.islower, set(unicodedata.normalize("NFC", text.lower()))))


def _base(letter: str) -> str:
    """Return a letter without its accents, and ς as σ."""
    return unicodedata.normalize("NFD", letter)[0].casefold()
