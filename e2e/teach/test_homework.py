"""Homework, out in a link and back in another."""

import csv
import re
from datetime import date

from playwright.sync_api import expect

from e2e.teach.classroom import expect_accessible, make_list, press, stored
from hangman.teach.homework.handin import HandIn, Mark, first_in
from tests.support import own_list

WEEK = "Spelling, week 12:\n1. cat - it purrs\n2. ice cream - cold\n3. hen - clucks"


def test_a_whole_homework_round(teacher, new_player):
    make_list(teacher, WEEK, "<b>Week 12</b>")
    teacher.dialog.get_by_label("Misses allowed").fill("2")
    press(teacher, "Get link")
    expect(teacher.dialog.get_by_role("img", name="QR code")).to_be_visible()

    pupil = new_player().open(teacher.shared_link())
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
    pupil.dialog.get_by_label("Your name").fill("=Zoë")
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
    pupil.menu("Hand-ins made here")
    assert pupil.shared_link() == link
    press(pupil.open("seed=a"), "Teach")
    expect(pupil.dialog.get_by_role("listitem")).to_have_count(0)
    expect(pupil.open(link).page.locator("#problem")).to_contain_text("for the teacher")
    assert ("Zoë" in pupil.body.inner_text(), stored(pupil, "handin")) == (False, [])

    teacher.open(link)
    expect(teacher.feedback).to_have_text("Added 1 hand-in.")
    bo = first_in(link)._replace(name="Bo", marks=(Mark(True, 0), Mark(False, 2), Mark(False, 2)))
    chat = f"[18:02] Zoë: {link}\n[18:09] Bo: #{bo.link}!\n[19:30] Cy: {link[:-12]}"
    teacher.dialog.get_by_label("Paste hand-in links").fill(chat)
    press(teacher, "Add the hand-ins")
    expect(teacher.feedback).to_contain_text("Added 1 hand-in. 1 was here already.")
    expect(teacher.dialog.get_by_role("listitem")).to_contain_text(["Line 3"])
    expect(teacher.page.locator("#by-word tbody th")).to_have_text(["ice cream", "hen", "cat"])
    expect_accessible(teacher)
    rows = csv.reader(teacher.download("Download as CSV").read_text("utf-8-sig").splitlines())
    assert [[row[0], *row[2:4]] for row in rows][1:] == [["\u200b=Zoë", "2", "3"], ["Bo", "1", "4"]]

    press(teacher, "Delete these results")
    expect(teacher.feedback).to_contain_text("Deleted")
    assert stored(teacher, "handin") == []
    press(teacher, "Undo", "Make a practice list")
    expect(teacher.dialog).to_contain_text("Practice: <b>Week 12</b> · 2 words")
    assert len(stored(teacher, "handin")) == 2
    teacher.close()
    assert teacher.open(link[:-12]).state == "error"


def test_two_hundred_pupils_of_a_hundred_words(teacher, words):
    own = own_list(*words[1000:1100])
    make_list(teacher, "\n".join(words[1000:1100]), "Long")
    teacher.close()
    marks = [tuple(Mark(word != n % 7, word % 3) for word in range(100)) for n in range(200)]
    links = [HandIn(own.id, f"P{n:03}", date.today(), b"ab", marks[n]).link for n in range(200)]
    press(teacher, "Teach", "Results")
    teacher.dialog.get_by_label("Paste hand-in links").fill("\n".join(links))
    press(teacher, "Add the hand-ins")
    expect(teacher.feedback).to_have_text("Added 200 hand-ins.")
    expect(teacher.page.locator("#by-word tbody th").first).to_have_text(words[1002])
    teacher.page.locator("#pupils-page-back").click()
    expect(teacher.page.locator("#by-pupil tbody th").last).to_have_text("P199")
    table = teacher.download("Download as CSV").read_text("utf-8-sig")
    assert [len(row) for row in csv.reader(table.splitlines())] == [204] * 201
    teacher.close()


def test_results_point_to_the_hand_ins_from_before_an_edit(teacher):
    make_list(teacher, "hen - 🐔", "Farm")
    press(teacher, "Get link")
    link = teacher.shared_link()
    teacher.open(link)
    expect(teacher.page.locator("#clue")).to_have_css("font-size", "48px")
    teacher.type("hen")
    press(teacher, "Hand in")
    teacher.dialog.get_by_label("Your name").fill("Eva")
    press(teacher, "Get my hand-in link")
    teacher.open(teacher.shared_link())
    expect(teacher.feedback).to_have_text("Added 1 hand-in.")
    teacher.close()

    press(teacher, "Teach", "Edit")
    teacher.dialog.get_by_label("Words, one a line").fill("hen - It clucks")
    expect(teacher.page.locator("#editor-preview")).to_contain_text("It clucks")
    teacher.save_list()
    press(teacher, "Results")
    expect(teacher.dialog).to_contain_text("before an edit, has 1 hand-in")
    press(teacher, "Show")
    expect(teacher.dialog).to_contain_text("Eva")
