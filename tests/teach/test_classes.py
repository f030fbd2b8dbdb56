"""Classes: their names, whose each hand-in is, the markbook and its workbook."""

import json
from datetime import timedelta
from io import BytesIO

import pytest
from openpyxl import load_workbook

from hangman.backup.exchange import BackupError, exporting, importing
from hangman.steps import finish
from hangman.storage.store import StorageError
from hangman.teach.classes import view
from hangman.teach.classes.markbook import Markbook, rounds_of, troubling
from hangman.teach.classes.roster import (
    CLASS,
    Matcher,
    RosterError,
    SchoolClass,
    names_in,
    nearest_first,
)
from hangman.teach.homework import results_view
from hangman.teach.homework.assignment import NO_CLASS
from hangman.teach.homework.handin import HandIn
from hangman.teach.homework.mark import Mark
from hangman.teach.homework.register import Register, set_homework
from hangman.teach.homework.sheets import markbook_sheets
from hangman.teach.homework.store import filing
from hangman.teach.view import band
from hangman.teach.workbook import workbook
from tests.support import TODAY, Device, awaited, own_list
from tests.tab import Tab

NAMES = "Zoë Müller\nEmma Jones\nEmma Smith\nŁucja O'Neil\nRené\nRene\nJean-Luc Roy\nאורי לוי"
GROUP = SchoolClass("0000000a", "7A", NAMES)


def school(names, *weeks):
    """Set a list each week. A week is its words, then such hand-ins as "Ana 101"."""
    tab, group = Tab(), GROUP._replace(names=names)
    tab.app.store.write(CLASS + group.id, group)
    for words, *sent in weeks:
        own, tab.day = own_list(*words.split()), tab.day + timedelta(7)
        tab.app.library.keep(own, "<Week>", listed=True)
        tag = awaited(set_homework(tab.app, own)).tag
        for days, (name, got) in enumerate(each.rsplit(" ", 1) for each in sent):
            marks = tuple(Mark(digit == "1", 0) for digit in got)
            link = HandIn(own.id, name, TODAY + timedelta(days), b"ab", marks, tag).link
            finish(filing(tab.app.store, link))
    return tab


def markbook(tab):
    register = Register(tab.app)
    [group] = register.classes.values()
    return Markbook(group.pupils, finish(register.marking(register.homework_of(group))))


@pytest.mark.parametrize(
    ("typed", "pupil"),
    [
        ("ZOE MULLER", "Zoë Müller"),
        ("Mueller, Zoe", "Zoë Müller"),
        ("zoe", "Zoë Müller"),
        ("emma s.", "Emma Smith"),
        ("lucja oneil", "Łucja O'Neil"),
        ("jean luc", "Jean-Luc Roy"),
        ("rené", "René"),
        ("RENE", "Rene"),
        ("אורי", "אורי לוי"),
        *((typed, "") for typed in ("Emma", "Emma Brown", "Em", "E S", "Zoë Smith", "Renè", "?")),
    ],
)
def test_a_name_is_matched_only_if_one_pupil_fits(typed, pupil):
    assert Matcher(GROUP).pupil(typed) == pupil


def test_an_assigned_name_is_remembered_but_a_shared_one_only_for_its_hand_in():
    names = Matcher(GROUP)
    chosen = {"Jules": "Jean-Luc Roy", "Emma": "Emma Jones", "zoe": ""}
    group = GROUP.deciding({names.subject(name, f"key {name}"): chosen[name] for name in chosen})
    names = Matcher(group)
    assert [names.pupil(name, "next week") for name in ("JULES", "Emma", "Zoë")] == [
        "Jean-Luc Roy",
        "",
        "",
    ]
    assert names.pupil("Emma", "key Emma") == "Emma Jones"
    assert Matcher(group._replace(names="Emma Smith")).pupil("Jules") == ""


@pytest.mark.parametrize(
    "pasted", ["Ana Li\r\n\r\n Bo Wu ", "1. Ana Li\n2) Bo Wu", "Ana\tLi\nBo\tWu", "Ana Li, Bo Wu"]
)
def test_names_are_read_as_they_are_pasted(pasted):
    assert names_in(pasted) == ["Ana Li", "Bo Wu"]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [(" \n", "Add some"), ("Sam\nsam", "twice"), ("a" * 81, "80"), ("a\n" * 501, "500")],
    ids=range(4),
)
def test_names_that_cannot_be_a_class_are_explained(pasted, cause):
    with pytest.raises(RosterError, match=cause):
        names_in(pasted)


def test_the_first_attempt_counts_and_the_missing_are_named():
    marks = markbook(
        school("Ana\nBo\nCy", ("a b", "ana 10", "Ana 11", "Bo 11", "Di 00"), ("c", "Ana 1"))
    )
    assert {pupil: marks.average(pupil) for pupil in marks.rows} == {
        "Ana": 0.75,
        "Bo": 1,
        "Cy": None,
    }
    assert [book.average for book in marks.books] == [0.5, 1]
    assert results_view.Results(marks.books[0], GROUP, list(marks.rows), [], []).missing == ["Cy"]


