"""What reading a list gives, and the notes taken on the way."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hangman.lists.entries import Entry, tidy
from hangman.translation import deferred, tr

EVERY_COLUMN = -1
"""As `Columns.word`: every cell is a word, as in a grid."""
WHOLE_LINE = -2
"""As `Columns.word`: each line is one phrase, whatever punctuation it has."""

_LONGEST_EXCERPT = 100


class Skipped(NamedTuple):
    """A row that was left out. The reason completes "left out because"."""

    line: int
    text: str
    reason: str


class Decoding(NamedTuple):
    """One way to read a file's bytes, and some words that tell it from the others."""

    encoding: str
    sample: str


class Columns(NamedTuple):
    """Where the words and the clues are, counting from 0."""

    word: int
    clue: int | None


ONE_COLUMN = Columns(0, None)
WORD_THEN_CLUE = Columns(0, 1)
EVERY_CELL = Columns(EVERY_COLUMN, None)
PHRASES = Columns(WHOLE_LINE, None)

_DOUBTS = {
    WORD_THEN_CLUE: deferred(
        "Each line was read as a word and a clue, but it may be two words or one phrase."
    ),
    PHRASES: deferred(
        "Each line was kept whole, but it may be several words, or a word and a clue."
    ),
    EVERY_CELL: deferred(
        "Each line was read as several words, but it may be a phrase, or a word and a clue."
    ),
}


class Reading(NamedTuple):
    """A list as it was understood."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    title: str
    column_names: tuple[str, ...]
    """The header of each column, or else a cell from it; empty for a list of one column."""
    columns: Columns
    doubt: str
    """Why the user should check this reading; empty when it is clear or has been settled."""
    has_header: bool = False
    """Whether the first row below any title was taken for the names of the columns."""
    giveaways: tuple[int, ...] = ()
    """The places in `entries` of those whose clue contains the word."""
    encoding: str = ""
    """The code page that was detected, such as "Windows-1252"; empty for Unicode."""
    notice: str = ""
    """What to tell the user of a workbook's other sheets or hidden columns. It stops nothing."""
    encodings: tuple[Decoding, ...] = ()
    """The readings to choose from if the encoding is in doubt, starting with this one."""


@dataclass
class Notes:
    """All that the user is told besides the entries."""

    title: str = ""
    encoding: str = ""
    encodings: tuple[Decoding, ...] = ()
    notice: str = ""
    has_header: bool = False
    giveaways: list[int] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)

    def skip(self, line: int, text: str, reason: str) -> None:
        """Record a row that is left out."""
        self.skipped.append(Skipped(line, excerpt(text), reason))

    def doubt(self, cause: str, word: int | None = None) -> None:
        """Record an ambiguity in the columns and the one chosen, unless one is already known."""
        if word is not None:
            cause += " " + tr("The words were taken from column {column}.", column=word + 1)
        self.doubts.setdefault("columns", cause)

    def guess(self, columns: Columns) -> Columns:
        """Return one of the three readings of a line, recording that another may be right."""
        self.doubt(tr(_DOUBTS[columns]))
        return columns

    def query(self, line: int, text: str, template: str) -> None:
        """Record a doubt about a {line} and its {text}, unless an earlier line raised the same."""
        self.doubts.setdefault(template, template.format(line=line, text=excerpt(text)))


def excerpt(text: str) -> str:
    """Return text fit to quote in a message: on one line, and short."""
    return tidy(text[:_LONGEST_EXCERPT]) + "…" * (len(text) > _LONGEST_EXCERPT)
