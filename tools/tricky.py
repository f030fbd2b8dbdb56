"""Measure how hard the Tricky words are to guess, and how well known. See docs/packs.md."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).parents[1] / "py"))

from hangman.engine.letters import LATIN
from hangman.engine.shipped import DICTIONARIES, Dictionary
from hangman.variants.topics import read_topics

SITE = Path(__file__).parents[1] / "site"


def keys_of(dictionary: Dictionary, words: Iterable[str]) -> list[str]:
    """Reduce words to the letters that must be guessed."""
    return [*map(dictionary.language.letters_of, words)]


def listed(name: str) -> list[str]:
    """Return the words of a dictionary's file."""
    return (SITE / name).read_text("utf-8").split()


def clued(name: str) -> list[str]:
    """Return the words of a file in the topics' format."""
    return [entry.word for entry in read_topics((SITE / name).read_text("utf-8"))]


def letter_order(dictionary: Dictionary) -> list[str]:
    """Rank the letters by how many everyday words hold them."""
    everyday = keys_of(dictionary, listed(dictionary.everyday_file))
    counts = Counter(letter for key in everyday for letter in set(key))
    return sorted({*counts, *LATIN}, key=lambda letter: (-counts[letter], letter))


def misses_in_order(key: str, order: list[str]) -> int:
    """Count the misses of a player who tries the letters in one order, whatever the board shows."""
    return max(map(order.index, key)) + 1 - len(set(key))


def misses_by_list(keys: set[str], order: list[str], misses: int = 0) -> Iterator[tuple[str, int]]:
    """Yield each word's misses for a player who tries the letter that most possible words hold.

    `keys` are the possible words, all of one length, and `order` the letters not yet tried.
    """
    if len(keys) == 1:
        yield next(iter(keys)), misses
        return
    counts = Counter(letter for key in keys for letter in set(key))
    guess = max(order, key=counts.__getitem__)
    families = defaultdict(set)
    for key in keys:
        families[tuple(letter == guess for letter in key)].add(key)
    rest = [letter for letter in order if letter != guess]
    for places, family in families.items():
        yield from misses_by_list(family, rest, misses + (not any(places)))


def measured(dictionary: Dictionary, words: list[str]) -> list[tuple[int, int]]:
    """Return both players' misses on each word. The second knows the dictionary and these."""
    order, keys = letter_order(dictionary), keys_of(dictionary, words)
    known = {*keys, *keys_of(dictionary, listed(dictionary.words_file))}
    by_list: dict[str, int] = {}
    for length in set(map(len, keys)):
        by_list.update(misses_by_list({key for key in known if len(key) == length}, order))
    return [(misses_in_order(key, order), by_list[key]) for key in keys]


def main() -> None:
    """Print a row of figures for each language's Tricky words, and one for its topics."""
    from wordfreq import zipf_frequency  # type: ignore[import-not-found]

    print("file, words, misses in order (mean, least), by list (mean, least), Zipf (mean, least)")
    for each in DICTIONARIES.values():
        for name in (f"packs/tricky-{each.id}.txt", each.topics_file):
            words = clued(name)
            zipfs = [zipf_frequency(word, each.code) for word in words]
            columns = (*zip(*measured(each, words), strict=True), zipfs)
            print(name, len(words), *(f"{mean(c):.1f} {min(c)}" for c in columns), sep="\t")


if __name__ == "__main__":
    main()