def test_a_pupil_practises_what_they_keep_missing_and_not_what_they_have_since_got():
    weeks = ("cat dog hen", "Ana 000"), ("dog cat owl", "Ana 010"), ("elk", "Bo 0")
    tab = school("Ana\nBo", *weeks)
    [troubles] = rounds_of(finish(troubling(tab.app.library, markbook(tab), "Ana")))
    assert [(each.entry.word, each.times) for each in troubles] == [
        ("dog", 2),
        ("owl", 1),
        ("hen", 1),
    ]


def test_names_stay_text_in_the_page_and_the_workbook_and_never_enter_a_link():
    names = ['=HYPERLINK("<b>")', "007", "#N/A", "1/2"]
    tab = school("\n".join(names), *[("a b", f"{names[0]} 10")] * 2)
    marks, [group] = markbook(tab), Register(tab.app).classes.values()
    pages = view.one_class(group, marks, 0), view.one_pupil(group, names[0], marks, [])
    assert not any(text in str(page.parts) for page in pages for text in ("<b>", "<Week>"))
    sheet = load_workbook(BytesIO(workbook(markbook_sheets(marks), band)))["Markbook"]
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:5]] == [(n, "s") for n in names]
    assert (sheet["C2"].value, sheet["C2"].number_format, sheet["C3"].value) == (0.5, "0%", None)
    homework = marks.books[0].homework
    assert homework.link(own_list("a")) == homework._replace(class_id="").link(own_list("a"))


def test_a_mark_has_the_colour_of_the_percentage_that_is_written():
    assert [band(share) for share in (0.494, 0.496, 0.794, 0.796)] == [
        "low",
        "middle",
        "middle",
        "high",
    ]


def test_classes_and_homework_travel_in_an_export_and_merge():
    source, target = school("Ana\nBo", ("a b", "Ana 10")), Tab()
    file = finish(exporting(source.app.store)).encode()
    for before, after in (
        (b'"due": "2', b'"due": "x'),
        (b"Ana\\nBo", b"\\ud800"),
        (b'"tag": "', b'"tag": ":'),
    ):
        with pytest.raises(BackupError):
            finish(importing(target.app.store, file.replace(before, after)))
    added = [finish(importing(target.app.store, file)).added for _ in "12"]
    assert added == [{"classes": 1, "homework": 1, "handins": 1, "lists": 1}, {}]
    assert target.storage.data == source.storage.data
    target.app.store.write(CLASS + GROUP.id, SchoolClass(GROUP.id, "Mine", "Cy", "c\tCy"))
    finish(importing(target.app.store, file))
    assert Register(target.app).classes == {GROUP.id: (GROUP.id, "Mine", "Cy\nAna\nBo", "c\tCy")}


def test_when_an_import_runs_out_of_room_only_hand_ins_are_left_over():
    class Small(Device):
        def set(self, key, value):
            if len(self.data) == 4:
                raise StorageError
            super().set(key, value)

    source, device = school("Ana\nBo", ("a", "Ana 1", "Bo 1", "Cy 0")), Small()
    done = finish(importing(device.tab(), finish(exporting(source.app.store)).encode()))
    kinds = sorted(key.split(":")[1] for key in device.data)
    assert (kinds, done.not_kept) == (["class", "handin", "homework", "list"], 2)


def test_a_page_reads_only_the_hand_ins_that_it_shows():
    tab = school("Ana", ("a", "Ana 1"), ("b", "Ana 1"))
    first, second = Register(tab.app).homework
    [key] = Register(tab.app).keys_of(second)
    tab.storage.data[f"hangman:{key}"] = json.dumps({"v": 3, "code": "spoilt"})
    finish(Register(tab.app).marking([first]))
    assert tab.voice.notices == []
    [book] = finish(Register(tab.app).marking([second]))
    assert (book.attempts, len(tab.voice.notices)) == ([], 1)


@pytest.mark.parametrize(
    ("sent", "before", "after"),
    [
        ("Ana Bo Cy Zed", "", "0000000a"),
        ("Ana Bo", "", ""),
        ("Bo Cy Di", "", ""),
        ("Ana Bo Cy Xi Yu Zed", "", ""),
        ("Ana Bo Cy", NO_CLASS, NO_CLASS),
    ],
)
def test_homework_finds_its_class_only_when_the_names_leave_no_doubt(sent, before, after):
    tab = school("Ana\nBo\nCy", ("a", *(f"{name} 1" for name in sent.split())))
    other = SchoolClass("0000000b", "7B", "Cy\nDi\nEd")
    [homework], store = Register(tab.app).homework, tab.app.store
    store.write(CLASS + other.id, other)
    store.write(homework.key, homework._replace(class_id=before))
    finish(Register(tab.app).placing(Register(tab.app).homework))
    assert Register(tab.app).homework[0].class_id == after


@pytest.mark.parametrize(
    ("typed", "meant"), [("Hasan", "Hassan Ali"), ("chole d", "Chloé Dubois"), ("Benny", "Ben Lin")]
)
def test_the_pupil_nearest_to_an_unknown_name_is_offered_first(typed, meant):
    pupils = ["Amara Okafor", "Ben Lin", "Chloé Dubois", "Hassan Ali"]
    assert nearest_first(typed, pupils)[0] == meant
