"""Choose the words of words.txt and everyday.txt."""

import re
from pathlib import Path

from tools.words.labels import labelled
from tools.words.wordnet import PARTS, WordNet

# SCOWL sorts words into levels, the commonest in the lowest.
_COMMON_LEVELS = (10, 20)
_ALL_LEVELS = (*_COMMON_LEVELS, 35, 40, 50)
_LONGEST_COMMON_WORD = 10


def scowl_words(folder: Path, levels: tuple[int, ...] = _ALL_LEVELS) -> set[str]:
    """Return SCOWL's American English words of three or more letters, all in a-z."""
    files = (folder / f"{kind}-words.{n}" for kind in ("english", "american") for n in levels)
    entries = (entry for file in files for entry in file.read_text("latin-1").split())
    return {entry for entry in entries if re.fullmatch("[a-z]{3,}", entry)}


def all_words(scowl: Path) -> set[str]:
    """Return the words of words.txt."""
    return scowl_words(scowl) - labelled("excluded") - labelled("not-words")


def common_headwords(scowl: Path, wordnet: WordNet) -> set[str]:
    """Return the first draft of everyday.txt: common words that are not made from another."""
    return {
        word
        for word in scowl_words(scowl, _COMMON_LEVELS) & all_words(scowl)
        if len(word) <= _LONGEST_COMMON_WORD
        and not word.endswith(("ed", "ing", "ly"))
        and not any(wordnet.headwords(word, part) for part in PARTS)
    }


def everyday_words(scowl: Path, wordnet: WordNet) -> set[str]:
    """Return the words of everyday.txt."""
    draft = common_headwords(scowl, wordnet)
    return (draft - labelled("everyday-removed")) | labelled("everyday-added")
