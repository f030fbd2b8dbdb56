"""Excel's .xlsx files."""

import io
import subprocess
import sys
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from hangman.lists.entries import ListError
from hangman.lists.reader import read, reading_steps
from hangman.lists.workbook import MAX_UNPACKED
from tests.support import DEADLINE_SECONDS

SHEET = "xl/worksheets/sheet1.xml"
PETS = [["cat", "a pet"], ["dog", "a hound"]]


def workbook(hidden=(), active=0, **sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(data)
    return data.getvalue()


def edited(data, change):
    result, source = io.BytesIO(), ZipFile(io.BytesIO(data))
    with ZipFile(result, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, (change if name == SHEET else bytes)(source.read(name)))
    return result.getvalue()


def test_a_sheet_is_read_like_any_table_and_reported_by_row():
    rows = [["Week 3"], [""], ["No", "Clue", "Word"], [1, 'a "soft"\nglow', "ışık"], []]
    rows += [[2, 7, "seven"], [3, date(2027, 1, 31), "today"], [4, "again", "seven"]]
    reading = read(workbook(List=rows))
    assert reading.entries == (("ışık", 'a "soft" glow'), ("seven", "7"), ("today", "2027-01-31"))
    assert (reading.title, reading.doubt, reading.notice) == ("Week 3", "", "")
    assert [row.line for row in reading.skipped] == [1, 3, 8]


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0%", "13%"),
        (0.075, "0.00%", "7.50%"),
        (0.1 + 0.2, "General", "0.3"),
        (1 / 3, "General", "0.3333333333"),
        (100.0, "General", "100"),
        (0, "General", "0"),
        (-40, "General", "-40"),
        (2.675, "0.00", "2.68"),
        (2.5, "0.##", "2.5"),
        (7, "000", "007"),
        (1234567, "#,##0", "1,234,567"),
        (2500000, '0.0,,"m"', "2.5m"),
        (3.5, '"£"#,##0.00', "£3.50"),
        (3.5, "#,##0.00 [$€-407]", "3.50 €"),
        (3.5, r"#,##0.00\ \€", "3.50 €"),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (0, '0;-0;"none"', "none"),
        (12, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_(@_)', "$12.00"),
        (0.75, "# ?/?", "3/4"),
        (1.5, "# ?/8", "1 4/8"),
        (300000, "0.00E+00", "3.00E+05"),
        (42, "@", "42"),
        (False, "General", "FALSE"),
        (date(2025, 3, 1), "dd/mm/yyyy", "01/03/2025"),
        (date(2025, 3, 1), "d-mmm", "1-Mar"),
        (date(2025, 3, 1), "[$-409]dddd, mmmm d, yy;@", "Saturday, March 1, 25"),
        (date(2025, 3, 1), "mm-dd-yy", "2025-03-01"),
        (datetime(2025, 3, 1, 9, 5), "d.m.yyyy hh:mm:ss", "1.3.2025 09:05:00"),
        (time(15, 30), "h:mm AM/PM", "3:30 PM"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        ("one_x000D_\ntwo", "General", "one two"),
        ("#DIV/0!", "General", ""),
    ],
)
def test_a_cell_reads_as_excel_shows_it(value, code, text):
    book = openpyxl.load_workbook(io.BytesIO(workbook(List=[["Word", "Clue"], ["cat", value]])))
    book.active["B2"].number_format = code
    assert read(saved(book)).entries == (("cat", text),)


def test_hidden_rows_are_reported_and_hidden_columns_mentioned():
    rows = [["Word", "Old clue", "Clue"], *[["key", "x", "y"]] * 150, ["cat", "x", "a pet"]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(List=rows)))
    book.active.row_dimensions.group(2, 151, hidden=True)
    book.active.column_dimensions["B"].hidden = True
    reading = read(saved(book))
    assert (reading.entries, reading.doubt) == ((("cat", "a pet"),), "")
    assert reading.skipped[1:] == tuple(
        (n, "key y", "it is hidden in the workbook") for n in range(2, 152)
    )
    assert reading.notice == "Hidden columns were left out."


def test_the_first_visible_sheet_with_text_is_read_and_named():
    data = workbook(["Key"], Cover=[[""], [""]], Key=[["secret"]], Pets=PETS, Fruit=[["fig"]])
    reading = read(data)
    assert list(map(list, reading.entries)) == PETS
    assert reading.notice.startswith("Only the sheet “Pets” was read.")


def test_the_sheet_that_was_left_open_comes_first():
    reading = read(workbook(active=1, Cover=[["Read me"]], Pets=PETS))
    assert list(map(list, reading.entries)) == PETS


def test_a_cover_that_was_left_open_is_passed_over():
    reading = read(workbook(Cover=[["Read me"]], Pets=PETS))
    assert list(map(list, reading.entries)) == PETS


def test_empty_sheets_are_not_worth_a_notice():
    assert read(workbook(Sheet1=PETS, Sheet2=[], Sheet3=[])).notice == ""


def test_a_sheet_that_understates_its_size_is_read_whole():
    data = edited(workbook(Pets=PETS), lambda xml: xml.replace(b"A1:B2", b"A1:A1"))
    assert list(map(list, read(data).entries)) == PETS


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * MAX_UNPACKED, "unpacks to more than 20 MB"),
        (lambda xml: xml[:-150], "cannot be opened"),
    ],
)
def test_a_vast_or_damaged_workbook_is_refused(change, cause):
    with pytest.raises(ListError, match=cause):
        read(edited(workbook(Pets=PETS), change))


def test_an_empty_workbook_is_an_empty_list():
    with pytest.raises(ListError, match="empty"):
        read(workbook(Pets=[]))


def test_a_small_workbook_cannot_give_endless_text(monkeypatch):
    data = workbook(Pets=[["cat", "a pet " * 100]] * 100)
    for module in ("workbook", "decoding"):
        monkeypatch.setattr(f"hangman.lists.{module}.MAX_BYTES", len(data))
    steps = []
    with pytest.raises(ListError, match="larger than"):
        steps.extend(reading_steps(data))
    assert 0 < len(steps) < 20


def test_each_library_is_imported_only_when_it_is_needed():
    script = """if True:
        import sys
        from hangman.lists.reader import read
        for source in ("cat", b"cat"):
            read(source)
            print(*sorted({"chardet", "openpyxl"} & set(sys.modules)))
    """
    folder = Path(__file__).parents[2] / "py"
    command = [sys.executable, "-c", script]
    output = subprocess.check_output(command, cwd=folder, text=True, timeout=DEADLINE_SECONDS)
    assert output == "\nchardet\n"
