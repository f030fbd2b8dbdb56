"""Links: released, daily, new and bad."""

import json
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.support import open_link

RELEASED = Path(__file__).parents[2] / "tests/data/released-links.jsonl"


def test_released_links_play_the_same_game_in_the_browser(regular):
    for case in map(json.loads, RELEASED.read_text("utf-8").splitlines()):
        save = {"v": 1, "link": case["link"], "moves": case["moves"], "done": False, "played": 1}
        stored = [f"hangman:{case.get('saved_as', 'game:')}{case['id']}", json.dumps(save)]
        regular.page.evaluate("stored => localStorage.setItem(...stored)", stored)
        regular.open(case["link"])
        score, secret = int(regular.value("score")), regular.value("secret")
        assert [regular.pattern, regular.state, score, secret] == case["outcome"], case["link"]


def test_a_link_without_a_seed_gets_one_that_a_friend_can_use(regular):
    regular.open("game=hints")
    expect(regular.page.get_by_test_id("secret")).to_have_count(0)
    expect(regular.page.get_by_test_id("candidates")).to_have_count(0)
    link = regular.page.url
    regular.type("$" * 9)
    secret = regular.value("secret")
    friend = regular.forget().open(link)
    friend.type("$" * 9)
    assert friend.value("secret") == secret


def test_a_bad_link_names_its_cause_and_offers_a_new_game(regular):
    for link, cause in [
        ("v=1&game=smarty&length=7&se", "cut short"),
        ("v=99&game=smarty", "newer version"),
        ("game=smarty&length=99", "no words of length 99"),
        ("daily=2027-01-01&mode=test", "cannot be opened in testing mode"),
    ]:
        assert regular.open(link).state == "error"
        expect(regular.page.locator("#problem")).to_contain_text(cause)
        assert regular.page.url.endswith(link)
        regular.press("Start a new game")
        assert regular.settled().state == "playing"


def letters_of(word):
    return "".join(filter(str.isalpha, dict.fromkeys(word.lower())))


def test_the_daily_word_follows_the_local_calendar(new_player, words):
    # Clocks in London go forward on 28 March 2027, so the 29th begins at 23:00 UTC.
    player = new_player(timezone_id="Europe/London")
    player.page.clock.set_fixed_time(datetime.fromisoformat("2027-03-28T22:59Z"))
    player.open().press("Play", "Today", "Today’s word")
    assert "today=2027-03-28" in player.settled().page.url
    player.page.clock.set_fixed_time(datetime.fromisoformat("2027-03-28T23:01Z"))
    player.type(letters_of(open_link("today=2027-03-28", words).game.secret))
    player.press("Play", "Today", "Today’s word")
    assert (player.settled().state, "today=2027-03-29" in player.page.url) == ("playing", True)
    player.type(letters_of(open_link("today=2027-03-29", words).game.secret))
    assert player.record("daily")[:4] == [2, 2, 2, 2]


def test_a_door_opens_with_a_full_stop_after_it(regular):
    regular.open("lab.")
    expect(regular.page.locator("#lab-dialog")).to_be_visible()


def test_today_shares_one_result_with_a_link_to_its_word(regular):
    regular.open("today").press("Today’s word")
    regular.settled().press("Give up", "Show me the word", "Go to Today", "Share today’s result")
    assert "&today=" in regular.shared_link()
    assert "Word: ☆☆☆" in regular.page.locator("#share-text").input_value()
