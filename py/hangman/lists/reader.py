"""Read a word list in whatever form it was typed or saved."""

import os
from collections.abc import Generator
from typing import NamedTuple

from hangman.engine.letters import why_unplayable
from hangman.lists.entries import Entry, ListError, tidy


class Skipped(NamedTuple):
    """A row that was left out."""

    line: int
    text: str
    reason: str


class Columns(NamedTuple):
    """Where the words and the clues are, counting from 0."""

    word: int
    clue: int | None


class Reading(NamedTuple):
    """A list as it was understood."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    title: str
    column_names: tuple[str, ...]
    columns: Columns
    doubt: str


def reading_steps(
    source: bytes | str, columns: Columns | None = None
) -> Generator[float, None, Reading]:
    """Read a list, yielding the fraction done."""
    text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
    lines = text.splitlines()
    entries, skipped = [], []
    for number, line in enumerate(text.split() if len(lines) == 1 else lines, 1):
        word, _, clue = map(tidy, line.partition("\t"))
        if not (reason := why_unplayable(word)):
            entries.append(Entry(word, clue))
        elif word:
            skipped.append(Skipped(number, word, reason))
    if not entries:
        raise ListError("The list has no words.")
    yield 1.0
    return Reading(tuple(entries), tuple(skipped), "", (), Columns(0, None), "")


def read(source: bytes | str, columns: Columns | None = None) -> Reading:
    """Read a list in one go."""
    steps = reading_steps(source, columns)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            reading: Reading = done.value
            return reading


def read_file(path: str | os.PathLike[str], columns: Columns | None = None) -> Reading:
    """Read the list in a file."""
    with open(path, "rb") as file:  # noqa: PTH123
        return read(file.read(), columns)
