"""The topic files, and the games that are played on them."""

import re
from datetime import timedelta
from html import escape

import pytest

import hangman
from hangman.board.ending import share_text
from hangman.engine.shipped import BY_LANGUAGE
from hangman.variants.topics import LEVELS, TOPICS
from tests.support import TODAY, open_link
from tests.tab import Tab

in_every_language = pytest.mark.parametrize("code", BY_LANGUAGE)


def entries(code):
    return [entry for topic in TOPICS for entry in hangman.topics(code)[topic]]


@in_every_language
def test_a_language_has_every_topic_and_enough_words(code):
    assert set(hangman.topics(code)) == {*TOPICS, "tricky"}
    words = [BY_LANGUAGE[code].language.fold(entry.word) for entry in entries(code)]
    assert len(words) == len(set(words)) >= (800 if code == "en" else 600)


@in_every_language
def test_a_clue_is_one_of_a_kind_and_gives_away_no_stem(code):
    fold = BY_LANGUAGE[code].language.fold
    assert len({entry.clue for entry in entries(code)}) == len(entries(code))
    for entry in entries(code):
        stems = [part[: max(5, len(part) - 2)] for part in re.findall(r"\w{4,}", fold(entry.word))]
        clue = re.findall(r"\w+", fold(entry.clue))
        assert fold(entry.word) not in clue
        assert not [word for word in clue if word.startswith(tuple(stems))], entry


@in_every_language
def test_every_word_can_be_won_with_its_languages_keys(code):
    language = BY_LANGUAGE[code].language
    keys = set(open_link(f"topic=any&seed=a&lang={code}", hangman.load_words()).game.keys)
    for entry in entries(code):
        assert set(language.fold(entry.word)) <= keys | set(" -'’"), entry


def test_a_round_repeats_no_word_until_its_topic_is_used_up(words):
    space = sorted(entry.word for entry in hangman.topics()["space"])
    play, dealt = open_link("topic=space&seed=a", words), []
    for _ in range(2 * len(space)):
        dealt.append(play.game.secret)
        play = open_link(play.link.following(play.sources, "unused"), words)
    first, second = dealt[: len(space)], dealt[len(space) :]
    assert sorted(first) == sorted(second) == space
    assert first != second


def test_todays_word_repeats_only_after_every_word_has_come(words):
    every = sorted(entry.word for entry in entries("en"))
    days = (TODAY + timedelta(ahead) for ahead in range(len(every)))
    assert sorted(open_link(f"today={day}", words).game.secret for day in days) == every


@in_every_language
def test_the_tricky_words_are_fetched_only_to_be_played(code):
    tab, file = Tab().open(f"topic=any&seed=a&lang={code}"), BY_LANGUAGE[code].tricky_file
    assert (file in tab.fetched, tab.fragment[:4]) == (False, "v=2&")
    tab.open(f"topic=tricky&seed=a&lang={code}").type("*")
    assert (tab.game.secret, tab["#clue"]) in [
        (entry.word, escape(entry.clue)) for entry in hangman.topics(code)["tricky"]
    ]
    assert (file in tab.fetched, tab.fragment[:4]) == (True, "v=3&")
    assert "opening" not in tab.fragment
    assert tab.win().click("Next word").play.opening.topic == "tricky"


def with_picture(words, level):
    links = (f"topic=animals&seed={seed}" for seed in range(50))
    found = next(link for link in links if "picture" in open_link(link, words).game.helps)
    return f"{found}&level={level}"


def test_help_comes_by_steps_and_the_shared_result_names_them(words):
    tab = Tab().open(with_picture(words, "normal"))
    steps = []
    for _ in range(4):
        steps.append(
            (bool(tab.play.clue), bool(tab.play.emoji), bool(tab.game.pattern.strip("_ ")))
        )
        tab.type("*")
    assert [sum(step) for step in steps] == [0, 1, 2, 3]
    assert steps[1:3] == [(True, False, False), (True, True, False)]
    assert tab.game.guesses_left == LEVELS["normal"].misses
    assert Tab(tab.storage).open(tab.fragment).game.pattern == tab.game.pattern
    text = share_text(tab.win().play)
    assert all(used in text for used in ("clue", "picture", "letter"))


def test_easy_shows_the_clue_at_once_and_hard_gives_no_help(words):
    assert Tab().open(with_picture(words, "easy")).play.clue
    hard = Tab().open(with_picture(words, "hard")).type("*")
    assert (hard.play.clue, hard.play.emoji, hard.game.pattern.strip("_ ")) == ("", "", "")
    assert hard.lose().play.clue
