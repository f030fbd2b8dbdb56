"""A list's hand-ins, set out by pupil and by word."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman.lists.entries import Entry
from hangman.steps import Steps
from hangman.teach.homework.handin import HandIn

PRACTICE_WORDS = 10


class WordRow(NamedTuple):
    """How the class did on one word."""

    place: int
    entry: Entry
    missed_by: int
    misses: int
    """The wrong guesses of all the pupils together."""


class Gradebook(NamedTuple):
    """The pupils by name, each under their key in storage, and the words from the hardest."""

    pupils: list[tuple[str, HandIn]]
    words: list[WordRow]

    @property
    def practice(self) -> list[Entry]:
        """Return the hardest of the words that someone missed, or else that cost any misses."""
        missed = [row for row in self.words if row.missed_by]
        hard = missed or [row for row in self.words if row.misses]
        return [row.entry for row in hard[:PRACTICE_WORDS]]


def marking(hand_ins: Mapping[str, HandIn], entries: Sequence[Entry]) -> Steps[Gradebook]:
    """Add up the hand-ins that have a mark for each of these entries."""
    whole = [pair for pair in hand_ins.items() if len(pair[1].marks) == len(entries)]
    pupils = sorted(whole, key=lambda pair: (pair[1].name.casefold(), pair[1].day))
    words = []
    for place, entry in enumerate(entries if pupils else ()):
        marks = [hand_in.marks[place] for _, hand_in in pupils]
        missed_by, misses = sum(not got for got, _ in marks), sum(n for _, n in marks)
        words.append(WordRow(place, entry, missed_by, misses))
        yield place / len(entries)
    return Gradebook(pupils, sorted(words, key=lambda row: (-row.missed_by, -row.misses)))
