"""Word lists on disk. The browser fetches its lists instead, and never runs this module."""

import os
from functools import cache
from pathlib import Path

from hangman.engine.shipped import shipped_list
from hangman.engine.wordlist import WordList
from hangman.lists.reader import read_file

_PACKAGE = Path(__file__).parent


@cache
def read_shipped() -> WordList:
    """Read the shipped list from the installed package, or from site/ in a checkout."""
    installed = _PACKAGE / "_words"
    folder = installed if installed.is_dir() else _PACKAGE.parents[1] / "site"
    words, everyday = (folder / name for name in ("words.txt", "everyday.txt"))
    return shipped_list(words.read_text("ascii"), everyday.read_text("ascii"))


def read_words(path: str | os.PathLike[str]) -> WordList:
    """Read the words of a user's file, in any form that the list reader knows."""
    return WordList(entry.word for entry in read_file(path).entries)
