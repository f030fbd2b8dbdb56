"""A class's marks across its homework, and the words that a pupil keeps missing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hangman.lists.entries import Entry
from hangman.steps import Steps
from hangman.storage.library import Library
from hangman.teach.homework.gradebook import Attempt, Gradebook, mean

MOST_TO_PRACTISE = 20


class Markbook:
    """Pupils down, and homework across from the earliest."""

    def __init__(self, pupils: Sequence[str], books: Sequence[Gradebook]) -> None:
        """Take each pupil's attempt at each piece of homework, or None."""
        self.books, columns = books, [book.by_pupil for book in books]
        self.rows: dict[str, list[Attempt | None]] = {
            pupil: [column.get(pupil) for column in columns] for pupil in pupils
        }

    def average(self, pupil: str) -> float | None:
        """Return the mean of what a pupil has handed in."""
        return mean([attempt.share for attempt in self.rows[pupil] if attempt])


class Trouble(NamedTuple):
    """A word that a pupil missed when they last met it."""

    entry: Entry
    times: int
    language: str
    is_spelling: bool


def troubling(library: Library, marks: Markbook, pupil: str) -> Steps[list[Trouble]]:
    """Return the words that a pupil still misses: the most often, then the latest, first.

    Guessing a word does not show that they can spell it, so the two games are kept apart.
    """
    times = Counter[tuple[str, str, bool]]()
    troubles: dict[tuple[str, str, bool], Trouble] = {}
    for hand_in in (attempt.hand_in for attempt in marks.rows[pupil] if attempt):
        own = yield from library.opening(hand_in.list_id)
        if not own or len(own.entries) != len(hand_in.marks):
            continue
        for entry, is_right in zip(own.entries, hand_in.right, strict=True):
            word = (entry.word.casefold(), own.language, hand_in.is_spelling)
            troubles.pop(word, None)
            if not is_right:
                times[word] += 1
                troubles[word] = Trouble(entry, times[word], own.language, hand_in.is_spelling)
    return sorted(troubles.values(), key=lambda trouble: trouble.times)[::-1]


def rounds_of(troubles: Sequence[Trouble]) -> list[list[Trouble]]:
    """Share troubles out into rounds of practice, each in one language and of one game."""
    rounds: dict[tuple[str, bool], list[Trouble]] = {}
    for trouble in troubles:
        rounds.setdefault((trouble.language, trouble.is_spelling), []).append(trouble)
    return [each[:MOST_TO_PRACTISE] for each in rounds.values()]
