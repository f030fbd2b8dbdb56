"""The page's logic from address to board, without a browser."""

from datetime import timedelta

import pytest

from hangman.board.ending import share_text
from hangman.engine.game import Status
from hangman.links.table import parse
from hangman.play.records.view import saved_games
from hangman.storage.challenges import keep_challenge
from hangman.storage.rivals import with_own_result
from hangman.storage.settings import change_setting
from tests.support import TODAY, Device, own_list
from tests.tab import Tab

HOUSE = "game=plain&mode=test&secret=house&seed=a"
SEEDED = "game=classic&seed=k3x9"


def sent_link(tab):
    return str(with_own_result(tab.play.link, tab.app.saved))


def test_the_bare_address_opens_a_topic_game_and_fetches_only_the_topics():
    tab = Tab().open()
    assert "topic=any&level=normal" in tab.fragment
    assert tab.fetched == ["topics/en1.txt"]
    assert "Today’s word" in tab["#offers"]
    assert "Beat the cheater" in tab["#offers"]


def test_the_bare_address_resumes_an_unfinished_game_only():
    first = Tab().open(SEEDED).type("i")
    assert Tab(first.storage).open().game.pattern == first.game.pattern != "_____"
    first.lose()
    assert "topic=" in Tab(first.storage).open().fragment


@pytest.mark.parametrize(("fragment", "wanted"), [("", "topic=space"), (SEEDED, "game=classic")])
def test_a_topic_picked_while_loading_is_honoured_unless_a_link_says_otherwise(fragment, wanted):
    tab = Tab(Tab().open(HOUSE).type("e").storage)
    tab.canvas.first_topic = "space"
    assert wanted in tab.open(fragment).fragment


def test_the_words_follow_the_browser_then_the_settings_and_a_link_beats_both():
    tab = Tab(languages=["pt", "es", "en"]).open()
    assert (tab.play.link.language_code, tab.fetched) == ("es", ["topics/es1.txt"])
    assert "ñ" in tab.game.keys
    change_setting(tab.app.store, "words", "de")
    assert tab.open().play.link.language_code == "de"
    assert tab.open("topic=food&seed=a").play.link.language_code == "en"
    assert tab.open("lang=fr").play.link.language_code == "fr"


def test_a_second_tab_follows_the_first_before_it_moves():
    first = Tab().open(HOUSE)
    second = Tab(first.storage).open(HOUSE)
    first.type("h")
    assert second.type("e").game.pattern == "h____"
    assert second.type("e").game.pattern == "h___e"


def test_each_move_has_its_cue():
    assert Tab().open(HOUSE).type("hzouse").voice.cues == ["HIT", "MISS", *["HIT"] * 3, "WIN"]
    assert Tab().open(HOUSE).lose().voice.cues[-2:] == ["MISS", "LOSS"]


@pytest.mark.parametrize("keys", ["nф", "nñ", "ñn", "nλ"])
def test_a_key_of_another_script_or_a_twin_of_a_guess_is_free(keys):
    tab = Tab().open(HOUSE).type(keys)
    assert (tab.game.allowance - tab.game.guesses_left, len(tab.play.moves)) == (1, 1)


def test_a_true_repeat_still_costs_what_the_rules_say():
    game = Tab().open(HOUSE).type("nn").game
    assert game.allowance - game.guesses_left == 2


def test_unsaved_moves_stay_visible_until_there_is_room():
    tab = Tab().open(HOUSE)
    tab.storage.is_full = True
    assert tab.type("ho")["html@data-unsaved"] == "yes"
    tab.storage.is_full = False
    assert tab.type("u")["html@data-unsaved"] == "no"
    assert Tab(tab.storage).open(HOUSE).game.pattern == "hou__"


def test_a_failed_download_is_a_problem_that_a_retry_mends():
    tab = Tab()
    tab.is_offline = True
    assert tab.open(SEEDED).voice.shown_problem.remedy
    tab.is_offline = False
    assert tab.open(SEEDED).voice.shown_problem is None


def test_only_an_english_word_without_a_clue_gets_a_meaning():
    assert "<li" in Tab().open(HOUSE).win()["#ending #meaning"]
    assert Tab().open("topic=animals&seed=a").win()["#ending #meaning"] == ""
    assert Tab().open("game=plain&mode=test&secret=zzyzzq").win()["#ending #meaning"] == ""
    pain = own_list("pain")
    link = f"challenge={pain.id}&data={pain.data}"
    assert "hurts" in Tab().open(link).win()["#ending #meaning"]
    assert Tab().open(f"{link}&lang=fr").win()["#ending #meaning"] == ""


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_friends_result_outlives_coming_back_another_way(is_finished):
    friend, me = Tab().open(SEEDED).win(), Tab()
    if is_finished:
        me.open(SEEDED).lose()
    me.open(sent_link(friend))
    assert Tab(me.storage).open(SEEDED).play.link.rival == friend.play.result


