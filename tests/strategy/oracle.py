"""Slow, plain searches that share no code and no pruning with the ones under test."""

from collections import defaultdict
from functools import cache


def split(words, letter):
    families = defaultdict(list)
    for word in words:
        families[tuple(c == letter for c in word)].append(word)
    return [(letter not in family[0], frozenset(family)) for family in families.values()]


def minimax(words):
    """Try every letter and every answer."""

    @cache
    def value(words):
        splits = (split(words, letter) for letter in set("".join(words)))
        worst = (max(miss + value(family) for miss, family in s) for s in splits if len(s) > 1)
        return min(worst, default=0)

    return value(frozenset(words))


def can_win(words, misses):
    """Tell whether `misses` misses always suffice. Quick enough for a few dozen real words."""
    bits = {word: 1 << index for index, word in enumerate(words)}
    splits = [
        sorted(((miss, sum(map(bits.get, family))) for miss, family in s), reverse=True)
        for s in (split(words, letter) for letter in sorted(set("".join(words))))
    ]

    @cache
    def wins(mask, misses):
        if misses < 0 or mask.bit_count() <= misses + 1:
            return misses >= 0
        for families in splits:
            for miss, family in families:
                part = family & mask
                if part == mask or (part and not wins(part, misses - miss)):
                    break
            else:
                return True
        return False

    return wins(sum(bits.values()), misses)
