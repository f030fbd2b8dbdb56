"""Read WordNet 3.0's database files, whose format is in the manual page wndb(5)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# Each part of speech, with the name that WordNet gives its files.
PARTS = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_PART_OF_KEY = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# Regular inflections, as (ending, what the headword has in its place).
_S = [("s", ""), ("ies", "y")] + [(end + "es", end) for end in ("s", "x", "z", "ch", "sh", "o")]
_ENDINGS = {
    "noun": [*_S, ("men", "man")],
    "verb": [*_S, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "adjective": [
        ("er", "e"),
        ("er", ""),
        ("ier", "y"),
        ("est", "e"),
        ("est", ""),
        ("iest", "y"),
    ],
    "adverb": [],
}


class Synset(NamedTuple):
    """One meaning, and the words that share it."""

    words: tuple[str, ...]
    definition: str
    usages: frozenset[str]  # such as "slang" or "ethnic_slur"


class WordNet:
    """The meanings of lower-case headwords, and the way from an inflection to its headword."""

    def __init__(self, folder: Path) -> None:
        """Load the database in `folder`."""
        synsets = {part: _read_synsets(folder / f"data.{name}") for part, name in PARTS.items()}
        self._irregular = {
            part: _read_irregular(folder / f"{name}.exc") for part, name in PARTS.items()
        }
        self._senses: dict[tuple[str, str], dict[int, Synset]] = defaultdict(dict)
        for line in _lines(folder / "index.sense"):
            key, offset, number, _ = line.split()
            headword, _, code = key.partition("%")
            part = _PART_OF_KEY[code[0]]
            synset = synsets[part][offset]
            # The index is all lower case; only the synset tells Turkey from turkey.
            if headword in synset.words:
                self._senses[headword, part][int(number)] = synset

    def senses(self, headword: str, part: str) -> list[Synset]:
        """Return a headword's meanings in WordNet's order, without those that are names."""
        return [synset for _, synset in sorted(self._senses.get((headword, part), {}).items())]

    def headwords(self, word: str, part: str) -> list[str]:
        """Return the other words of which `word` is an inflection in one part of speech."""
        if word in self._irregular[part]:
            bases = self._irregular[part][word]
            return [base for base in bases if base != word and self.senses(base, part)]
        if word.endswith("ss"):
            return []
        bases = [word.removesuffix(end) + put for end, put in _ENDINGS[part] if word.endswith(end)]
        # The first that exists is the right one: "hoped" is from "hope", never "hop".
        return [base for base in bases if len(base) > 1 and self.senses(base, part)][:1]


def _lines(path: Path) -> Iterator[str]:
    """Yield a file's lines, without the indented licence at its top."""
    return (line for line in path.read_text("ascii").splitlines() if not line.startswith(" "))


def _read_irregular(path: Path) -> dict[str, list[str]]:
    """Map each irregular form to its headwords."""
    return {form: bases for form, *bases in map(str.split, _lines(path))}


def _read_synsets(path: Path) -> dict[str, Synset]:
    """Map the offset of each synset in a data file to the synset."""
    synsets = {}
    for line in _lines(path):
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *rest = head.split()
        # An adjective may carry a mark of where it stands, as in "galore(ip)".
        words = tuple(word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2])
        usages = frozenset(re.findall(r";u (\d{8})", head))
        synsets[offset] = Synset(words, gloss.partition('"')[0], usages)
    return synsets
