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
def embed(device, site_url):
    """Open a second origin's page, with a sandboxed frame of the game or of a link to it."""
    with running(SiteServer({}, {}, 0)) as school:

        def open_frame(sandbox, source=site_url + GAME):
            frame = f'<iframe sandbox="{sandbox}" src="{source}" width="400" height="650"></iframe>'
            school.files = {
                "index.html": f'<link rel="icon" href="data:,">{frame}'.encode(),
                "link.html": f'<a target="_blank" href="{site_url}{GAME}">Play</a>'.encode(),
            }
            page = device.new_page()
            page.goto(school.url)
            return page.frames[1]

        yield open_frame


@pytest.mark.parametrize(
    ("sandbox", "saves"), [(STRICTEST, False), (f"{STRICTEST} allow-same-origin", True)]
)
def test_the_game_plays_in_a_sandboxed_frame(embed, faults, sandbox, saves):
    faults.expect("Blocked autofocusing")  # The browser keeps a frame from taking the focus.
    frame = embed(sandbox)
    expect_state(frame, "playing")
    press(frame, "t")
    expect_pattern(frame, "t__t")
    expect(frame.locator("#unsaved")).to_be_visible(visible=not saves)
    press(frame, "ac")
    expect(frame.locator("#meaning")).to_contain_text("consideration")
    frame.click("header [data-action=play]")
    frame.click("#play-dialog [data-action=daily]")
    expect_state(frame, "playing")
    assert "today=" in frame.evaluate("location.hash")


def test_forms_work_in_a_frame_that_may_not_submit_them(embed, faults):
    faults.expect("Blocked autofocusing")
    frame = embed(STRICTEST)
    expect_state(frame, "playing")
    frame.press("#help", "Enter")
    frame.click("#help-dialog .close")
    expect(frame.locator("#help-dialog")).to_be_hidden()

    frame.press("header [data-action=play]", "Enter")
    frame.locator("#play-dialog[open] [data-action=challenge]").press("Enter")
    secret = frame.locator("#challenge-dialog[open] input").first
    secret.press("Enter")
    expect(frame.locator("#challenge-form :invalid")).to_be_focused()
    secret.fill("zebra")
    secret.press("Enter")
    expect(frame.locator("#share-dialog")).to_be_visible()
    frame.press("#share-dialog .close", "Enter")

    frame.press("header [data-action=play]", "Enter")
    frame.locator("#play-dialog[open] [data-action=challenge]").press("Enter")
    secret.fill("zebra")
    frame.click("#challenge-form [value=here]")
    expect_pattern(frame, "_____")


def test_the_rules_close_in_such_a_frame_while_python_loads(embed, host, faults):
    faults.expect("Blocked autofocusing")
    host.damage["python.wasm"] = "stall"
    frame = embed(STRICTEST, host.url)
    frame.click("#help")
    frame.click("#help-dialog .close")
    expect(frame.locator("#help-dialog")).to_be_hidden()
    expect_state(frame, "loading")


@pytest.mark.parametrize("script", ["", FIREFOX_REFUSAL], ids=["Chromium", "as Firefox"])
def test_a_frame_that_may_open_no_tab_gives_the_address_to_copy(embed, site_url, faults, script):
    faults.expect("Blocked autofocusing", "allow-popups", "(?i)permissions policy")
    frame = embed(STRICTEST)
    expect_state(frame, "playing")
    frame.evaluate(f"() => {{ {script} }}")
    frame.press("[data-action=teach]", "Enter")
    frame.click("dialog[open] a[target=_blank]")
    expect(frame.locator("#new-tab-address")).to_have_value(f"{site_url}#teach")
    frame.press("[data-action=copy-address]", "Enter")
    expect(frame.locator("#new-tab-dialog .feedback")).to_have_text("Copied.")
    assert len(frame.page.context.pages) == 1


@pytest.mark.parametrize("more", ["", "allow-same-origin"])
def test_a_frame_that_may_open_a_tab_opens_one(embed, faults, more):
    faults.expect("Blocked autofocusing")
    frame = embed(f"{STRICTEST} allow-popups {more}")
    expect_state(frame, "playing")
    frame.press("[data-action=teach]", "Enter")
    with frame.page.context.expect_page() as opened:
        frame.click("dialog[open] a[target=_blank]")
    expect(opened.value.locator("#teach-dialog")).to_be_visible()
    expect(frame.locator("#new-tab-dialog")).to_be_hidden()
    assert len(frame.page.context.pages) == 2


def test_the_lab_runs_code_in_a_sandboxed_frame(embed, site_url):
    frame = embed(STRICTEST, f"{site_url}lab.html")
    expect_state(frame, "ready")
    frame.press(".cm-content", "ControlOrMeta+a")
    frame.page.keyboard.insert_text(BOT + "return 7")
    frame.click("#run")
    expect(frame.locator("#message")).to_contain_text("It must return one letter")


def test_a_link_in_a_sandboxed_frame_opens_the_game(embed):
    frame = embed(f"{STRICTEST} allow-popups", "link.html")
    with frame.page.context.expect_page() as opened:
        frame.click("a")
    expect_pattern(opened.value, "____")
