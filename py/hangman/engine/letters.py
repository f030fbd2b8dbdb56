"""What counts as a letter, and how a written word becomes something to guess.

A word has a *spelling* ("Café"), which players see, and a *key* ("cafe"), which the rules
compare. A *pattern* is either one with gaps for the letters not yet found ("_a_e").
"""

import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

GAP = "_"
LONGEST_WORD = 80
LATIN = "abcdefghijklmnopqrstuvwxyz"

# Each script is its core alphabet, then groups of rarer letters. Keys are offered a whole group
# at a time, so that no key betrays a letter of the word.
SCRIPTS = (
    (LATIN, "ßæœøðþłđı", "əɛɔŋħŧɓɗƙƴʒ"),
    ("αβγδεζηθικλμνξοπρστυφχψω",),
    ("абвгдежзийклмнопрстуфхцчшщъыьэюя", "ґєіїўђјљњћџѕ", "әғқңөұүһҗ"),
)
LETTERS = frozenset("".join(group for script in SCRIPTS for group in script))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    """Return a letter's lower-case base letter, and any other character unchanged."""
    if not character.isalpha():
        return character
    # Unicode sees й as an accented и, but it is a letter of its own to those who write it.
    if character.lower() in LETTERS:
        return character.lower()
    parts = unicodedata.normalize("NFKD", character)
    base = "".join(part for part in parts if not unicodedata.combining(part)).casefold()
    return base if base in LETTERS else character


def cells(spelling: str) -> list[str]:
    """Split a word into what fills one slot each: a character with its combining marks."""
    found: list[str] = []
    for character in unicodedata.normalize("NFC", spelling):
        if found and unicodedata.category(character).startswith("M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def fold(spelling: str) -> str:
    """Return the key of a word: one character a slot, without capitals or accents."""
    if spelling.isascii():
        return spelling.lower()
    return "".join(_fold_character(cell[0]) for cell in cells(spelling))


def reveal(key: str, guessed: Container[str] = "") -> str:
    """Return the pattern that `key` shows once the letters in `guessed` are known."""
    return "".join(GAP if c in LETTERS and c not in guessed else c for c in key)


def why_unplayable(spelling: str) -> str | None:
    """Say why a word or phrase cannot be a secret, or return None if it can."""
    if len(spelling) > LONGEST_WORD:
        return f"it is longer than {LONGEST_WORD} characters"
    if spelling.isascii() and spelling.isalpha():
        return None
    key = fold(spelling)
    for character in key:
        category = unicodedata.category(character)
        if character == GAP:
            return "it has an underscore, which would look like a gap"
        if category.startswith("C") or category in ("Zl", "Zp") or character == "\ufffd":
            return f"it has an unreadable character (U+{ord(character):04X})"
        # Modifier letters, such as the Hawaiian ʻokina, are shown like apostrophes.
        if character.isalpha() and character not in LETTERS and category != "Lm":
            return f"there is no key for “{character}” (keys cover Latin, Greek and Cyrillic)"
    return "it has no letters to guess" if LETTERS.isdisjoint(key) else None


def keys_for(letters: Iterable[str], also_in_list: Iterable[str] = "") -> str:
    """Return the keys to offer for a word with these letters.

    Rare letters anywhere in the word's list bring their group too, so that the keyboard does
    not single out the one word that has them.
    """
    used = set(letters)
    nearby = used.union(also_in_list)
    keys = ""
    for core, *groups in SCRIPTS:
        if not used.isdisjoint(core + "".join(groups)):
            keys += core + "".join(group for group in groups if not nearby.isdisjoint(group))
    return keys or LATIN