def test_my_own_result_is_not_a_friends_but_an_equal_one_is():
    me, friend = Tab().open(SEEDED).win(), Tab().open(SEEDED).win()
    mine = sent_link(me)
    assert me.open(mine).play.link.rival is None
    assert me.open(sent_link(friend)).play.link.rival == me.play.result


def test_a_setter_sees_the_friends_result_without_solving_their_own_word():
    word = own_list("otter")
    setter, friend = Tab(), Tab().open(f"challenge={word.id}&data={word.data}")
    setter.app.saves.mark_seen(friend.play.link)
    setter.open(sent_link(friend.lose()))
    assert (setter.game.pattern, setter.game.status) == ("otter", Status.LOST)
    assert "Your friend" in setter.voice.said
    assert share_text(setter.play) == ""


def test_a_setter_is_greeted_as_one_and_keeps_the_friends_result():
    word = own_list("otter")
    link = f"challenge={word.id}&data={word.data}"
    setter, friend = Tab(), Tab().open(link)
    setter.app.saves.mark_seen(friend.play.link)
    assert "Someone set" in friend.voice.said
    assert "set on this device" in setter.open(link).voice.said
    setter.open(sent_link(friend.win()))

    later = Tab(setter.storage).open(link)
    assert (later.play.is_setters, later.play.link.rival) == (True, friend.play.result)
    assert (later.app.saved.result, later.app.saved.counted) == ("", 0)
    assert "your friend won" in saved_games(list(later.app.saves), 0)
    assert "topic=" in Tab(setter.storage).open().fragment


@pytest.mark.parametrize("end", [".", ")", "%3E", "/", "%20", ").", "%E2%80%9D"])
@pytest.mark.parametrize("link", ["seed=k3x9", "topic=animals&seed=k3x9", "duel=smarty&seed=k3x9"])
def test_punctuation_after_a_seed_is_dropped(link, end):
    tab = Tab().open(link + end)
    assert (tab.fragment, tab.voice.notices) == (Tab().open(link).fragment, [])


def test_the_offers_make_way_for_a_hint():
    tab = Tab().open("game=hints&seed=s88")
    assert tab["#offers"]
    assert not tab.type("*")["#offers"]


@pytest.mark.parametrize(
    "mangle",
    [
        *(lambda link, end=end: (link + end, "") for end in [".", ")", ">", "/", "%20", ")."]),
        lambda link: (link.replace("&", "&amp;"), ""),
        lambda link: ("", link),
    ],
)
@pytest.mark.parametrize("start", [SEEDED, "topic=sea&seed=a", "daily=2027-01-03"])
def test_a_whole_link_plays_however_an_app_wrapped_it(start, mangle):
    tab = Tab().open(start)
    link = tab.fragment
    assert tab.open(*mangle(link)).fragment == link


@pytest.mark.parametrize("mangle", [str.upper, lambda link: link.replace("&daily", "&%20daily")])
def test_a_spoilt_link_never_starts_another_game_in_silence(mangle):
    tab = Tab().open("daily=2027-01-03")
    link = tab.fragment
    assert mangle(link) != link
    assert tab.open(mangle(link)).voice.shown_problem or tab.fragment == link


def play_day(storage, day, *, on=None, key="today"):
    return Tab(storage, on or day).open(f"{key}={day}").win()


def streak_on(storage, day):
    offers = Tab(storage, day).open()["#offers"]
    return int(offers.partition("Streak: ")[2].partition(" ")[0] or 0)


def test_a_streak_of_released_daily_words_carries_over_to_todays_word():
    storage = Device()
    for back in (2, 1):
        play_day(storage, TODAY - timedelta(back), key="daily")
    assert streak_on(storage, TODAY) == 2
    assert "Next in 2\u00a0h 15\u00a0min" in play_day(storage, TODAY)["#offers"]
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


def set_challenge(word):
    own, setter = own_list(word), Tab()
    link = parse(f"challenge={own.id}&seed=a&data={own.data}")
    keep_challenge(setter.app.store, link, own, 1)
    return setter, link


def test_a_challenge_is_found_again_and_never_counts_for_its_setter():
    setter, link = set_challenge("sea otter")
    [save] = setter.app.saves
    later = Tab(setter.storage).open(save.link)
    assert (save.pattern, later.fragment) == ("___ _____", str(link))
    assert "topic=" in Tab(setter.storage).open().fragment
    assert later.win().app.saved.counted == 0


def test_every_friends_result_is_kept_once():
    setter, link = set_challenge("otter")
    answers = [sent_link(Tab().open(link).win()), sent_link(Tab().open(link).lose())]
    for answer in [*answers, answers[0], link]:
        setter.open(answer)
    assert [rival.won for rival in setter.play.rivals] == [True, False]
    assert "Friends who got it: 1 of 2." in setter["#panel"]
