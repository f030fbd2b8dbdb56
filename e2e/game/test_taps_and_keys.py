"""Only what was meant counts: not a double tap, a stray thumb or a shortcut."""

import time

import pytest
from playwright.sync_api import expect

HOUSE = "game=plain&mode=test&secret=house&seed=a"


def test_only_a_deliberate_key_is_a_guess(regular):
    regular.open("game=plain&mode=test&secret=tact")
    keyboard = regular.page.keyboard
    for shortcut in ("Control+b", "Alt+q", "Meta+j", "Space", "ArrowDown", "Shift", "F2"):
        keyboard.press(shortcut)
    regular.body.dispatch_event("keydown", {"key": "k", "isComposing": True})
    assert regular.value("guesses-left") == "8"
    for _ in range(4):
        keyboard.down("z")
    keyboard.up("z")
    regular.key("z").click(force=True, click_count=3)
    assert regular.value("guesses-left") == "7"
    regular.type("Z")
    assert regular.value("guesses-left") == "6"
    regular.press("How to play")
    regular.type("x")
    assert regular.value("guesses-left") == "6"


def test_a_double_tap_does_not_press_what_replaces_the_button(regular):
    regular.open("game=plain&mode=test&secret=saw&seed=a").type("sa")
    regular.key("w").dblclick(force=True)
    assert regular.settled().pattern == "saw"
    regular.page.get_by_role("button", name="Next word").dblclick(
        force=True, delay=100, position={"x": 9, "y": 9}
    )
    assert (regular.settled().state, regular.page.locator("[data-used]").count()) == ("playing", 0)


@pytest.mark.parametrize("name", ["Play", "Lab", "Menu", "Guess the whole word"])
def test_a_double_tap_leaves_a_dialog_open(regular, name):
    regular.open(HOUSE).page.get_by_role("button", name=name, exact=True).dblclick(delay=60)
    expect(regular.dialog).to_be_visible()


def test_enter_after_the_losing_letter_leaves_the_word_in_view(regular):
    regular.open(f"{HOUSE}&misses=1").type("z\n")
    assert (regular.state, regular.value("secret")) == ("lost", "house")


def test_a_thumb_meant_for_a_letter_does_not_press_next_word(new_player):
    player = new_player(has_touch=True).open(f"{HOUSE}&misses=1")
    touchscreen, start = player.page.context.new_cdp_session(player.page), time.time()

    def touch(control, seconds):
        box = control.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            touchscreen.send("Input.dispatchTouchEvent", event)

    player.page.evaluate("addEventListener('click', () => (document.body.dataset.taps += '.'))")
    player.body.evaluate("body => (body.dataset.taps = '')")
    next_word = player.page.get_by_role("button", name="Next word")
    touch(player.key("g"), 0)
    touch(next_word, 0.2)
    expect(player.body).to_have_attribute("data-taps", "..")
    assert (player.state, player.value("secret")) == ("lost", "house")
    touch(next_word, 2)
    expect(player.body).to_have_attribute("data-state", "playing")


def test_a_macs_option_key_types_its_letter(regular):
    regular.open("game=plain&mode=test&secret=łza")
    regular.body.dispatch_event("keydown", {"key": "ł", "code": "KeyL", "altKey": True})
    regular.expect_pattern("ł__")
