"""Excel's .xlsx files."""

import io
import subprocess
import sys
from datetime import date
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


def test_the_first_visible_sheet_with_text_is_read_and_named():
    data = workbook(["Key"], Cover=[[""], [""]], Key=[["secret"]], Pets=PETS, Fruit=[["fig"]])
    reading = read(data)
    assert list(map(list, reading.entries)) == PETS
    assert reading.notice.startswith("Only the sheet “Pets” was read.")


def test_the_sheet_that_was_left_open_comes_first():
    reading = read(workbook(active=1, Cover=[["Read me"]], Pets=PETS))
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
