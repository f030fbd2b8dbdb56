"""The first board answers keys before Python is up, and Python takes over without a trace."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.platform.support import RUNTIME, expect_pattern, expect_problem, expect_state, press
from hangman.storage.records import Settings, encode
from tests.support import TODAY
from tests.tab import Tab

ROUND = Tab().open("topic=animals&seed=k3x9")
LINK, SECRET = "#" + ROUND.fragment, ROUND.game.secret
HIT, MISS = SECRET[0], next(letter for letter in "qxzj" if letter not in SECRET)
# Playwright has this thread's event loop later on, so the engine plays its part now.
HELPED = Tab().open(LINK[1:]).type(HIT + MISS + "y**")
DAY = Tab().open(f"today={TODAY}").win()

WATCH = """() => {
  window.changes = [];
  const note = ({ target, attributeName: name, oldValue }) => {
    const isReal = !name || oldValue !== target.getAttribute(name);
    if (isReal && target.id !== "offline-status" && target.tagName !== "PROGRESS") {
      changes.push(`${target.id || target.tagName} ${name}`);
    }
  };
  const all = { subtree: true, childList: true, attributeOldValue: true };
  new MutationObserver((list) => list.forEach(note)).observe(document.querySelector("main"), all);
}"""
LISTEN = """window.felt = [];
  navigator.vibrate = (buzzes) => felt.push(buzzes);
  OscillatorNode.prototype.start = function () { felt.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};
  localStorage.setItem("hangman:settings", JSON.stringify(SETTINGS));""".replace(
    "SETTINGS", json.dumps(encode(Settings(feedback="sound")))
)


@pytest.fixture
def arrive(new_context, host):
    """Open an address on a new device, whose Python comes only once `host.finished` is set."""

    def open_page(address="", script="", **options):
        host.damage["python.wasm"] = "stall"
        page = new_context(**options).new_page()
        page.add_init_script(script)
        page.goto(host.url + address, wait_until="commit")
        return page

    return open_page


def expect_opening(page):
    expect(page.locator("body[data-opening][data-state=loading]")).to_be_attached()


def let_python_come(page, host, state="playing"):
    host.finished.set()
    expect_state(page, state)
    expect(page.locator("body[data-opening]")).to_have_count(0)


def saved_moves(page):
    saves = page.evaluate("Object.keys(localStorage).filter((key) => key.includes('game:'))")
    return [page.evaluate("(key) => JSON.parse(localStorage[key]).moves", key) for key in saves]


def test_a_shared_link_answers_at_once_and_python_changes_nothing(arrive, host):
    page = arrive(LINK, LISTEN)
    expect_opening(page)
    page.keyboard.type(HIT.upper() + MISS)
    page.keyboard.press("Control+b")
    page.dblclick("[data-letter=y]", force=True)
    page.click("#hint-key")
    page.keyboard.press("*")
    page.focus("[data-letter=w]")
    expect_pattern(page, HELPED.game.pattern)
    expect(page.get_by_test_id("clue")).to_have_text(HELPED.play.clue)
    expect(page.get_by_test_id("message")).to_contain_text(HELPED.voice.heard)
    felt = page.evaluate("felt")
    assert felt[:6] == [[12], 659, 880, [60], 220, 175]

    page.evaluate(WATCH)
    let_python_come(page, host)
    assert page.evaluate("changes") == []
    assert page.evaluate("felt") == felt
    expect(page.locator("[data-letter=w]")).to_be_focused()
    assert saved_moves(page) == [" ".join(HELPED.play.moves)]
    assert page.evaluate("localStorage['hangman-keys']") is None

    host.finished.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url, wait_until="commit")  # The player returns, and sees their own board.
    expect(page.get_by_test_id("clue")).to_be_visible()
    expect(page.locator("body[data-state=loading]:not([data-opening])")).to_be_attached()
    page.keyboard.type(HIT + "v")
    expect(page.locator("#wait")).to_be_visible()
    let_python_come(page, host)
    assert saved_moves(page) == [" ".join([*HELPED.play.moves, "v"])]


def test_a_stranger_gets_a_round_in_their_language_which_outlasts_a_failure(arrive, host, faults):
    faults.expect("404", "python.wasm")
    page = arrive("?fbclid=1", locale="de-DE")
    expect_opening(page)
    expect(page.get_by_test_id("message")).to_contain_text("Buchstaben")
    press(page, "e")
    link, pattern = (
        page.url.replace("?fbclid=1", ""),
        page.get_by_test_id("word").get_attribute("data-pattern"),
    )
    assert "list=de1" in link

    host.damage["python.wasm"] = "missing"
    page.reload()
    expect_state(page, "error")
    host.damage["python.wasm"] = "stall"
    page.goto(host.url, wait_until="commit")
    expect_opening(page)
    expect(page.locator("[data-letter=e]")).to_have_attribute("aria-disabled", "true")
    page.click("header [data-action=play]")
    expect(page.locator("#wait progress")).to_be_visible()
    let_python_come(page, host)
    expect(page.locator("#play-dialog")).to_be_visible()
    expect_pattern(page, pattern)
    assert (saved_moves(page), page.url) == (["e"], link)


def test_todays_word_can_be_won_before_python_comes(arrive, host):
    page = arrive(
        f"#today={TODAY}",
        f"""{{
      const now = new Date("{TODAY}T12:00");
      Date = class extends Date {{ static now = () => +now }};
    }}""",
    )
    expect_opening(page)
    expect(page.locator("#heading")).to_have_text("Today’s word")
    page.keyboard.type("".join(DAY.play.moves) + "zq")
    expect(page.get_by_test_id("message")).to_contain_text("You guessed the word!")
    expect(page.locator("#wait")).to_be_visible()
    let_python_come(page, host, "won")
    expect(page.get_by_test_id("stars")).to_have_attribute("data-value", "3")
    expect(page.locator("#ending-text")).to_be_focused()


def test_a_wrong_key_never_changes_the_game(arrive, host):
    page = arrive(re.sub(r"opening=\d+", "opening=7", LINK))
    expect_opening(page)
    page.keyboard.type("qx")
    let_python_come(page, host)
    expect_pattern(page, ROUND.game.pattern)
    expect(page.locator("#notice")).to_contain_text("cost nothing")
    assert (saved_moves(page), page.url) == ([], host.url + LINK)


def test_another_link_shows_progress_and_keeps_its_keys_through_a_retry(arrive, host, faults):
    faults.expect("404", "python.wasm")
    page = arrive("?game=classic&secret=tact&mode=test&seed=1")
    page.wait_for_function("() => window.hangmanLoader")
    press(page, "t")
    page.keyboard.type("a1ж")
    expect(page.locator("[data-queued]")).to_have_count(2)
    expect(page.locator("#loading-bar")).to_be_visible()
    host.damage["python.wasm"] = "missing"
    page.reload()
    expect_problem(page, RUNTIME)
    host.damage.clear()
    page.click("#retry")
    expect_pattern(page, "ta_t")
    assert saved_moves(page) == ["t a"]


def test_english_keys_take_no_taps_while_a_german_board_is_on_its_way(arrive, host):
    host.damage["de1-de.json"] = "stall"
    page = arrive(locale="de")
    key = page.locator("[data-letter=n]")
    expect(key).to_have_css("pointer-events", "none")
    expect(key).to_have_css("color", "rgba(0, 0, 0, 0)")
    host.finished.set()
    expect(page.locator("[data-letter=ß]")).to_be_visible()
    expect(key).to_have_css("pointer-events", "auto")
