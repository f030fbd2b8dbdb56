"""Recognise the names that people give to columns."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto

from hangman.engine.language import UNNAMED
from hangman.engine.language_names import LANGUAGE_NAMES
from hangman.lists.decoration import GROUP, bare


class Kind(IntEnum):
    """What a column's name says that it holds, from the best source of clues to the worst."""

    CLUE = auto()
    WORD = auto()
    SIDE = auto()
    """A language, a subject or a side of a card, which may hold words or clues."""
    UNKNOWN = auto()
    TOPIC = auto()
    OTHER = auto()
    NUMBER = auto()
    GROUP = auto()
    """One list of several, such as "Week 2"."""


# Without accents or a plural s. Where a sheet has two clue columns, the earlier name wins.
_NAMES = {
    Kind.WORD: "word term vocabulary vocab spelling keyword headword answer phrase idiom entry "
    "expression mot terme palabra termino wort worter begriff vokabel parola palavra woord "
    "słowo slovo kelime sozcuk слово λεξη infinitive infinitif infinitiv infinitivo",
    Kind.CLUE: "clue hint definition def meaning translation question description explanation "
    "indice traduction pista definicion significado traduccion hinweis bedeutung ubersetzung "
    "uebersetzung definizione significato traduzione definicao dica traducao betekeni vertaling "
    "подсказка перевод значение определение переклад ορισμοσ znaczenie tłumaczenie vyznam anlam "
    "anlami anlamı",
    Kind.SIDE: "front back country capital state city name element symbol planet animal fact "
    "sound author event source target en eng de fr es pt nl pl ru tr zh ja ko th",
    Kind.TOPIC: "category topic theme synonym",
    Kind.NUMBER: "# no nr num number id index rank",
    Kind.OTHER: "speech po type level tag note example sentence unit week lesson grade difficulty "
    "frequency count length date pronunciation transcription phonetic ipa gender antonym image "
    "picture audio page class genre nature",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_RANKS = {name: rank for rank, name in enumerate(_KINDS)}


def name_in(cell: str) -> str:
    """Return the word that decides a name: "word" in "Spelling words (week 1)"."""
    name = UNNAMED.fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", bare(cell[:60]))).partition("(")[0]
    words: list[str] = re.findall(r"[^\W\d_]+|#", name)
    is_phrase = words[1:] and words[0] in ("a", "an", "the", "to")
    words = ["example"] if {"ex", "example", "sentence"} & set(words[:-1]) else words
    return "" if is_phrase or not 0 < len(words) <= 3 else words[-1]


def kind_of(cell: str) -> Kind:
    """Say what a column with this name would hold."""
    if GROUP.fullmatch(cell.strip()):
        return Kind.GROUP
    name = name_in(cell)
    other = Kind.SIDE if name in LANGUAGE_NAMES else Kind.UNKNOWN
    return _KINDS.get(name) or _KINDS.get(name.removesuffix("s"), other)


def are_names(cells: Sequence[str], below: Sequence[str]) -> bool:
    """Tell whether a row names columns, in a way that a word and its clue would not."""
    kinds = [kind for kind in map(kind_of, cells) if kind is not Kind.UNKNOWN]
    # "Japan, Japanese" names one language twice, and a list of languages has such a next row.
    sides = {LANGUAGE_NAMES.get(name_in(c), c) for c in cells if kind_of(c) is Kind.SIDE}
    has_sides = len(sides) > 1 and set(map(kind_of, below)) != {Kind.SIDE}
    if below and (has_sides or {Kind.WORD, Kind.CLUE} <= set(kinds)):
        return True
    is_varied = len(set(kinds)) > 1 and min(kinds) <= Kind.SIDE
    return 2 * len(kinds) >= len(cells) and (is_varied or kinds.count(Kind.GROUP) > 1)


def rank_of(cell: str) -> int:
    """Order the names of one kind, the likeliest first: "Meaning" before "Other meaning"."""
    return _RANKS.get(name_in(cell).removesuffix("s"), 0) + len(_RANKS) * (not cell.isalpha())
