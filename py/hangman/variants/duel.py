"""A cheater that plays on everyday words, with misses that give a casual player known odds."""

from hangman.engine.game import Game
from hangman.engine.wordlist import WordList
from hangman.variants.setup import Setup, start
from hangman.variants.topics import LEVELS

LENGTHS = (6, 7, 8)

# For each length: the misses at which the ordinary player of benchmarks/fairness.py wins about
# 70%, 40% and 10%. Links depend on these, so a released row never changes.
_MISSES = {
    ("en1", "smarty"): ((13, 11, 9), (9, 8, 6), (8, 7, 5)),
    ("en1", "nemesis"): ((13, 11, 10), (9, 8, 6), (8, 7, 5)),
    ("es1", "smarty"): ((7, 6, 4), (6, 5, 3), (5, 4, 3)),
    ("es1", "nemesis"): ((7, 6, 5), (7, 6, 5), (6, 5, 4)),
    ("fr1", "smarty"): ((9, 7, 5), (7, 6, 5), (6, 5, 4)),
    ("fr1", "nemesis"): ((9, 8, 7), (7, 6, 5), (6, 4, 3)),
    ("de1", "smarty"): ((10, 9, 7), (10, 9, 7), (8, 7, 5)),
    ("de1", "nemesis"): ((11, 9, 8), (11, 9, 7), (8, 7, 6)),
}

CHEATERS = tuple(dict.fromkeys(cheater for _, cheater in _MISSES))


def duel_misses(dictionary_id: str, cheater: str, length: int, level: str) -> int:
    """Return the misses that a level allows."""
    return _MISSES[dictionary_id, cheater][LENGTHS.index(length)][list(LEVELS).index(level)]


def duel_game(cheater: str, length: int, misses: int, seed: str, words: WordList) -> Game:
    """Start a cheater on a dictionary's everyday words."""
    return start(Setup(cheater, seed, length, misses), words.everyday)
