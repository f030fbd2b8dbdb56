"""Word lists on disk. The browser fetches its lists instead, and never runs this module."""

import os
from functools import cache
from pathlib import Path

from hangman.engine.languages import LanguageError, known_code, language_named
from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.engine.wordlist import WordList
from hangman.lists.reader import read_file
from hangman.variants.starter import STARTER_FILE, StarterEntry, read_starter
from hangman.variants.topics import TopicEntry, read_topics

_PACKAGE = Path(__file__).parent


def dictionary_of(language: str) -> Dictionary:
    """Return the dictionary that is shipped for a language, or raise `LanguageError`."""
    if (code := known_code(language)) not in BY_LANGUAGE:
        shipped = ", ".join(BY_LANGUAGE)
        raise LanguageError(f"Words come only in {shipped}. For “{language}”, give your own list.")
    return BY_LANGUAGE[code]


@cache
def read_shipped(dictionary: Dictionary) -> WordList:
    """Read a shipped dictionary."""
    return dictionary.word_list(_text(dictionary.words_file), _text(dictionary.everyday_file))


@cache
def read_shipped_topics(dictionary: Dictionary, name: str = "") -> tuple[TopicEntry, ...]:
    """Read the topics that go with a shipped dictionary, or those of another of its files."""
    return read_topics(_text(name or dictionary.topics_file))


def read_shipped_starter() -> tuple[StarterEntry, ...]:
    """Read the Starter pack."""
    return read_starter(_text(STARTER_FILE))


def read_words(
    path: str | os.PathLike[str], language: str | None, encoding: str | None = None
) -> WordList:
    """Read the words of a user's file, in any form that the list reader knows."""
    entries = read_file(path, language=language, encoding=encoding).entries
    return WordList((entry.word for entry in entries), language=language_named(language))


def _text(name: str) -> str:
    """Read a data file from the installed package, or from site/ in a checkout."""
    installed = _PACKAGE / "_words"
    folder = installed if installed.is_dir() else _PACKAGE.parents[1] / "site"
    return (folder / name).read_text("utf-8")
