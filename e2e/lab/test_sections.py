"""Each section of the lab, used from start to finish."""

import csv
import re

import pytest
from playwright.sync_api import expect

from e2e.game.test_access import CONTRAST_ONLY, EVERY_RULE, RUN_AXE
from e2e.lab.student import Student
from tools.harness import PROJECT

SOLUTION = (PROJECT.root / "tests/lab/solutions/by_the_book.py").read_bytes()
SMARTY = """def choose(families, letter, guessed):
    print("<b>", letter)
    return min(families, key=lambda p: (-len(families[p]), p.count(letter), p))
"""


def expect_accessible(page):
    page.evaluate((PROJECT.packages / "axe-core/axe.min.js").read_text("utf-8"))
    page.set_viewport_size({"width": 320, "height": 640})
    for scheme, rules in (("light", EVERY_RULE), ("dark", CONTRAST_ONLY)):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(RUN_AXE, rules) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.slow
def test_the_first_bot_plays_and_its_games_can_be_stepped_through(student):
    page = student.page
    page.get_by_role("button", name="Run").dblclick()
    expect(student.progress).to_have_attribute("value", re.compile(r"0\.\d+"))
    summary = re.compile(r"Your bot won \d+ of its 132 games\.")
    expect(student.message).to_have_text(summary, timeout=120_000)  # 396 games, with the rivals'.
    expect(page.locator("#totals tbody th")).to_have_text(["Honest words", "Smarty", "Nemesis"])
    expect(page.locator(".chart rect")).to_have_count(2 * 6 * 3)

    page.get_by_label("Against").select_option(label="Nemesis")
    expect(page.locator("#game option")).to_have_count(6 * 3)
    page.locator("#game").select_option(index=17)
    word = re.search(r"^Coach \w+: (\w+)", page.locator("#game option").last.inner_text())[1]
    expect(page.get_by_test_id("word")).to_have_text("_" * 9)
    student.press("Next guess")
    page.keyboard.press("Enter")  # The button is drawn anew, and keeps the focus.
    expect(page.locator("[aria-current=step]")).to_have_id("move-2")
    page.locator(".moves button").last.click()
    expect(page.get_by_test_id("word")).to_have_text(word)
    expect_accessible(page)


def test_an_opponent_that_copies_smarty_does_as_well(student):
    student.visit("Write an opponent")
    student.run(SMARTY, says="Your opponent won")
    cells = student.page.locator("#totals td").all_inner_texts()
    assert len(cells) == 6
    assert cells[0::3] == cells[1::3] != cells[2::3]
    student.press("Next guess")
    expect(student.page.locator("#step-printed pre")).to_have_text(re.compile("^<b> [a-z]$"))
    student.visit("Write a bot")
    expect(student.results).to_have_text("Press Run, and the results appear here.")
    student.page.go_back()
    expect(student.page.locator("#totals")).to_contain_text("Your opponent")


def test_a_solution_is_checked_and_a_slip_leads_to_its_line(student):
    student.visit("Do the assignment")
    student.choose("hangman.pdf", b"%PDF-1.7")
    expect(student.message).to_contain_text("not plain text")
    student.choose("hangman.py", SOLUTION.replace(b"\n", b"\r\n"))
    expect(student.message).to_have_text("“hangman.py” is in the editor.")
    student.press("Check")
    expect(student.message).to_have_text("All 24 rules are kept.")

    student.choose("hangman.py", SOLUTION.replace(b"return shown", b"return shwon"))
    expect(student.results.locator(".finding")).to_have_count(0)
    student.editor.press("ControlOrMeta+Enter")
    expect(student.message).to_contain_text("Look again at: get_guessed_word.")
    expect(student.evidence("Call").first).to_have_text("get_guessed_word('a', [])")
    expect(student.evidence("Error").first).to_contain_text("Did you mean: 'shown'?")
    expect_accessible(student.page)
    student.page.get_by_role("button", name="Go to line").first.click()
    expect(student.page.locator("#stale")).to_be_hidden()
    student.page.keyboard.insert_text("    return shown")
    expect(student.page.locator("#stale")).to_contain_text("out of date")
    expect(student.page.locator("#stale")).to_be_visible()
    expect(student.message).to_be_empty()
    student.press("Check")
    expect(student.message).to_have_text("All 24 rules are kept.")


def test_the_lab_has_the_games_language_and_theme(new_context, site_url):
    page = new_context(locale="de-AT").new_page()
    page.add_init_script("""localStorage["hangman:settings"] = '{"v": 1, "theme": "dark"}'""")
    student = Student(page).open(f"{site_url}lab.html#bot")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(student.editor).to_contain_text("# Wähle ein Wort, das noch passt.")
    student.visit("Aufgabe lösen")
    student.press("Prüfen")
    expect(student.message).to_have_text("Es gibt noch nichts zu prüfen.")


def test_a_student_plays_their_own_game_and_finds_it_again(page, site_url):
    student = Student(page).open(f"{site_url}lab.html#check=6.00.1x")
    assert not page.evaluate("crossOriginIsolated")
    expect(student.results).to_contain_text("It starts with 8 guesses")
    name, starter = student.downloaded(lambda: student.press("Download"))
    assert (name, "def isWordGuessed" in starter) == ("ps3_hangman.py", True)
    game = "while input('<b>? ') != 'q':\n        print(secretWord)\n    1 / 0"
    student.write(game.join(starter.rsplit("pass", 1)))
    student.press("Play my game")
    page.keyboard.type("a\nb\n")  # Before it has asked.
    expect(student.console).to_have_text(re.compile(r"^<b>\? a\s([a-z]+)\s<b>\? b\s\1\s<b>\? $"))
    expect_accessible(page)
    page.keyboard.type("q\n")
    expect(student.console).to_contain_text("ZeroDivisionError")
    student.page.get_by_role("button", name="Go to line").click()
    page.keyboard.insert_text("    mine = 1")
    expect(page.locator("#console-stale")).to_be_visible()

    page.get_by_label("Course").first.select_option(label="Duke Compsci 101")
    expect(student.editor).to_contain_text("lowerwords.txt")
    page.goto(f"{site_url}licenses/")
    student.open(f"{site_url}lab.html#check")
    assert "mine = 1" in student.downloaded(lambda: student.press("Download"))[1]


def test_a_class_is_checked_and_a_crash_stops_nobody_else(student, faults):
    faults.expect("fatal error", "unreachable")
    page = student.page
    endless = "def is_word_guessed(word, letters):\n    while True: print(word)"
    files = [["=a<b>.py", "import os; os.abort()"], ["b.py", SOLUTION.decode()], ["b.py", endless]]
    student.drop([*files, ["c.py", "%PDF-"], ["words.txt", "apple"]])
    expect(page.locator("#class-message")).to_contain_text("4 files checked.", timeout=120_000)
    expect(page.locator(".marks tbody th")).to_have_text(["(2) b.py", "=a<b>.py", "b.py", "c.py"])
    student.press("(2) b.py")
    expect(page.locator("#class-detail")).to_contain_text("It printed too much")
    _, text = student.downloaded(lambda: student.press("Download CSV"))
    assert [row[:3] for row in csv.reader(text.splitlines())][1:] == [
        ["(2) b.py", "fail", "failed"],
        ["\u200b=a<b>.py", "fail", "failed"],
        ["b.py", "pass", "passed"],
        ["c.py", "fail", "not read"],
    ]
    expect_accessible(page)
