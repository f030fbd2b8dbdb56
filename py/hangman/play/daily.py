"""The daily word."""

from datetime import date

from hangman.engine import seeds
from hangman.engine.setup import fair_words
from hangman.engine.wordlist import WordList


def daily_word(words: WordList, day: date) -> str:
    """Return a date's word. The days walk one shuffle, so none repeats until all have come."""
    pool = fair_words(words.everyday)
    word = seeds.shuffled(pool, "daily")[day.toordinal() % len(pool)]
    if word in words.withdrawn:
        return seeds.draw(pool, words.withdrawn, "daily", day.isoformat())
    return word
