import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hangman
from hangman.variants.table import GAMES

RELEASED = Path(__file__).parents[2] / "tests/data/released-links.jsonl"


@pytest.fixture
def player(regular):
    return regular


def test_each_game_is_won_by_taps_and_lost_by_typing(player):
    for game in GAMES:
        player.open(
            f"game={game}&mode=test&seed=win&misses={6 if GAMES[game].rules.guesses else 25}"
        )
        player.finish(win=True, by=player.tap)
        secret, left = player.value("secret"), int(player.value("guesses-left"))
        assert (player.state, player.pattern) == ("won", secret)
        assert int(player.value("score")) == left * len(set(secret))

        player.open(f"game={game}&mode=test&seed=lose")
        player.finish(win=False)
        assert (player.state, player.value("guesses-left"), player.value("score")) == (
            "lost",
            "0",
            "0",
        )
        expect(player.message).to_contain_text(player.value("secret"))
        expect(player.page.locator("#scene .reached:visible")).to_have_count(25)


def test_released_links_play_the_same_game_in_the_browser(player):
    for case in map(json.loads, RELEASED.read_text("utf-8").splitlines()):
        if shelf := case.get("saved_as"):
            save = {"v": 1, "link": case["link"], "moves": case["moves"], "pattern": ""}
            save |= {"done": False, "played": 1, "result": "", "counted": 0}
            stored = [f"hangman:{shelf}{case['id']}", json.dumps(save)]
            player.page.evaluate("stored => localStorage.setItem(...stored)", stored)
        player.open(case["link"]).type("" if shelf else case["moves"])
        outcome = [player.pattern, player.state, int(player.value("score")), player.value("secret")]
        assert outcome == case["outcome"], case["link"]


def test_a_link_without_a_seed_gets_one_that_a_friend_can_use(player, new_player):
    player.open("game=hints")
    expect(player.page.get_by_test_id("secret")).to_have_count(0)
    expect(player.page.get_by_test_id("candidates")).to_have_count(0)
    friend = new_player().open(player.page.url)
    for each in (player, friend):
        each.type("$" * 9)
    assert player.value("secret") == friend.value("secret")


def test_the_reference_game_on_the_page(player):
    player.open("game=classic&mode=test&secret=tact")
    seen = []
    for key in "aas$teeec":
        player.type(key)
        seen.append(player.value("guesses-left") + player.value("warnings-left"))
    assert seen == ["63", "62", "52", "51", "51", "31", "30", "20", "20"]
    assert (player.state, player.value("score")) == ("won", "6")
    expect(player.page.locator("#meaning li")).to_have_count(1)
    expect(player.page.locator("#meaning")).to_contain_text("consideration")
    player.open("mode=test&secret=zzz").type("z")
    expect(player.page.locator("#meaning")).not_to_have_attribute("aria-busy", "true")
    expect(player.page.locator("#meaning")).to_be_empty()


def test_hints_go_by_steps(player, words):
    game = hangman.new_game("hints", words, seed="a", length=8).guess("e")
    player.open("seed=a&length=8").type("e")
    listed = player.panel.locator("li")
    player.press("Hint")
    assert (int(player.value("candidates")), listed.count()) == (len(game.candidates), 0)
    player.press("Show the words", "Next page")
    rarer = [word for word in game.candidates if word not in game.likely]
    assert listed.all_text_contents() == [*game.likely, *rarer][60:120]
    player.press("Show the best letter")
    expect(player.panel).to_contain_text(f"Try {hangman.best_letter(game).upper()}: ")
    player.press("Close the hint")
    expect(player.panel).to_be_hidden()
    player.type("*")
    assert (listed.count(), player.value("warnings-left")) == (60, "3")


def test_the_whole_word_is_typed_into_a_real_field(player):
    player.open("game=plain&mode=test&secret=tact").type("+")
    answer = player.page.get_by_label("Your answer")
    expect(answer).to_be_focused()
    player.type("tacts\n")
    expect(player.feedback).to_contain_text("The word has 4 letters")
    assert (player.pattern, player.value("guesses-left")) == ("____", "8")
    expect(answer).to_be_focused()
    answer.fill("TACT")
    player.press("Guess")
    assert (player.state, player.value("score")) == ("won", "24")
    player.press("Replay")
    player.settled().press("Guess the whole word")
    player.type("tart\n")
    expect(player.message).to_have_text("You guessed the wrong word. It was “tact”.")


