"""Homework, out in a link and back in another, and on into the markbook."""

import re
from datetime import date
from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect

from e2e.teach.classroom import (
    expect_accessible,
    expect_title,
    hand_in_as,
    homework_link,
    make_list,
    press,
    set_homework,
    stored,
)
from e2e.teach.test_lists_editor import FILL
from hangman.teach.homework.handin import HandIn, first_in
from hangman.teach.homework.mark import Mark
from tests.support import own_list

WEEK = "Spelling, week 12:\n1. cat - it purrs\n2. ice cream - cold\n3. hen - clucks"


def paste(teacher, text):
    teacher.place.get_by_label("Paste hand-in links").fill(text)
    press(teacher, "Add the hand-ins")


def downloaded_sheet(teacher):
    book = load_workbook(BytesIO(teacher.download("Download for Excel").read_bytes()))
    return list(book.worksheets[0].values)


def test_a_whole_homework_round(teacher, new_player):
    teacher.begin_list(text=WEEK, title="<b>Week 12</b>")
    set_homework(teacher)
    expect(teacher.place.get_by_role("img", name="QR code")).to_be_visible()
    teacher.place.get_by_text("Options", exact=True).click()
    teacher.place.get_by_label("Misses allowed").select_option("2")
    expect(teacher.feedback).to_have_text("The link has changed.")
    press(teacher, "New class")
    teacher.place.get_by_label("Name of the class").fill("7A")
    teacher.place.get_by_label("Pupils’ names").fill("=Zoe Adams\nRobert Bell\nCy Cole")
    press(teacher, "Save class")
    missing = teacher.page.locator("#missing li")
    expect(missing).to_have_count(3)

    pupil = new_player().open(homework_link(teacher))
    expect(pupil.page.locator("#heading")).to_have_text("Word 1 of 3 · <b>Week 12</b>")
    expect(pupil.page.locator("#clue")).to_have_text("it purrs")
    expect(pupil.page.locator(".snowman")).to_be_visible()
    for keys, pattern in (("zcat\n\n", "___ _____"), ("ezx\n\n", "___")):
        pupil.type(keys)
        pupil.expect_pattern(pattern)
    pupil.type("hen")
    expect(pupil.panel).to_contain_text("You got 2 of 3")
    pupil.menu("Start this list over")
    press(pupil, "Undo start over", "Practise the ones I missed")
    pupil.expect_pattern("___ _____")
    pupil.type("icream")
    expect(pupil.panel).to_contain_text("You got 1 of 1")
    press(pupil, "First round: 2 of 3")
    pupil.dialog.get_by_label("Your name").fill("ZOË")
    expect_accessible(pupil)
    press(pupil, "Get my hand-in link")
    expect(pupil.dialog.get_by_role("img", name="QR code")).to_be_visible()
    press(pupil, "Copy link")
    expect(pupil.feedback).to_contain_text("Copied")
    link = pupil.shared_link()
    pupil.close()
    expect(pupil.reload().page.get_by_role("button", name="Next pupil")).to_be_visible()
    assert not re.search("cream|purrs|clucks|cold", pupil.page.content())
    expect_accessible(pupil)
    press(pupil, "Next pupil")
    pupil.expect_pattern("___")
    pupil.type("cat\n\n")
    pupil.expect_pattern("___ _____")
    pupil.type("zx\n\n")
    pupil.expect_pattern("___")
    pupil.type("zx")
    hand_in_as(pupil, "Bob")
    pupil.close()
    press(pupil, "Hand-ins made here")
    expect(pupil.dialog).to_contain_text("all 2 hand-ins: ZOË, Bob")
    both = pupil.shared_link()
    expect(pupil.open("teach").place).not_to_contain_text("Week 12")
    expect_title(pupil.open(f"teach=list/{first_in(link).list_id}"), "That is not here")
    expect(pupil.open(both).page.locator("#problem")).to_contain_text("for the teacher")
    assert ("ZOË" in pupil.body.inner_text(), stored(pupil, "handin")) == (False, [])

    new_player(beside=teacher).open(link)
    expect(missing).to_have_text(["Cy Cole", "Robert Bell"])
    paste(teacher, f"[18:02] Zoë: {link}\n[18:09] Tablet: {both}!\n[19:30] Cy: {link[:-12]}")
    expect(teacher.feedback).to_contain_text("Added 1 hand-in. 2 were here already.")
    expect(teacher.page.locator("#refused li")).to_contain_text(["Line 3"])
    teacher.place.get_by_label("Who is “Bob”?").select_option("Robert Bell")
    press(teacher, "Match the names")
    expect(missing).to_have_text(["Cy Cole"])
    press(teacher, "Copy the names")
    expect(teacher.feedback).to_have_text("Copied.")
    expect(teacher.page.locator("#by-word tbody th")).to_have_text(["ice cream", "hen", "cat"])
    expect_accessible(teacher)
    assert [row[:1] + row[3:5] for row in downloaded_sheet(teacher)[1:]] == [
        ("=Zoe Adams", 2, 3),
        ("Robert Bell", 1, 4),
        ("Cy Cole", None, None),
    ]

    press(teacher, "Delete this homework")
    expect(teacher.feedback).to_contain_text("is deleted")
    assert stored(teacher, "handin") == []
    press(teacher, "Undo", "Classes", "7A")
    marks = teacher.page.locator("#markbook tbody td:last-child")
    expect(marks).to_have_text(["2/3", "–", "1/3", "50%"])
    assert downloaded_sheet(teacher)[1] == ("=Zoe Adams", 2 / 3, 2 / 3)
    press(teacher, "Robert Bell", "Make a practice link")
    practice = teacher.shared_link()
    assert not re.search("Robert|Bob", practice + teacher.page.url)
    pupil.open(practice)
    expect(pupil.page.locator("#heading")).to_contain_text("Word 1 of 2 · Practice")
    assert teacher.open(link[:-12]).state == "error"


