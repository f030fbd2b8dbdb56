"""Today: both games, the streak, the calendar and the result to share."""

import re
from datetime import timedelta

from hangman.play.today import view
from hangman.play.today.standing import looking_up
from hangman.steps import finish
from tests.support import TODAY
from tests.tab import Tab


def standing(tab):
    return finish(looking_up(tab.app.saves, TODAY, "en1", 135))


def test_the_calendar_tells_days_won_in_time_from_late_lost_and_unplayed_ones():
    tab = Tab()
    for back, delay, end in [(4, 0, Tab.lose), (3, 2, Tab.win), (1, 0, Tab.win), (0, 0, Tab.win)]:
        tab.day = TODAY - timedelta(back - delay)
        end(tab.open(f"today={TODAY - timedelta(back)}"))
    drawn = view.today(standing(tab))
    days = re.findall(r'id="day-(.*?)" class="(\w*)"', drawn)
    assert (days[0][0], days[-1][0]) == ("2026-12-14", "2027-01-10")
    assert [kind for _, kind in days[-5:]] == ["lost", "late", "", "won", "won"]
    assert "Streak: 2 days" in drawn
    assert "Next in 2\u00a0h 15\u00a0min" in drawn


def test_there_is_one_result_to_share_and_it_gives_nothing_away():
    tab = Tab()
    assert "Share" not in view.today(standing(tab))
    tab.open(f"today={TODAY}").type("*").win().open(f"puzzle={TODAY}")
    tab.type(tab.app.screen.winning_line())
    assert view.share_text(standing(tab)).split("\n") == [
        "Hangman · 10 Jan 2027",
        "Word: ★★☆",
        "🟩" * 5,
        f"Puzzle: ✓ {tab.game.allowance - 1} misses",
        "🔥 Streak: 1 day",
    ]


def test_the_puzzles_own_result_names_no_word():
    tab = Tab().open("puzzle=2027-06-01").type("eiant")
    assert tab.game.dodged
    assert not any(word in tab.app.screen.share_text() for _, word in tab.game.dodged)


def test_the_words_that_a_guess_rules_out_fall_away_once():
    tab = Tab().open("puzzle=2027-01-31")
    for letter in "nc":
        before = set(tab.game.candidates)
        tiles = tab.type(letter)["#panel"]
        assert set(re.findall(r"<li>(\w+)", tiles)) == set(tab.game.candidates)
        assert set(re.findall(r'fallen"[^>]*>(\w+)', tiles)) == before - set(tab.game.candidates)


def test_a_game_is_called_todays_only_on_its_day():
    tab = Tab().open(f"today={TODAY}")
    assert tab["#heading"] == "Today’s word"
    tab.day += timedelta(1)
    assert tab.act(tab.app.screen.tick)["#heading"] == "The word of 10 Jan 2027"
    assert "Today’s word" in tab["#offers"]
