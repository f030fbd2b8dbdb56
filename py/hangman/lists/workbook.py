"""Turn an .xlsx workbook into the text that copying its cells would give."""

import warnings
from collections.abc import Iterator
from io import BytesIO, StringIO
from itertools import islice
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser

from hangman.lists.cell_formats import shown
from hangman.lists.entries import MAX_BYTES, ListError
from hangman.lists.lines import HIDDEN
from hangman.lists.reading import Notes
from hangman.lists.separators import MOST_COLUMNS, quoted
from hangman.steps import Steps
from hangman.translation import tr

MAX_UNPACKED = 20 * 1024 * 1024
_EXCEL_ROWS = 1_048_576

# It warns of features that would be lost in saving, and nothing is saved.
warnings.filterwarnings("ignore", module="openpyxl")


def sheet_text(data: bytes, notes: Notes) -> Steps[str]:
    """Return the sheet that was left open, or else the first with a list. Name it among others."""
    try:
        archive = ZipFile(BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            message = tr("The workbook unpacks to more than {n} MB. Save the list as CSV.")
            raise ListError(message.format(n=MAX_UNPACKED >> 20))
        if archive.testzip():  # This finds a part that understates its size, a piece at a time.
            raise BadZipFile
        book, text = load_workbook(BytesIO(data), read_only=True, data_only=True), StringIO()
        in_order = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
        visible = (sheet for sheet in in_order if sheet.sheet_state == "visible")
        # A sheet with a row or two is a cover, if another has more.
        sizes = {s: len([*islice(filter(None, _lines(s, Notes())), 3)]) for s in visible}
        sheet = max(sizes, key=sizes.__getitem__)
        for line in _lines(sheet, notes):
            print(line, file=text)
            if text.tell() > MAX_BYTES:
                break  # Enough for the reader to refuse it.
            yield 0.0
        if sum(map(bool, sizes.values())) > 1:
            only = tr(
                "Only the sheet “{name}” was read. For another, open it and save the workbook.",
                name=sheet.title,
            )
            notes.notice = f"{only} {notes.notice}".strip()
        return text.getvalue()
    except ListError:
        raise
    except Exception as error:  # A damaged file raises nearly any kind.
        raise ListError(tr("This workbook cannot be opened. Save it as CSV instead.")) from error


def _lines(sheet: Any, notes: Notes) -> Iterator[str]:
    """Yield one line for each row, so that they have the same numbers."""
    # A read-only sheet does not say what is hidden, but the parser that it is built on does.
    book, last = sheet.parent, 0
    formats = book.epoch, book._date_formats, book._timedelta_formats
    parser = WorkSheetParser(sheet._get_source(), sheet._shared_strings, True, *formats)
    for number, cells in parser.parse():
        if number > _EXCEL_ROWS:
            return
        yield from [""] * (number - last - 1)
        last, row = number, [""] * MOST_COLUMNS
        for cell in cells:
            if cell["value"] is not None and cell["column"] <= MOST_COLUMNS:
                text = shown(cell["value"], ReadOnlyCell(sheet, **cell).number_format)
                row[cell["column"] - 1] = quoted(" ".join(text.split()))
        for span in filter(_is_hidden, parser.column_dimensions.values()):
            for place in range(int(span["min"]) - 1, min(int(span["max"]), MOST_COLUMNS)):
                if row[place]:
                    row[place], notes.notice = "", tr("Hidden columns were left out.")
        line = "\t".join(row).rstrip()
        is_hidden = _is_hidden(parser.row_dimensions.pop(str(number), {}))
        yield HIDDEN + line if line and is_hidden else line


def _is_hidden(attributes: dict[str, str]) -> bool:
    """Tell whether a row or a span of columns is hidden, by hand or by a filter."""
    return attributes.get("hidden") in ("1", "true")
