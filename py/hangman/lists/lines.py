"""The lines of a list that are not blank, with their numbers, cut a little at a time."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, compress, count, repeat
from typing import NamedTuple

from hangman.lists.entries import MAX_ENTRIES, ListError
from hangman.lists.reading import Notes
from hangman.steps import Steps
from hangman.translation import number, tr

LONGEST_ROW = 10_000
STEP = 16_000
"""The characters handled between two reports of progress."""
LINE_COST = 40
"""What a line adds to a step besides its length."""
BATCH = STEP // LINE_COST
HIDDEN = "#hidden:"
"""What starts a row that its workbook hides."""

_SAMPLE_LINES = 100
_ROOM_FOR_HEADINGS = 100
_LINE_END = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
# Spreadsheets save an empty row as bare separators.
_BLANK = " \t,;\u200b\ufeff"


class Line(NamedTuple):
    """One line, numbered from 1."""

    number: int
    text: str


@dataclass
class Lines:
    """Many lines, as two flat lists, which the garbage collector need not look into."""

    numbers: list[int] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    def sample(self) -> list[Line]:
        """Return the first lines, from which the layout is worked out."""
        texts = [text[:LONGEST_ROW] for text in self.texts[:_SAMPLE_LINES]]
        within_a_step = sum(size < STEP for size in accumulate(map(len, texts), initial=0))
        return list(map(Line, self.numbers, texts[:within_a_step]))

    def pop(self) -> Line:
        """Remove the first line and return it."""
        return Line(self.numbers.pop(0), self.texts.pop(0))

    def add(self, numbers: Iterable[int], texts: list[str]) -> None:
        """Append those of `texts` that are not blank."""
        filled = list(map(str.strip, texts, repeat(_BLANK)))
        self.numbers += compress(numbers, filled)
        self.texts += compress(texts, filled)
        if len(self.texts) > MAX_ENTRIES + _ROOM_FOR_HEADINGS:
            raise too_many_entries()


def too_many_entries() -> ListError:
    """Return the error for a list past the limit."""
    message = tr("The list has more than {n} entries. Split it into parts.", n=number(MAX_ENTRIES))
    return ListError(message)


def split_lines(text: str, notes: Notes) -> Steps[Lines]:
    """Cut text at every kind of line end, and report the hidden rows."""
    lines, first = Lines(), 1
    for chunk in _chunks(text, _LINE_END):
        texts = chunk.replace("\xa0", " ").replace("\u202f", " ").splitlines()
        for place, row in enumerate(texts if HIDDEN in chunk else ()):
            if row.startswith(HIDDEN):
                notes.skip(first + place, row[len(HIDDEN) :], tr("it is hidden in the workbook"))
                texts[place] = ""
        lines.add(count(first), texts)
        first += len(texts)
        yield 0.0
    return lines


def split_further(
    lines: Lines, boundary: re.Pattern[str], split: Callable[[int, str], list[str]]
) -> Steps[Lines]:
    """Make each part of a line a line of its own. A long one is first cut at a `boundary`."""
    parts, work = Lines(), 0
    for line, text in zip(lines.numbers, lines.texts, strict=True):
        for chunk in _chunks(text, boundary):
            parts.add(repeat(line), [part.strip(" \t,;") for part in split(line, chunk or " ")])
            work += len(chunk) + LINE_COST
            if work > STEP:
                work = 0
                yield 0.0
    return parts


def _chunks(text: str, boundary: re.Pattern[str]) -> Iterator[str]:
    """Yield text in pieces of about a step, each of which ends with a `boundary`."""
    start = 0
    while found := boundary.search(text, start + STEP):
        yield text[start : found.end()]
        start = found.end()
    yield text[start:]
