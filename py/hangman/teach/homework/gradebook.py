"""The hand-ins of one piece of homework, set out by pupil and by word."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman.lists.entries import Entry
from hangman.steps import Steps
from hangman.teach.classes.roster import Matcher
from hangman.teach.homework.assignment import Homework
from hangman.teach.homework.handin import HandIn

PRACTICE_WORDS = 10


class Attempt(NamedTuple):
    """A hand-in, and whose it is."""

    key: str
    hand_in: HandIn
    pupil: str
    """The name in the class, or "" if there is no class or nobody in it fits."""
    score: int
    counts: bool = True
    """Only a pupil's first attempt does: by the second they have seen the words."""

    @property
    def name(self) -> str:
        """Return the name to show."""
        return self.pupil or self.hand_in.name

    @property
    def share(self) -> float:
        """Return the part of the words that were right."""
        return self.score / len(self.hand_in.marks)


class Gradebook(NamedTuple):
    """A piece of homework and its attempts."""

    homework: Homework
    attempts: list[Attempt]

    @property
    def counted(self) -> list[Attempt]:
        """Return the attempts that count."""
        return [attempt for attempt in self.attempts if attempt.counts]

    @property
    def by_pupil(self) -> dict[str, Attempt]:
        """Return the attempt that counts for each pupil of the class who has one."""
        return {attempt.pupil: attempt for attempt in self.counted if attempt.pupil}

    @property
    def average(self) -> float | None:
        """Return the mean share of words that were right, if anyone has handed in."""
        return mean([attempt.share for attempt in self.counted])


class WordRow(NamedTuple):
    """How the class did on one word."""

    place: int
    entry: Entry
    missed_by: int
    misses: int
    """The wrong guesses of all the pupils together."""


def mean(shares: Sequence[float]) -> float | None:
    """Return the mean, if there is one."""
    return sum(shares) / len(shares) if shares else None


def marked(homework: Homework, hand_ins: Mapping[str, HandIn], names: Matcher | None) -> Gradebook:
    """Give each hand-in to its pupil. Of two on one day, the weaker is taken to be the first.

    One from the other game gives way to any from this one.
    """
    is_spelling = homework.chosen.is_spelling
    attempts = [
        Attempt(key, each, names.pupil(each.name, key) if names else "", sum(each.right))
        for key, each in hand_ins.items()
    ]
    attempts.sort(key=lambda attempt: (attempt.hand_in.day, attempt.score))
    attempts.sort(key=lambda attempt: attempt.hand_in.is_spelling != is_spelling)
    seen = set()
    for place, attempt in enumerate(attempts):
        if attempt.pupil and attempt.pupil in seen:
            attempts[place] = attempt._replace(counts=False)
        seen.add(attempt.pupil)
    return Gradebook(homework, attempts)


def ranking(book: Gradebook, entries: Sequence[Entry]) -> Steps[list[WordRow]]:
    """Return the words from the hardest, by the attempts that have a mark for each."""
    whole = [each.hand_in for each in book.counted if len(each.hand_in.marks) == len(entries)]
    right, words = [hand_in.right for hand_in in whole], []
    for place, entry in enumerate(entries if whole else ()):
        missed_by = sum(not each[place] for each in right)
        misses = sum(hand_in.marks[place].misses for hand_in in whole)
        words.append(WordRow(place, entry, missed_by, misses))
        yield place / len(entries)
    return sorted(words, key=lambda row: (-row.missed_by, -row.misses))


def hardest(words: Sequence[WordRow]) -> list[Entry]:
    """Return the hardest of the words that someone missed, or else that cost any misses."""
    hard = [row for row in words if row.missed_by] or [row for row in words if row.misses]
    return [row.entry for row in hard[:PRACTICE_WORDS]]
