"""Which games count in the statistics, and how."""

from datetime import date

from hangman.play.records import view
from tests.support import Device, save_game, save_loss, save_win, tally
from tests.tab import Tab


def test_streaks_and_best_score(words):
    store = Device().tab()
    scores = [
        (save_win if outcome == "w" else save_loss)(store, words, f"seed={now}", now + 1).game.score
        for now, outcome in enumerate("wwwlww")
    ]
    assert tally(store)["hints"][:5] == (6, 5, 2, 3, max(scores))


def test_testing_mode_and_replays_never_count(words):
    store = Device().tab()
    save_win(store, words, "game=classic&seed=a&mode=test")
    save_win(store, words, "game=classic&seed=a")
    save_win(store, words, "game=plain&seed=a&misses=20")
    assert tally(store) == {}
    lost = save_loss(store, words, "seed=b")
    save_game(store, words, "seed=b", [*lost.moves, "/again", *dict.fromkeys(lost.game.secret)])
    assert tally(store)["hints"][:2] == (1, 0)


def test_a_daily_game_belongs_to_its_own_date(words):
    store = Device().tab()
    for now, day in enumerate([9, 8, 5, 4, 3], 1):
        save_win(store, words, f"daily=2027-01-0{day}", now)
    save_win(store, words, "daily=2027-01-12")
    assert tally(store)["daily"][:4] == (6, 6, 2, 3)
    assert tally(store, date(2027, 1, 11))["daily"].streak == 0


def test_a_topic_word_says_what_cost_a_star_and_its_record_counts_stars():
    tab = Tab().open("topic=animals&seed=a")
    assert tab["#hint-key@data-cost"] == "★"
    assert tab.type("*")["#hint-key@data-cost"] is None
    assert "Help cost a star.</p>" in tab.win()["#ending"]
    assert ">Over two misses cost a star.</p>" in tab.go_on().type("qqq").win()["#ending"]
    shown = view.statistics(tally(tab.app.store))
    assert ("<dt>Stars</dt><dd>4</dd>" in shown, "score" in shown) == (True, False)
