"""Read a word list in whatever form it was typed or saved.

The text is cut into lines; directives, title and header come off the top; the first lines settle
the layout; then each row becomes an entry or is reported. Where two readings fit, the likelier is
returned with a `doubt`, which the user settles by giving the columns or the encoding.
"""

import os
from operator import attrgetter
from typing import TypedDict, Unpack

from hangman.engine.languages import language_named
from hangman.lists.collector import Collector
from hangman.lists.decoding import decoding
from hangman.lists.directives import take_directives
from hangman.lists.entries import MAX_BYTES, ListError
from hangman.lists.layout import column_names, with_columns
from hangman.lists.lines import split_lines
from hangman.lists.preface import take_preface
from hangman.lists.reading import (
    EVERY_CELL,
    EVERY_COLUMN,
    ONE_COLUMN,
    WHOLE_LINE,
    WORD_THEN_CLUE,
    Columns,
    Notes,
    Reading,
    Skipped,
)
from hangman.lists.runs import one_entry_a_line, one_word_a_line
from hangman.steps import Steps, finish
from hangman.translation import deferred, tr

__all__ = ["AmbiguousListError", "Options", "read", "read_file", "reading_steps"]
__all__ += ["EVERY_COLUMN", "WHOLE_LINE", "Columns", "Reading", "Skipped"]

_MANY_HEADINGS = deferred(
    "Many lines, such as “{text}”, were taken for headings. "
    "If they are the words, put each on one line with its clue."
)


class Options(TypedDict, total=False):
    """What the user may say of a list, besides its columns. None is the same as not saying."""

    header: bool | None
    """Whether the first row below any title names the columns."""
    language: str | None
    """A BCP 47 code, which decides what can be played."""
    encoding: str | None
    """The encoding of a text file, by any name that Python knows."""


class AmbiguousListError(ListError):
    """A file that can be read in more than one way. Its columns or encoding settle it."""

    def __init__(self, reading: Reading) -> None:
        """Keep the likeliest reading, whose doubt is the message."""
        choices = "; ".join(f"{name} reads “{sample}”" for name, sample in reading.encodings)
        advice = f" Give the right encoding: {choices}." if choices else ""
        super().__init__(reading.doubt + advice)
        self.reading = reading


def reading_steps(
    source: bytes | str, columns: Columns | None = None, **options: Unpack[Options]
) -> Steps[Reading]:
    """Read a list, yielding the fraction done every few milliseconds. Raises `ListError`.

    Passing a reading's own `columns` confirms them: the entries are the same and their doubt goes.
    """
    notes, language = Notes(), language_named(options.get("language"))
    text = yield from decoding(source, notes, options.get("encoding"), language.code)
    lines = yield from split_lines(text, notes)
    layout = take_directives(lines, notes)._replace(language=language)
    layout = take_preface(lines, layout, options.get("header"), notes)
    yield 0.0
    if not (layout.is_literal or notes.has_header):
        lines = yield from one_entry_a_line(lines, columns, notes)
    layout = with_columns(lines.sample(), layout, notes)
    # A plain run of words is one column, however many of them a line has.
    is_run = layout.columns == EVERY_CELL and "columns" not in notes.doubts
    names = () if is_run else column_names(lines.sample(), layout)
    chosen = _choose(layout.columns, columns, len(names))
    # Tables side by side are read alike, unless the user picks a column beyond the first.
    is_beyond = chosen.word < 0 or max(chosen.word, chosen.clue or 0) >= [*layout.starts, 0][1]
    layout = layout._replace(columns=chosen, starts=(0,) if is_beyond else layout.starts)
    if chosen == EVERY_CELL:
        lines = yield from one_word_a_line(lines, layout, notes)
    if chosen.word < 0:
        layout = layout._replace(separator=None, width=0, columns=ONE_COLUMN, is_lenient=False)
    entries = yield from Collector(lines, layout, notes).collect()
    skipped = tuple(sorted(notes.skipped, key=attrgetter("line")))
    headings = [row for row in skipped if row.reason == tr("it is a heading")]
    if len(headings) >= max(len(entries) - 1, 2):
        notes.query(*headings[0][:2], tr(_MANY_HEADINGS))
    doubt = "" if columns else " ".join(notes.doubts.values())
    if notes.encodings:  # Other letters may give other columns, so this comes first.
        doubt = tr("The letters in this file can be read in more than one way.")
    if not entries and not notes.encodings:
        raise _no_words(skipped)
    if not names:
        # The first clue may come long after the lines that settled the layout.
        names = tuple(next(filter(attrgetter("clue"), entries), ()))
        chosen = WORD_THEN_CLUE if names else ONE_COLUMN
    facts = notes.has_header, tuple(notes.giveaways), notes.encoding, notes.notice
    reading = Reading(entries, skipped, notes.title, names, chosen, doubt, *facts, notes.encodings)
    if not entries:
        raise AmbiguousListError(reading)
    return reading


def read(
    source: bytes | str, columns: Columns | None = None, **options: Unpack[Options]
) -> Reading:
    """Read a list in one go."""
    return finish(reading_steps(source, columns, **options))


def read_file(
    path: str | os.PathLike[str], columns: Columns | None = None, **options: Unpack[Options]
) -> Reading:
    """Read the list in a file. With nobody to ask, a doubt is an `AmbiguousListError`."""
    with open(path, "rb") as file:  # noqa: PTH123 - spares the browser pathlib
        reading = read(file.read(MAX_BYTES + 1), columns, **options)
    if reading.doubt:
        raise AmbiguousListError(reading)
    return reading


def _choose(guessed: Columns, columns: Columns | None, count: int) -> Columns:
    """Return the user's columns if the list, which has `count`, has them; or else the guess."""
    if columns is None:
        return guessed
    word, clue = columns
    if word in (EVERY_COLUMN, WHOLE_LINE):
        return Columns(word, None)
    if word == clue:
        raise ListError(tr("The words and the clues cannot be in the same column."))
    for index in (word, clue or 0):
        if not 0 <= index < max(count, 2):
            raise ListError(tr("The list has no column {column}.", column=index + 1))
    return guessed if not count and guessed == EVERY_CELL and not word else columns


def _no_words(skipped: tuple[Skipped, ...]) -> ListError:
    """Explain a list that gave no entry."""
    if not skipped:
        return ListError(tr("The list is empty. Put one word on each line."))
    message = tr("The list has no words. Line {line}, “{text}”, was left out: {reason}.")
    return ListError(message.format_map(skipped[-1]._asdict()))
