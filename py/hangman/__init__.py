"""Hangman, with honest and cheating opponents.

>>> import hangman
>>> game = hangman.new_game("classic", hangman.load_words(), secret="tact")
>>> game.guess("t").guess("a").pattern
'ta_t'
"""

import os
from collections.abc import Iterable

from hangman.engine.game import Game, Status
from hangman.engine.languages import ENGLISH, LanguageError
from hangman.engine.wordlist import WordList
from hangman.files import (
    dictionary_of,
    read_shipped,
    read_shipped_starter,
    read_shipped_topics,
    read_words,
)
from hangman.strategy.coach import Advice, advise
from hangman.variants.setup import Setup, SetupError, start
from hangman.variants.starter import StarterEntry
from hangman.variants.topics import TOPICS, TRICKY, TopicEntry

__all__ = [
    "Advice",
    "Game",
    "LanguageError",
    "SetupError",
    "StarterEntry",
    "Status",
    "TopicEntry",
    "WordList",
    "advice",
    "best_letter",
    "load_words",
    "new_game",
    "starter_words",
    "topics",
]


def load_words(
    path: str | os.PathLike[str] | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """Return a shipped dictionary, or the words of the file at `path`.

    `language` is a BCP 47 code, and games on the list follow that language's letters. `encoding`
    is needed only for a file whose own is in doubt.
    """
    if path is None:
        return read_shipped(dictionary_of(language or ENGLISH))
    return read_words(path, language, encoding)


def topics(language: str = ENGLISH) -> dict[str, list[TopicEntry]]:
    """Return each topic's entries, which have a `word`, a `clue` and perhaps a `picture`."""
    dictionary = dictionary_of(language)
    listed = read_shipped_topics(dictionary) + read_shipped_topics(
        dictionary, dictionary.tricky_file
    )
    entries = [entry for entry in listed if entry.word not in dictionary.withdrawn]
    return {topic: [e for e in entries if e.topic == topic] for topic in (*TOPICS, TRICKY)}


def starter_words() -> list[StarterEntry]:
    """Return the Starter pack. An entry has a `theme`, a `level`, a `picture` and its `words`."""
    return [*read_shipped_starter()]


def new_game(
    game: str = "hints",
    words: Iterable[str] | None = None,
    *,
    length: int | None = None,
    misses: int | None = None,
    seed: str | int | None = None,
    secret: str | None = None,
    pool: str = "everyday",
) -> Game:
    """Start a game. The settings mean what they do in a link; bad ones raise `SetupError`."""
    if isinstance(words, str):
        raise TypeError("words must be a list of words; to read a file, use load_words(path)")
    words = load_words() if words is None else WordList.of(words)
    seed = os.urandom(5).hex() if seed is None else str(seed)
    return start(Setup(game, seed, length, misses, pool, secret), words)


def advice(game: Game) -> Advice:
    """Return the coach's `letter` and its `chance`, worked out from what the player can know."""
    return advise(game)


def best_letter(game: Game) -> str:
    """Return the coach's letter."""
    return advise(game).letter
