"""Results as the tables of a workbook."""

from collections.abc import Sequence

from hangman.teach.classes.markbook import Markbook
from hangman.teach.homework.gradebook import Attempt, WordRow
from hangman.translation import tr, tr_as

Sheets = dict[str, list[list[object]]]


def homework_sheets(
    attempts: Sequence[Attempt], missing: Sequence[str], words: Sequence[WordRow]
) -> Sheets:
    """Return a row for each pupil, with two columns for each word, and a row for each word."""
    head, outcomes = _head(), (tr("missed"), tr("got"))
    for row in words:
        head += [row.entry.word, tr("{word}: wrong guesses", word=row.entry.word)]
    pupils = [head]
    for attempt in attempts:
        cells, right, marks = _cells(attempt), attempt.hand_in.right, attempt.hand_in.marks
        for row in words if len(marks) == len(words) else ():
            cells += [outcomes[right[row.place]], marks[row.place].misses]
        pupils.append(cells)
    by_word: list[list[object]] = [[tr_as("column", "Word"), tr("Missed by"), tr("Wrong guesses")]]
    for pupil in missing:
        pupils.append([pupil])
    return {
        tr("Pupils"): pupils,
        tr("Words"): [*by_word, *([row.entry.word, row.missed_by, row.misses] for row in words)],
    }


def markbook_sheets(marks: Markbook) -> Sheets:
    """Return the markbook, and a row for every hand-in, even one that is nobody's yet."""
    titles = [f"{book.homework.title} ({book.homework.day})" for book in marks.books]
    grid: list[list[object]] = [[tr("Pupil"), tr("Average"), *titles]]
    for pupil, attempts in marks.rows.items():
        grid.append([pupil, marks.average(pupil), *(each and each.share for each in attempts)])
    grid.append([tr("Class average"), None, *(book.average for book in marks.books)])
    every = [
        [title, *_cells(attempt)]
        for title, book in zip(titles, marks.books, strict=True)
        for attempt in book.attempts
    ]
    return {tr("Markbook"): grid, tr("Hand-ins"): [[tr("Homework"), *_head()], *every]}


def _head() -> list[object]:
    """Name the columns that every hand-in has."""
    return [tr("Pupil"), tr("Date"), tr("Mark"), tr("Words got"), tr("Wrong guesses"), tr("Note")]


def _cells(attempt: Attempt) -> list[object]:
    """Fill those columns."""
    hand_in, note = attempt.hand_in, None if attempt.counts else tr("another try")
    misses = sum(mark.misses for mark in hand_in.marks)
    return [attempt.name, hand_in.day, attempt.share, attempt.score, misses, note]
