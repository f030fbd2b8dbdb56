"""Tables as an .xlsx workbook, in which text stays text. This module travels with openpyxl."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

_FILLS = {"high": "CFE8C0", "middle": "FBE7A8", "low": "F9CDBB"}
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")


def workbook(
    sheets: Mapping[str, Sequence[Sequence[object]]], band: Callable[[float], str]
) -> bytes:
    """Return a sheet for each table, whose first row is its header. A float is a share of 1."""
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    fills = {name: PatternFill("solid", fgColor=colour) for name, colour in _FILLS.items()}
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for down, row in enumerate(rows, 1):
            for across, value in enumerate(row, 1):
                if isinstance(value, str):
                    cell = sheet.cell(down, across, _NOT_XML.sub("\ufffd", value))
                    cell.data_type = "s"  # Or "=1+1" would be a formula, and "#N/A" an error.
                    if not value[:1].isalpha():
                        cell.quotePrefix = True  # So that it is still text after an edit.
                elif isinstance(value, float):
                    cell = sheet.cell(down, across, value)
                    cell.number_format, cell.fill = "0%", fills[band(value)]
                elif isinstance(value, int | date):
                    sheet.cell(down, across, value)
        for across, cell in enumerate(sheet[1], 1):
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            sheet.column_dimensions[get_column_letter(across)].width = 26 if across == 1 else 16
    book.save(file)
    return file.getvalue()
