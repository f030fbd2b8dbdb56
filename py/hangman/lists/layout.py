"""Find a list's columns from its first lines, noting a doubt wherever two readings fit."""

from collections import Counter
from collections.abc import Sequence

from hangman.lists import separators as marks
from hangman.lists.columns import choose_columns, table_starts
from hangman.lists.contents import Content, Table, columns_of, contents_of, is_grid
from hangman.lists.decoration import NOTE, unmarked
from hangman.lists.entries import tidy
from hangman.lists.lines import Line
from hangman.lists.names import Kind, kind_of
from hangman.lists.reading import EVERY_CELL, Notes, excerpt
from hangman.lists.rows import Layout, Row
from hangman.lists.runs import by_marks, by_spaces
from hangman.translation import tr


def with_columns(sample: Sequence[Line], layout: Layout, notes: Notes) -> Layout:
    """Complete a layout: how many columns there are, and which hold the words and the clues."""
    layout, header, kinds = layout.with_marks(sample), layout.header, [*map(kind_of, layout.header)]
    if header[1:] and (not header[0] or kinds[0] is Kind.NUMBER):
        layout = layout._replace(marker=None)  # The rows' numbers have a column of their own.
    table = layout.table(sample)
    texts = [marks.unquoted(unmarked(text)).rstrip(" \t,;") for _, text in table]
    rows, separator, columns = [*table.values()], layout.separator, None
    if not (separator and rows):
        is_listed = header or any(layout.marker and layout.marker.match(t) for _, t in table)
        if not rows or is_listed or not (columns := by_spaces(texts, notes)):
            return layout
        return layout._replace(separator=marks.SPACE, width=2, columns=columns)
    width = max(len(header), _width(rows, separator, layout.is_literal))
    fitted = [[NOTE.sub("", c).strip() or c for c in Row(r, separator).fitted(width)] for r in rows]
    starts = [0] if layout.is_literal else table_starts(header, fitted)
    if starts[1:]:
        layout = layout._replace(ignored=range(starts[1], width))
        if not header:
            notes.doubt(tr("The columns were read as {n} lists, side by side.", n=len(starts)))
    elif not (header[1:] or layout.is_literal):
        columns = by_marks(texts, rows, separator, notes)
    elif kinds.count(Kind.GROUP) > 1 or (kinds and min(kinds) >= Kind.UNKNOWN and is_grid(rows)):
        columns = notes.guess(EVERY_CELL)
    columns = columns or choose_columns(fitted, layout, notes)
    width = max(width, *map(len, rows)) if columns == EVERY_CELL else width
    return layout._replace(width=width, columns=columns, starts=starts)


def column_names(sample: Sequence[Line], layout: Layout) -> tuple[str, ...]:
    """Name each column by its header, or else by its first filled cell, if there are several."""
    columns = columns_of([layout.header, *layout.table(sample).values()])[: layout.width]
    return tuple(excerpt(next(filter(tidy, cells), "")) for cells in columns if columns[1:])


def _width(rows: Table, separator: marks.Separator, is_literal: bool) -> int:
    """Count the columns. In typed text the clue is the last, whatever marks it has in it."""
    rows = [row for row in rows if row[1:]]
    widest = max(map(len, rows), default=2)
    if is_literal or separator in (marks.TAB, marks.BAR, marks.GAP):
        return widest
    prose = " " if separator in marks.LISTING else ()
    sizes = Counter(len(row) for row in rows if not any(c.startswith(prose) for c in row[2:]))
    least = max(0.7 * len(rows), 1 if separator.delimiter else 3)
    usual = (size for size, count in sizes.items() if count >= least)
    texts = [i for i, held in enumerate(contents_of(rows)) if held < Content.FIGURE]
    return next(usual, [*texts, widest - 1, widest - 1][1] + 1)
