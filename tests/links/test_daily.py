"""The daily word, today’s word that follows it, and their streak."""

from datetime import date, timedelta

import pytest

from hangman.engine.wordlist import WordList
from hangman.links.modes.daily import daily_word
from hangman.steps import finish
from hangman.storage.saves import Saves
from hangman.storage.streaks import daily_streak
from tests.support import TODAY, Device
from tests.tab import Tab


def play_day(storage, day, *, on=None, key="today"):
    return Tab(storage, on or day).open(f"{key}={day}").win()


def streak_on(storage, day):
    return finish(daily_streak(Saves(storage.tab()), day))


def test_a_streak_of_released_daily_words_carries_over_to_todays_word():
    storage = Device()
    for back in (2, 1):
        play_day(storage, TODAY - timedelta(back), key="daily")
    assert streak_on(storage, TODAY) == 2
    play_day(storage, TODAY)
    assert streak_on(storage, TODAY) == 3


def test_catching_up_does_not_mend_a_streak():
    storage = Device()
    play_day(storage, TODAY - timedelta(2))
    play_day(storage, TODAY - timedelta(1), on=TODAY)
    play_day(storage, TODAY)
    assert streak_on(storage, TODAY) == 1


def test_a_word_won_early_counts_when_its_day_comes():
    storage = Device()
    for ahead in (-1, 0, 1, 2):
        play_day(storage, TODAY + timedelta(ahead), on=min(TODAY, TODAY + timedelta(ahead)))
    assert [streak_on(storage, TODAY + timedelta(ahead)) for ahead in range(3)] == [2, 3, 4]


def test_an_older_days_game_offers_todays_word_all_the_way_through():
    assert "Today’s word" in Tab().open("daily=2027-01-03").type("e")["#offers"]
    assert Tab().open(f"today={TODAY}").type("e")["#offers"] == ""


@pytest.mark.parametrize(("days", "minutes", "streak"), [(1, 2, 2), (1, 90, 0), (2, 2, 0)])
def test_a_word_begun_in_time_must_end_within_an_hour_of_midnight(days, minutes, streak):
    storage = play_day(Device(), TODAY - timedelta(1)).storage
    tab = Tab(storage).open(f"today={TODAY}").type("q")
    tab.day, tab.minutes_since_midnight = TODAY + timedelta(days), minutes
    tab.win()
    assert streak_on(storage, TODAY + timedelta(1)) == streak


def test_a_lost_day_is_not_mended_in_another_language():
    storage = play_day(Device(), TODAY - timedelta(1)).storage
    Tab(storage).open(f"today={TODAY}").lose()
    Tab(storage).open(f"today={TODAY}&lang=es").win()
    assert streak_on(storage, TODAY) == 0


def test_the_daily_word_does_not_repeat_for_years():
    pool = [f"{a}{b}{c}ly" for a in "abcdef" for b in "abcde" for c in "abcd"]
    words = WordList(pool, pool)
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(pool))]
    assert sorted(daily_word(words, day) for day in days) == pool


def test_a_withdrawn_daily_word_is_replaced_and_no_other_day_shifts(words):
    days = [date(2027, 1, day) for day in range(1, 11)]
    before = [daily_word(words, day) for day in days]
    later = WordList(words, words.everyday, frozenset(before[:1]))
    after = [daily_word(later, day) for day in days]
    assert (after[0] != before[0], after[1:]) == (True, before[1:])
