"""Look up what a word means in the shards under site/meanings/.

A shard has a line for each word with its initial letter: the word, then its senses, each after
a "|". A sense is written in one of three ways:

    n:a domestic fowl     the word's own sense; n, v, a or r is its part of speech
    vgo:change location   a sense of another headword, here "go"
    02>hen                the first and third senses on the line of "hen", in this shard
"""

from typing import NamedTuple

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


class Sense(NamedTuple):
    """One meaning. The headword differs from the word asked for if that is an inflection."""

    headword: str
    part_of_speech: str
    text: str


def shard_name(word: str) -> str | None:
    """Name the file that would hold `word`, or return None if no file could."""
    return f"meanings/{word[0].lower()}.txt" if word.isascii() and word.isalpha() else None


def senses(word: str, shard_text: str) -> list[Sense]:
    """Return up to three senses of `word`, commonest first; none if the shard lacks it."""
    if shard_name(word) is None:
        return []
    word = word.lower()
    found: list[Sense] = []
    for field in _fields(word, shard_text):
        if field[:1].isdigit():
            places, _, headword = field.partition(">")
            for place, lent in enumerate(_fields(headword, shard_text)):
                if str(place) in places:
                    found += _spelled_out(headword, lent)
        else:
            found += _spelled_out(word, field)
    return found


def _fields(word: str, shard_text: str) -> list[str]:
    """Find a word's line by searching, so that the rest of the shard is never parsed."""
    # The first line of a shard is its notice, so every word follows a line break.
    start = shard_text.find(f"\n{word}|")
    end = shard_text.find("\n", start + 1)
    # A line with no end was cut short, and half a definition is worse than none.
    return shard_text[start:end].strip().split("|")[1:] if 0 <= start < end else []


def _spelled_out(word: str, field: str) -> list[Sense]:
    """Read the one sense in a field of `word`'s line; a damaged field holds none."""
    label, _, text = field.partition(":")
    part = PARTS_OF_SPEECH.get(label[:1])
    return [Sense(label[1:] or word, part, text)] if part and text else []
