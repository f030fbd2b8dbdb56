"""What a stranger meets: the topic game, the doors, and slips of the finger."""

import time

import pytest
from playwright.sync_api import expect

from hangman.variants.topics import LEVELS
from tests.support import open_link

HOUSE = "game=plain&mode=test&secret=house&seed=a"
RECORD_FEEDBACK = """
window.felt = [];
navigator.vibrate = () => felt.push("buzz");
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (time) { felt.push("note"); start.call(this, time); };
speechSynthesis.getVoices = () => [
  { lang: "en-US", name: "online", localService: false },
  { lang: "en-GB", name: "local", localService: true },
];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = ({ text, voice }) => felt.push(`${voice.name}: ${text}`);
"""


def entry_on(player, words):
    return open_link(player.page.url.partition("#")[2], words).opening


def test_a_stranger_wins_a_topic_word_with_a_clue_and_passes_it_on(player, new_player, words):
    player.open()
    opening = entry_on(player, words)
    expect(player.page.get_by_test_id("topic")).to_be_visible()
    expect(player.page.get_by_test_id("score")).to_be_hidden()
    expect(player.page.locator("#offers")).to_contain_text("Beat the cheater")
    assert int(player.value("guesses-left")) == LEVELS["normal"].misses
    player.press("Clue")
    expect(player.page.get_by_test_id("clue")).to_contain_text(opening.clue)
    player.tap(filter(str.isalpha, dict.fromkeys(opening.game.secret.lower())))
    assert player.state == "won"
    player.press("Share")
    friend = new_player().open(player.shared_link())
    assert "clue" in player.page.locator("#share-text").input_value()
    assert entry_on(friend, words).game.secret == opening.game.secret
    expect(friend.message).to_contain_text("friend")


def test_a_topic_picked_while_python_loads_is_the_one_played(player):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/*.wasm"):
        player.page.goto(player.site_url)
    player.page.locator("#first-topic").get_by_label("Space").check()
    held[0].continue_()
    expect(player.settled().page.get_by_test_id("topic")).to_have_text("Space")


def test_a_topic_its_level_and_its_language_are_chosen_behind_play(regular):
    regular.press("Play", "Topics")
    regular.dialog.get_by_label("Easy").check()
    regular.dialog.get_by_label("Language of the words").select_option("es")
    regular.press("Animals")
    expect(regular.key("ñ")).to_be_visible()
    assert "topic=animals&level=easy" in regular.page.url
    expect(regular.page.get_by_test_id("clue")).to_have_attribute("lang", "es")
    expect(regular.page.locator("html")).to_have_attribute("lang", "en")


def test_the_cheater_is_two_taps_away_and_owns_up(regular):
    regular.press("Play", "Beat the cheater", "Hard")
    expect(regular.page.locator("#heading")).to_contain_text("Smarty")
    regular.open("duel=smarty&level=hard&seed=a").type("eaiouytnsrlcdmpbg")
    expect(regular.page.locator("#ending")).to_contain_text("I cheated! I dodged")


def test_giving_up_asks_first_and_then_shows_the_word(regular):
    regular.open(HOUSE).press("Give up")
    regular.close()
    assert regular.state == "playing"
    regular.press("Give up", "Show me the word")
    expect(regular.message).to_contain_text("house")
    assert regular.state == "lost"


def test_vowel_keys_show_their_cost_only_under_the_scored_rules(regular):
    expect(regular.open("game=classic").key("e")).to_have_accessible_description(
        "A wrong vowel costs 2 guesses."
    )
    expect(regular.open("game=plain").key("e")).to_have_accessible_description("")


def test_sound_waits_to_be_asked_for_and_the_word_is_said_by_a_local_voice(player):
    player.page.add_init_script(RECORD_FEEDBACK)
    player.open(HOUSE).type("h")
    assert player.page.evaluate("felt.splice(0)") == ["buzz"]
    player.menu("Settings")
    player.dialog.locator("[name=feedback][value=sound]").check()
    player.close()
    player.type("ouse")
    assert "note" in player.page.evaluate("felt.splice(0)")
    player.press("Say the word")
    assert player.page.evaluate("felt") == ["local: house"]


@pytest.mark.parametrize("name", ["Play", "Teach", "Lab", "Menu", "Guess the whole word"])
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


def test_a_door_opens_with_a_full_stop_after_it(regular):
    regular.open("lab.")
    expect(regular.page.locator("#lab-dialog")).to_be_visible()


def test_a_macs_option_key_types_its_letter(regular):
    regular.open("game=plain&mode=test&secret=łza")
    regular.body.dispatch_event("keydown", {"key": "ł", "code": "KeyL", "altKey": True})
    regular.expect_pattern("ł__")


def test_on_a_low_screen_a_review_step_opens_at_its_explanation(regular):
    regular.page.set_viewport_size({"width": 640, "height": 360})
    regular.open("game=smarty&seed=a&misses=2").type("ea")
    regular.press("Review", "Next")
    expect(regular.page.locator("#review-step").get_by_text("Move 2: A")).to_be_in_viewport()


def test_the_kept_family_is_in_view_at_twelve_letters_on_a_narrow_screen(regular):
    regular.page.set_viewport_size({"width": 320, "height": 568})
    regular.open("game=smarty&length=12&mode=test&seed=a").type("e")
    expect(regular.panel.locator('[data-kept="true"]')).to_be_in_viewport(ratio=0.95)


def test_a_hint_leaves_room_for_the_picture(regular):
    regular.open("seed=a").type("e*")
    assert (
        min(regular.page.locator("#scene").bounding_box()[side] for side in ("width", "height"))
        > 90
    )


def test_at_four_times_zoom_every_key_can_be_reached(regular):
    regular.page.set_viewport_size({"width": 320, "height": 200})
    regular.open(HOUSE).tap("zhouse")
    assert regular.state == "won"
    assert regular.page.evaluate("document.documentElement.scrollWidth") == 320
