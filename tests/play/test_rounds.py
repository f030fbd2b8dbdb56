"""Rounds of five words, their stars, and what the topics have collected."""

import re

import pytest

import hangman
from hangman.engine.language import UNNAMED
from hangman.play.topics.progress import collecting, topic_saves
from hangman.steps import finish
from tests.tab import Tab

ANIMALS = "topic=animals&seed=a"


def hook(name, markup):
    [tag] = re.findall(rf'<[^>]*data-testid="{name}"[^>]*>', markup)
    return int(re.search(r'data-value="(\d+)"', tag)[1])


def play_round(tab, ways="wwwww"):
    for place, way in enumerate(ways, 1):
        assert hook("round", tab["#progress"]) == place
        (tab.win if way == "w" else tab.lose)()
        if place < 5:
            tab.click("Next word")
    return tab


@pytest.mark.parametrize(
    ("level", "keys", "stars"),
    [
        ("normal", "zq", 3),
        ("normal", "zqx", 2),
        ("normal", "zqz", 2),
        ("normal", "**", 2),
        ("normal", "*zqx", 1),
        ("easy", "", 3),
        ("easy", "*", 2),
    ],
)
def test_a_word_loses_a_star_to_misses_and_one_to_help_that_was_asked_for(level, keys, stars):
    tab = Tab().open(f"{ANIMALS}&level={level}").type(keys).win()
    assert hook("stars", tab["#ending"]) == stars
    assert f"{stars} star" in tab.voice.heard


def test_typing_the_letter_that_help_gave_is_free():
    tab = Tab().open(ANIMALS).type("***m")
    assert (tab.game.pattern, tab.game.guesses_left) == ("m_____", 10)
    assert Tab(tab.storage).open(ANIMALS).type("m").game.guesses_left == 10


def test_a_round_ends_on_its_words_its_stars_and_the_best_so_far():
    tab = play_round(Tab().open(ANIMALS), "wwlww")
    assert (hook("round-result", tab["#panel"]), hook("stars", tab["#panel"])) == (12, 3)
    assert all(word in tab["#panel"] for word in ("monkey", "cheetah", "polar bear", "koala"))
    screen = tab.app.screen
    assert screen.share_text().endswith("★★★ ★★★ ☆☆☆ ★★★ ★★★\n12 of 15 stars")
    assert Tab().open(screen.shared_link()).game.secret == "monkey"

    play_round(tab.click("Next round"), "wllll")
    assert (hook("round-result", tab["#panel"]), "Your best: 12" in tab["#panel"]) == (3, True)
    assert "monkey" not in tab["#panel"]
    assert "Your best: 6" in play_round(tab.open("topic=sea&seed=a"), "wwlll")["#panel"]


def test_a_round_is_picked_up_between_words_but_not_after_its_end():
    tab = Tab().open(ANIMALS).win()
    resumed = Tab(tab.storage).open()
    assert (resumed.game.secret, hook("round", resumed["#progress"])) == ("cheetah", 2)
    assert "3 stars" in resumed["#progress"]
    assert "topic=any" in Tab(tab.open(f"{ANIMALS}&word=5").win().storage).open().fragment


def test_a_round_that_was_joined_late_gives_no_earlier_word_away():
    tab = Tab().open(f"{ANIMALS}&word=5").win()
    assert ("monkey" in tab["#panel"], "Your best" in tab["#panel"]) == (False, False)


def test_each_word_found_counts_once_for_its_topic_with_its_most_stars():
    tab = Tab().open(ANIMALS).type("*").win().open(f"{ANIMALS}&level=hard").win()
    tab.click("Next word").lose().open(f"{ANIMALS}&word=4&mode=test").win()
    tab.open(f"{ANIMALS}&lang=es").win()
    entries = [(entry.topic, entry.word) for topic in hangman.topics().values() for entry in topic]
    progress = finish(collecting(finish(topic_saves(tab.app.saves, "en1")), entries, UNNAMED))
    assert (progress["animals"], progress["sea"][:2]) == ((3, 1, 50), (0, 0))


def test_friends_compare_a_topic_words_stars_so_that_help_does_not_pay():
    friend = Tab().open(ANIMALS).type("*").win()
    me = Tab().open(friend.app.screen.shared_link()).type("z").win()
    assert me.play.result.score < friend.play.result.score
    assert "You win!" in me["#panel"]
