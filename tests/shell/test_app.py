"""The controller: which game opens, and how it is saved and follows other tabs."""

from hangman.storage.settings import change_setting
from tests.tab import Tab

HOUSE = "game=plain&mode=test&secret=house&seed=a"
SEEDED = "game=classic&seed=k3x9"


def test_the_bare_address_opens_a_topic_game_and_fetches_only_the_topics():
    tab = Tab().open()
    assert "topic=any&level=normal" in tab.fragment
    assert tab.fetched == ["topics/en1.txt"]


def test_the_bare_address_resumes_an_unfinished_game_only():
    first = Tab().open(SEEDED).type("i")
    assert Tab(first.storage).open().game.pattern == first.game.pattern != "_____"
    first.lose()
    assert "topic=" in Tab(first.storage).open().fragment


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
