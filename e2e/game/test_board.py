"""The board: guesses, hints, the panel, and how they fit a small screen."""

from playwright.sync_api import expect

import hangman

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


def test_a_game_is_won_by_taps_and_lost_by_typing(regular):
    regular.open("game=smarty&mode=test&seed=win&misses=25").finish(win=True, by=regular.tap)
    secret, left = regular.value("secret"), int(regular.value("guesses-left"))
    assert (regular.state, regular.pattern) == ("won", secret)
    assert int(regular.value("score")) == left * len(set(secret))

    regular.open("game=classic&mode=test&seed=lose").finish(win=False)
    assert regular.state == "lost"
    assert regular.value("guesses-left") == regular.value("score") == "0"
    expect(regular.message).to_contain_text(regular.value("secret"))
    expect(regular.page.locator("#scene .reached:visible")).to_have_count(25)


def test_the_reference_game_on_the_page(regular):
    regular.open("game=classic&mode=test&secret=tact")
    seen = []
    for key in "aas$teeec":
        regular.type(key)
        seen.append(regular.value("guesses-left") + regular.value("warnings-left"))
    assert seen == ["63", "62", "52", "51", "51", "31", "30", "20", "20"]
    assert (regular.state, regular.value("score")) == ("won", "6")
    expect(regular.page.locator("#meaning")).to_contain_text("consideration")
    regular.open("mode=test&secret=zzz").type("z")
    expect(regular.page.locator("#meaning")).not_to_have_attribute("aria-busy", "true")
    expect(regular.page.locator("#meaning")).to_be_empty()


def test_hints_go_by_steps(regular, words):
    game = hangman.new_game("hints", words, seed="a", length=8).guess("e")
    regular.open("seed=a&length=8").type("e")
    listed = regular.panel.locator("li")
    regular.press("Hint")
    assert (int(regular.value("candidates")), listed.count()) == (len(game.candidates), 0)
    regular.press("Show the words", "Next page")
    rarer = [word for word in game.candidates if word not in game.likely]
    assert listed.all_text_contents() == [*game.likely, *rarer][60:120]
    regular.press("Show the best letter")
    expect(regular.panel).to_contain_text(f"Try {hangman.best_letter(game).upper()}: ")
    regular.press("Close the hint")
    expect(regular.panel).to_be_hidden()
    regular.type("*")
    assert (listed.count(), regular.value("warnings-left")) == (60, "3")


def test_the_whole_word_is_typed_into_a_real_field(regular):
    regular.open("game=plain&mode=test&secret=tact").type("+")
    answer = regular.page.get_by_label("Your answer")
    expect(answer).to_be_focused()
    regular.type("tacts\n")
    expect(regular.feedback).to_contain_text("The word has 4 letters")
    assert (regular.pattern, regular.value("guesses-left")) == ("____", "8")
    expect(answer).to_be_focused()
    answer.fill("TACT")
    regular.press("Guess")
    assert (regular.state, regular.value("score")) == ("won", "24")
    regular.press("Replay")
    regular.settled().press("Guess the whole word")
    regular.type("tart\n")
    expect(regular.message).to_have_text("You guessed the wrong word. It was “tact”.")


def test_testing_mode_shows_every_family_and_marks_the_kept_one(regular, words):
    game = hangman.new_game("smarty", words, seed="a").guess("e")
    regular.open("game=smarty&seed=a&mode=test").type("e")
    shown = regular.panel.get_by_test_id("family").evaluate_all(
        "rows => rows.map(row => [row.dataset.pattern, Number(row.dataset.count)])"
    )
    assert shown == [[family.pattern, len(family.words)] for family in game.last.families]
    expect(regular.panel.locator('[data-kept="true"]')).to_have_attribute(
        "data-pattern", game.pattern
    )
    assert (regular.value("secret"), int(regular.value("candidates"))) == (
        game.secret,
        len(game.candidates),
    )


def test_the_cheater_is_two_taps_away_and_owns_up(regular):
    regular.press("Play", "Beat the cheater", "Hard")
    expect(regular.page.locator("#heading")).to_contain_text("Smarty")
    regular.open("duel=smarty&level=hard&seed=a").type("eaiouytnsrlcdmpbg")
    expect(regular.page.locator("#panel")).to_contain_text("How I dodged")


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
