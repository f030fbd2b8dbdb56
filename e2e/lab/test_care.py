"""A student's code can harm nothing, and is never lost."""

from playwright.sync_api import expect

from e2e.lab.student import BOT, Student

LIBRARY = """import collections, csv, dataclasses, datetime, decimal, doctest, fractions, functools
import heapq, itertools, json, math, pprint, random, re, statistics, string, unicodedata, unittest
import argparse
argparse.ArgumentParser().format_help()
def guess(pattern, guessed, words):
    return statistics.median([1, 2, 6]), unicodedata.name("ñ"), str(decimal.Decimal(1) / 4)
"""
OVERHEAR = """Worker = class extends Worker {
  listening = this.addEventListener("message", ({ data }) => (window.heard = data));
}"""
FILL_STORAGE = """() => {
  localStorage.filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.filler += "x".repeat(size);
    } catch {}
  }
}"""
PROBE = """async () => {
  const wanted = ["localStorage", "indexedDB", "caches", "navigator", "fetch", "Worker", "crypto"];
  // The test's own call is exempt from the CSP, but what follows a timer is not.
  const deadline = performance.now() + 60_000;
  do await new Promise((resolve) => setTimeout(resolve, 20));
  while (self.fetch && performance.now() < deadline);
  try {
    Function("");
  } catch (error) {
    return [error.name, ...wanted.filter((name) => name in globalThis)];
  }
}"""


def test_runaway_code_is_stopped_and_named(student):
    student.run(BOT + "while True: pass", says="guess: It ran for too long")
    expect(student.evidence("Line 2, in guess")).to_have_text("while True: pass")
    student.run(BOT + "while True: print(words)", says="guess: It printed too much")
    student.run(BOT + "return len(bytes(600 << 20))", says="guess: It raised an error")
    expect(student.evidence("Error")).to_have_text("MemoryError")


def test_a_hang_inside_python_ends_by_stop_or_by_itself(page, site_url):
    page.clock.install()
    page.add_init_script(OVERHEAR)
    student = Student(page).open(f"{site_url}lab.html#check")
    student.write("def get_guessed_word(word, letters):\n    return sum(iter(int, 1))")

    def run_until_it_hangs():
        student.press("Check")
        expect(student.message).to_have_text("Running…")
        page.wait_for_function("() => window.heard?.includes('get_guessed_word')")
        page.evaluate("heard = ''")

    run_until_it_hangs()
    student.press("Stop")
    expect(student.message).to_have_text("Stopped while get_guessed_word was running.")
    run_until_it_hangs()
    page.clock.fast_forward(11_000)
    expect(student.results).to_contain_text("It ran for too long")
    expect(student.message).to_contain_text("Look again at: get_guessed_word.")


def test_code_has_the_library_but_no_storage_or_network(student, faults):
    page = student.page
    worker = page.workers[0] if page.workers else page.wait_for_event("worker")
    faults.expect("CSP|Content Security Policy")
    assert worker.evaluate(PROBE) == ["EvalError", "crypto"]
    student.run(LIBRARY, says="It must return one letter")
    expect(student.evidence("Returned")).to_have_text(
        "(2, 'LATIN SMALL LETTER N WITH TILDE', '0.25')"
    )
    student.run("import js\n" + BOT + "js.postMessage", says="guess: It raised an error")
    expect(student.evidence("Error")).to_contain_text("AttributeError")


def test_drafts_are_kept_and_never_run_unasked(student, site_url):
    page = student.page
    student.write("mine = 1")
    page.get_by_role("button", name="Reset").dblclick()
    expect(student.editor).to_contain_text("def guess")
    expect(student.message).to_contain_text("Undo brings it back")
    page.reload()
    expect(student.editor).to_contain_text("def guess")
    student.press("Undo")
    expect(student.editor).to_have_text("mine = 1")
    for key, name in (("Tab", "Run"), ("Shift+Tab", "Reset")):
        student.editor.press(key)
        expect(page.get_by_role("button", name=name)).to_be_focused()

    other = Student(page.context.new_page()).open(f"{site_url}lab.html#bot&code=print(1)")
    expect(other.message).to_have_text("The lab has no section at this address.")
    other.visit("Write a bot")
    expect(other.editor).to_have_text("mine = 1")
    expect(other.results).to_have_text("Press Run, and the results appear here.")
    other.write("mine = 2")
    expect(student.editor).to_have_text("mine = 2")
    assert page.url == f"{site_url}lab.html#bot"

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    student.write("mine = 3")
    expect(page.locator("#draft-status")).to_contain_text("not keeping your code")


def test_with_storage_full_nothing_that_replaces_code_destroys_it(student):
    page, mine = student.page, "mine = " + "1" * 900
    student.write(mine)
    page.evaluate(FILL_STORAGE)
    for replace in (lambda: student.press("Reset"), lambda: student.choose("a.py", b"other = 2")):
        replace()
        expect(student.editor).not_to_contain_text("mine")
        expect(page.locator("#draft-status")).to_contain_text("not keeping your code")
        student.editor.press("#")
        page.reload()
        expect(student.editor).to_have_text(mine)
    student.press("Reset")
    page.press("#undo", "Enter")
    expect(student.editor).to_have_text(mine)
    expect(page.locator("#draft-status")).to_contain_text("is kept on this device")


def test_tab_indents_while_editing_and_escape_lets_it_leave(student):
    student.write("x")
    for key in ("Tab", "Tab", "Shift+Tab", "Escape", "Tab"):
        student.page.keyboard.press(key)
    expect(student.page.get_by_role("button", name="Run")).to_be_focused()
    assert student.editor.text_content() == "    x"


def test_the_editor_keeps_code_intact(student):
    page = student.page

    def saved():
        return student.downloaded(lambda: student.editor.press("ControlOrMeta+s"))

    for unit in ("\t", "  "):
        code = f"def f():\n{unit}if x:"
        student.drop([["mine.py", code], ["words.txt", "apple"]])
        expect(student.message).to_contain_text("“mine.py” is in the editor.")
        expect(student.editor).to_have_text("def f(): if x:", use_inner_text=True)
        student.editor.press("ControlOrMeta+End")
        page.keyboard.type("\ny")
        page.keyboard.press("Tab")
        assert saved() == ("bot.py", f"{code}\n{unit * 3}y")
        student.press("Reset")

    student.write("x\u00a0= 1")
    expect(page.locator(".cm-specialChar")).to_have_text("°")
    student.press("Change them to plain spaces")
    expect(page.locator("#odd-spaces")).to_be_hidden()
    assert saved() == ("bot.py", "x = 1")
