"""The game inside another site's page, as on a class's home page."""

import pytest
from playwright.sync_api import expect

from e2e.lab.student import BOT
from e2e.platform.support import GAME, expect_pattern, expect_state, press
from hangman.publish.server import SiteServer
from tools.harness import running

STRICTEST = "allow-scripts"
FIREFOX_REFUSAL = "open = () => { throw new DOMException('Refused', 'InvalidAccessError') }"


@pytest.fixture
def embed(device, host):
    """Open a second origin's page, with a sandboxed frame of the game."""
    with running(SiteServer({}, {}, 0)) as school:

        def open_frame(sandbox, source=host.url + GAME):
            frame = f'<iframe sandbox="{sandbox}" src="{source}" width="400" height="650"></iframe>'
            school.files = {"index.html": f'<link rel="icon" href="data:,">{frame}'.encode()}
            page = device.new_page()
            page.goto(school.url)
            return page.frames[1]

        yield open_frame


def test_the_game_its_forms_and_its_links_work_in_the_strictest_frame(embed, host, faults):
    # The browser keeps a frame from taking the focus.
    faults.expect("Blocked autofocusing", "allow-popups", "(?i)permissions policy")
    frame = embed(STRICTEST)
    expect_state(frame, "playing")
    press(frame, "tac")
    expect(frame.locator("#meaning")).to_contain_text("consideration")
    expect(frame.locator("#unsaved")).to_be_visible()

    frame.press("#help", "Enter")
    frame.click("#help-dialog .close")
    expect(frame.locator("#help-dialog")).to_be_hidden()

    frame.press("header [data-action=play]", "Enter")
    frame.locator("#play-dialog[open] [data-action=match]").press("Enter")
    frame.locator("#match-dialog[open] [data-action=challenge]").press("Enter")
    secret = frame.locator("#challenge-dialog[open] input").first
    secret.press("Enter")
    expect(frame.locator("#challenge-form :invalid")).to_be_focused()
    secret.fill("zebra")
    secret.press("Enter")
    expect(frame.locator("#share-dialog")).to_be_visible()
    frame.press("#share-dialog .close", "Enter")

    frame.press("header [data-action=play]", "Enter")
    frame.locator("#play-dialog[open] [data-action=match]").press("Enter")
    frame.click("#match-dialog[open] .primary")
    frame.fill("#match-word", "zebra")
    frame.press("#match-word", "Enter")
    expect_pattern(frame, "_____")

    for script in ("", FIREFOX_REFUSAL):  # It may open no tab, so it gives the address to copy.
        frame.evaluate(f"() => {{ {script} }}")
        frame.press("[data-action=teach]", "Enter")
        frame.press("dialog[open] a[target=_blank]", "Enter")
        expect(frame.locator("#new-tab-address")).to_have_value(f"{host.url}#teach")
        frame.press("[data-action=copy-address]", "Enter")
        expect(frame.locator("#new-tab-dialog .feedback")).to_have_text("Copied.")
        frame.press("#new-tab-dialog .close", "Enter")
    assert len(frame.page.context.pages) == 1


@pytest.mark.parametrize("more", ["", "allow-same-origin"])
def test_a_frame_opens_a_tab_and_saves_if_it_may(embed, faults, more):
    faults.expect("Blocked autofocusing")
    frame = embed(f"{STRICTEST} allow-popups {more}")
    expect_state(frame, "playing")
    press(frame, "t")
    expect_pattern(frame, "t__t")
    expect(frame.locator("#unsaved")).to_be_visible(visible=not more)
    frame.press("[data-action=teach]", "Enter")
    with frame.page.context.expect_page() as opened:
        frame.click("dialog[open] a[target=_blank]")
    expect(opened.value.locator("#tab-lists")).to_be_visible()
    expect(frame.locator("#new-tab-dialog")).to_be_hidden()
    assert len(frame.page.context.pages) == 2


def test_the_rules_close_in_such_a_frame_while_python_loads(embed, host, faults):
    faults.expect("Blocked autofocusing")
    host.damage["python.wasm"] = "stall"
    frame = embed(STRICTEST, host.url)
    frame.click("#help")
    frame.click("#help-dialog .close")
    expect(frame.locator("#help-dialog")).to_be_hidden()
    expect_state(frame, "loading")


def test_the_lab_runs_code_in_a_sandboxed_frame(embed, site_url):
    frame = embed(STRICTEST, f"{site_url}lab.html#bot")
    expect_state(frame, "ready")
    frame.press(".cm-content", "ControlOrMeta+a")
    frame.page.keyboard.insert_text(BOT + "return 7")
    frame.click("#run")
    expect(frame.locator("#message")).to_contain_text("It must return one letter")