def test_two_hundred_pupils_of_a_hundred_words(teacher, words):
    own = own_list(*words[1000:1100])
    make_list(teacher, "\n".join(words[1000:1100]), "Long")
    marks = [tuple(Mark(word != n % 7, word % 3) for word in range(100)) for n in range(200)]
    links = [HandIn(own.id, f"P{n}", date.today(), b"ab", marks[n]).link for n in range(200)]
    press(teacher, "Homework")
    paste(teacher, "\n".join(links))
    expect(teacher.feedback).to_have_text("Added 200 hand-ins.")
    press(teacher, "Long")
    expect(teacher.page.locator("#by-word tbody th").first).to_have_text(words[1002])
    teacher.page.locator("#pupils-page-back").click()
    expect(teacher.page.locator("#by-pupil tbody th").last).to_have_text("P199")


def test_spelling_on_the_teachers_own_tablet_outlasts_an_edit_of_its_list(teacher):
    make_list(teacher, "hen - 🐔", "Farm")
    set_homework(teacher)
    teacher.place.get_by_role("radio", name="Spelling").check()
    expect(teacher.page.locator("#homework-link")).to_have_value(re.compile("game=spell"))
    press(teacher, "Pass this device round")
    teacher.expect_pattern("___")
    teacher.type("haen")
    hand_in_as(teacher, "Eva")
    expect(teacher.dialog).to_contain_text("they have it now")

    press(teacher.open("teach"), "Farm", "Edit")
    teacher.place.get_by_label("Words, one a line").fill("hen - It clucks")
    expect(teacher.page.locator("#editor-preview")).to_contain_text("It clucks")
    teacher.save_list()
    press(teacher, "Homework", "Farm")
    expect(teacher.page.locator("#by-pupil tbody tr")).to_contain_text(["Eva0/1hen"])


def test_with_storage_full_homework_is_set_and_said_to_be_unsaved(player):
    player.open("teach").page.evaluate(FILL, "localStorage")
    player.begin_list(text="cat", title="Pets")
    set_homework(player)
    expect(player.page.get_by_text("not keeping your latest work")).to_be_visible()
    assert '"title": "Pets"' in player.download("Download a copy").read_text()
