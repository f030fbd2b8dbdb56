"""The game inside a learning platform's page, which is on another origin."""

from playwright.sync_api import expect

from e2e.teach.classroom import make_list, press
from hangman.publish.server import SiteServer
from tools.harness import running

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } });"""


def test_the_snippet_plays_without_storage_or_a_way_to_the_data(teacher, new_context, faults):
    faults.expect("Blocked autofocusing")  # A dialog still focuses its field when it opens.
    make_list(teacher, "cat", 'A "quoted" <title>')
    press(teacher, "Set homework", "Show or share", "Copy embed code")
    snippet = teacher.page.locator("#share-text").input_value()
    teacher.close()
    context = new_context(reduced_motion="reduce")
    context.add_init_script(BLOCK_STORAGE)
    course = f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{snippet}'
    with running(SiteServer({"index.html": course.encode()}, {}, 0)) as platform:
        page = context.new_page()
        page.goto(platform.url)
    game = page.get_by_title('Hangman · A "quoted" <title>').content_frame
    expect(game.locator("body")).to_have_attribute("data-state", "playing")
    expect(game.get_by_role("link", name="Open in its own tab")).to_be_visible()
    for letter in "cat":
        game.locator(f'[data-letter="{letter}"]').click()
    game.get_by_role("button", name="Hand in").press("Enter")
    expect(game.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ana\n")
    expect(game.locator("#share-dialog")).to_contain_text("Ana")
    page.keyboard.press("Escape")

    game.get_by_role("button", name="Menu").click()
    expect(game.get_by_role("button", name="My games")).to_be_visible()
    expect(game.get_by_role("button", name="Export")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(game.get_by_role("button", name="Teach")).to_have_count(0)
    game.locator("body").evaluate("() => (location.hash = 'teach')")
    expect(game.get_by_role("link", name="Open Hangman in its own tab")).to_be_visible()
    expect(game.get_by_role("dialog").get_by_role("button")).to_have_count(1)
