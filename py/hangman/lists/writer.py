"""Write lists that read back exactly, and tables. Neither holds a formula for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from hangman.lists.entries import Entry, ListError, tidy
from hangman.lists.reader import read
from hangman.lists.separators import quoted

# A longer list is written in the exact form at once, since trying the plain one takes a reading.
_MOST_PLAIN_ENTRIES = 2000
# Where a spreadsheet may start a cell, whichever separator it assumes, and then see a formula.
_FORMULA = re.compile(r'(?m)(?:^|(?<=[\t,;"]))(?= *[-+=@])')


def write(entries: Iterable[Entry], title: str = "") -> str:
    """Return the text of a list file, for tidy, playable and distinct entries.

    It is a word a line, with a tab before any clue, under a "# Title". Where the reader would take
    that for something else, such as "1. x" for a numbered "x", Anki's directives come first.
    """
    entries, title = tuple(entries), tidy(title)
    plain = _text([f"# {title}", ""] * bool(title), entries)
    with suppress(ListError):
        back = read(plain) if 0 < len(entries) <= _MOST_PLAIN_ENTRIES else None
        if not entries or (back and (back.entries, back.title, back.doubt) == (entries, title, "")):
            return plain
    return write_declared(entries, [f"#title:{title}"] * bool(title))


def write_declared(
    rows: Iterable[Iterable[str]], directives: list[str], columns: Sequence[str] = ("Word", "Clue")
) -> str:
    """Return the text of a list file under Anki's directives, so that Anki opens it too."""
    top = ["#separator:tab", "#columns:" + "\t".join(columns), *directives]
    return _text(top, (map(quoted, row) for row in rows))


def csv_table(rows: Iterable[Iterable[object]]) -> str:
    """Return CSV that a spreadsheet opens as UTF-8, with each string as one line of plain text."""
    table = io.StringIO()
    safe = ([_inert(tidy(c)) if isinstance(c, str) else c for c in row] for row in rows)
    csv.writer(table).writerows(safe)
    return "\ufeff" + table.getvalue()


def _text(top: list[str], rows: Iterable[Iterable[str]]) -> str:
    """Join the lines of a list file."""
    return _inert("\n".join([*top, *("\t".join(row).rstrip("\t") for row in rows), ""]))


def _inert(text: str) -> str:
    """Disarm formulas with a zero-width space, which nobody sees and the reader drops."""
    return _FORMULA.sub("\u200b", text)
