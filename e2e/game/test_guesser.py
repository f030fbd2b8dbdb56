"""The computer guesses the player's word."""

from playwright.sync_api import expect

from e2e.game.test_access import violations
from tests.support import MOST_MOVES
from tools.harness import PROJECT


def answer(player, word):
    """Answer one question truthfully, by the keyboard alone."""
    asked = player.value("question")
    places = "".join(str(n) for n, letter in enumerate(word, 1) if letter == asked)
    player.type(f"{places}\n" if asked in word else "0")


def hold(player, word):
    for _ in range(MOST_MOVES):
        if not player.page.get_by_test_id("question").count():
            return
        answer(player, word)
    raise AssertionError("The questions do not end.")


def place(player, number):
    return player.page.get_by_role("button", name=f"Place {number}", exact=True)


def faults_on_screen(player):
    player.page.evaluate((PROJECT.packages / "axe-core/axe.min.js").read_text("utf-8"))
    size = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    return violations(player) + ["overflow"] * (player.page.evaluate(size) != [360, 640])


def test_a_game_from_the_play_door_to_a_challenge(regular):
    player = regular
    player.open("game=smarty&mode=test&seed=a").press("Play", "The computer guesses", "6 letters")
    player.expect_pattern("______")
    expect(player.page.get_by_test_id("secret")).to_have_count(0)
    place(player, 2).click()
    assert faults_on_screen(player) == []
    player.press("Yes, E is there")
    assert player.pattern == "_e____"
    player.press("Undo E")
    hold(player, "rabbit")
    assert (player.state, player.value("secret"), player.value("score")) == ("lost", "rabbit", "1")
    assert faults_on_screen(player) == []
    player.press("Challenge a friend with it")
    player.press("Get a link")
    link = player.shared_link()
    player.forget().open(link)
    expect(player.key("r")).to_be_visible()
    expect(player.page.get_by_role("img", name="The word: blank")).to_be_visible()
    player.type("rabit")
    assert player.state == "won"


def test_a_double_tap_counts_once(regular):
    player = regular.open("guesser=6")
    place(player, 2).dblclick()
    expect(place(player, 2)).to_have_attribute("aria-pressed", "true")
    player.type("2")
    for _ in range(2):
        player.page.locator("[data-value=no]").dblclick()
        player.page.get_by_test_id("message").click()
    assert player.value("guesses-left") == "4"
    player.page.get_by_role("button", name="Undo").dblclick()
    assert player.value("guesses-left") == "5"


def test_a_slip_is_found_after_a_reload_and_an_unknown_word_wins(regular):
    player = regular.open("guesser=7")
    answer(player, "pekachu")
    player.reload().page.get_by_test_id("word").focus()
    hold(player, "pikachu")
    player.type("pika\n")
    expect(player.message).to_contain_text("That has 4 letters")
    assert faults_on_screen(player) == []
    player.type("chu\n")
    expect(player.message).to_contain_text("E is in place 2. But “pikachu” has no E.")
    player.press("Fix that answer")
    hold(player, "pikachu")
    player.type("pikachu\n")
    expect(player.message).to_contain_text("I did not know the word")
    assert player.record("guesser")[:2] == [1, 1]