def test_testing_mode_shows_every_family_and_marks_the_kept_one(player, words):
    game = hangman.new_game("smarty", words, seed="a").guess("e")
    player.open("game=smarty&seed=a&mode=test").type("e")
    shown = player.panel.get_by_test_id("family").evaluate_all(
        "rows => rows.map(row => [row.dataset.pattern, Number(row.dataset.count)])"
    )
    assert shown == [[family.pattern, len(family.words)] for family in game.last.families]
    expect(player.panel.locator('[data-kept="true"]')).to_have_attribute(
        "data-pattern", game.pattern
    )
    assert (player.value("secret"), int(player.value("candidates"))) == (
        game.secret,
        len(game.candidates),
    )


def test_the_new_game_dialog_suggests_misses_that_fit_the_length(player):
    field = player.new_game_form()
    misses = field("Misses allowed")
    expect(misses).to_be_disabled()
    field("Nemesis").check()
    field("Length").select_option("12")
    expect(misses).to_have_value("8")
    field("Length").select_option("4")
    expect(misses).not_to_have_value("8")
    assert int(misses.input_value()) > 12
    misses.fill("3")
    player.press("Start")
    player.expect_pattern("____")
    assert "game=nemesis&length=4&misses=3" in player.page.url
    player.type("qqq")
    player.press("Next word")
    assert (player.settled().pattern, player.value("guesses-left")) == ("____", "3")


def test_only_a_deliberate_key_is_a_guess(player):
    player.open("game=plain&mode=test&secret=tact")
    keyboard = player.page.keyboard
    for shortcut in ("Control+b", "Alt+q", "Meta+j", "Space", "ArrowDown", "Shift", "F2"):
        keyboard.press(shortcut)
    player.body.dispatch_event("keydown", {"key": "k", "isComposing": True})
    assert player.value("guesses-left") == "8"
    for _ in range(4):
        keyboard.down("z")
    keyboard.up("z")
    player.key("z").click(force=True, click_count=3)
    assert player.value("guesses-left") == "7"
    player.type("Z")
    assert player.value("guesses-left") == "6"
    player.press("How to play")
    player.type("x")
    assert player.value("guesses-left") == "6"


def test_a_bad_link_names_its_cause_and_offers_a_new_game(player):
    for link, cause in [
        ("v=1&game=smarty&length=7&se", "cut short"),
        ("v=99&game=smarty", "newer version"),
        ("game=smarty&length=99", "no words of length 99"),
        ("daily=2027-01-01&mode=test", "cannot be opened in testing mode"),
    ]:
        assert player.open(link).state == "error"
        expect(player.page.locator("#problem")).to_contain_text(cause)
        assert player.page.url.endswith(link)
        player.press("Start a new game")
        assert player.settled().state == "playing"


def test_the_review_shows_how_the_computer_cheated(player, words):
    game = hangman.new_game("smarty", words, seed="a", misses=2)
    player.open("game=smarty&seed=a&misses=2").type("ea")
    player.press("Review")
    step = player.page.locator("#review-step")
    expect(step).to_contain_text(f"{len(game.candidates):,}")
    expect(step.locator(".families li")).to_have_count(len(game.guess("e").last.families))
    expect(step).to_contain_text("The coach is a computer player")
    player.press("Next")
    expect(step).to_contain_text("Move 2: A")
    player.press("Summary")
    assert step.locator("li").all_text_contents() == list(game.play("e", "a").candidates)[:60]


def test_the_puzzles_review_shows_a_line_that_wins(player):
    player.open("puzzle=2026-03-01")
    assert player.panel.locator("li").count() == int(player.value("candidates")) > 20
    player.type("qqqqqqqqq")
    player.press("Review", "Summary")
    line = player.page.locator("#review-step ol b").all_text_contents()
    player.close()
    player.press("Replay")
    player.settled().type("".join(line))
    assert player.state == "won"
    assert player.record("puzzle") == [1, 0, 0, 0, 0]


def test_a_double_tap_does_not_press_what_replaces_the_button(player):
    player.open("game=plain&mode=test&secret=saw&seed=a").type("sa")
    player.key("w").dblclick(force=True)
    assert player.settled().pattern == "saw"
    player.page.get_by_role("button", name="Next word").dblclick(
        force=True, delay=100, position={"x": 9, "y": 9}
    )
    assert (player.settled().state, player.page.locator("[data-used]").count()) == ("playing", 0)


def test_looking_at_a_cheater_changes_no_setting_of_an_honest_game(player):
    player.open("game=plain&length=4&misses=15")
    field = player.new_game_form()
    assert [field(name).input_value() for name in ("Length", "Misses allowed")] == ["4", "15"]
    field("Length").select_option("")
    field("Smarty").check()
    expect(field("Length")).to_have_value("7")
    field("MIT’s classic").check()
    expect(field("Length")).to_have_value("")
    expect(player.page.locator("#new-words")).to_have_value("everyday")
