"""The daily word."""

from datetime import date
from itertools import count
from math import gcd

from hangman.engine import seeds
from hangman.engine.setup import fair_words
from hangman.engine.wordlist import WordList


def daily_word(words: WordList, day: date) -> str:
    """Return a date's word.

    Each day is a fixed stride on through the pool. The stride shares no factor with the pool's
    size, so no word comes again until all have come.
    """
    pool = fair_words(words.everyday)
    size = len(pool)
    stride = next(n for n in count(size * 382 // 1000) if gcd(n, size) == 1)
    word = pool[day.toordinal() * stride % size]
    if word in words.withdrawn:
        return seeds.draw(pool, words.withdrawn, "daily", day.isoformat())
    return word
