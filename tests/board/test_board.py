"""What the board draws and says, and the help beside it."""

import re

import pytest

import hangman
from hangman.board import messages
from hangman.board import view as board
from hangman.board.ending import next_steps
from hangman.board.panel import panel
from hangman.board.playthrough import Hint, HintStep
from hangman.variants.table import GAMES
from tests.support import open_link, own_list
from tests.tab import Tab

HOUSE = "game=plain&mode=test&secret=house&seed=a"
TACT = "mode=test&secret=tact&game="


def test_each_move_has_its_cue():
    assert Tab().open(HOUSE).type("hzouse").voice.cues == ["HIT", "MISS", *["HIT"] * 3, "WIN"]
    assert Tab().open(HOUSE).lose().voice.cues[-2:] == ["MISS", "LOSS"]


def test_a_word_without_a_clue_gets_its_meaning():
    assert "building" in Tab().open(HOUSE).win()["#ending #meaning"]
    assert Tab().open("topic=animals&seed=a").win()["#ending #meaning"] == ""
    assert Tab().open("game=plain&mode=test&secret=zzyzzq").win()["#ending #meaning"] == ""
    pain = own_list("pain")
    link = f"challenge={pain.id}&data={pain.data}"
    assert "hurts" in Tab().open(link).win()["#ending #meaning"]
    assert Tab().open(f"{link}&lang=fr").win()["#ending #meaning"] == "bread"


@pytest.mark.parametrize("misses", range(1, 26))
def test_the_picture_grows_with_each_miss_and_completes_on_the_last(misses):
    game = hangman.new_game("plain", [], secret="tact", misses=misses)
    parts = [board.picture_steps(game.play(*"z" * used)) for used in range(misses + 1)]
    assert parts == sorted(set(parts))
    assert (parts[0], parts[-1]) == (0, board.PICTURE_PARTS)


@pytest.mark.parametrize(
    ("game", "moves", "announcement"),
    [
        ("classic", "t", "Yes, T is in the word 2 times. T, blank, blank, T. 6 guesses left."),
        (
            "classic",
            "aeiz",
            "No, Z is not in the word. blank, A, blank, blank. 1 guess left.",
        ),
        (
            "classic",
            "tt",
            "You already guessed T. 2 warnings left. T, blank, blank, T. 6 guesses left.",
        ),
        (
            "plain",
            "tt",
            "You already guessed T. A repeat is a miss. T, blank, blank, T. 7 misses left.",
        ),
        ("plain", "tac", "You guessed the word! Your score is 24. It was tact."),
        ("plain", ["+tart"], "You guessed the wrong word. It was “tact”."),
        ("classic", "eio", "You ran out of guesses. The word was “tact”."),
    ],
)
def test_each_move_has_one_short_announcement(words, game, moves, announcement):
    message = messages.on_move(open_link(TACT + game, words, moves))
    assert " ".join(message).strip() == announcement


def test_playing_mode_shows_nothing_of_the_secret(words):
    play = open_link("game=smarty&seed=a", words, "ea")
    assert panel(play) == ""
    assert play.game.secret not in "".join([*messages.recap(play), board.slots(play.game)])


def test_the_hint_lists_possible_words_first_and_marks_the_rest(words):
    drawn = Tab().open(TACT + "hints").type("tr*")["#panel"]
    assert re.findall(r"<s>(\w+)</s>", drawn) == ["tart", "tort", "trot"]
    assert drawn.index("<li>twit") < drawn.index("<s>")


def test_a_long_hint_list_is_paged(words):
    play = open_link("seed=a&length=8", words)
    pages = [
        re.findall(r"<li[^>]*>(\w+)", panel(play._replace(hint=Hint(HintStep.WORDS, n))))
        for n in (0, 1, -1)
    ]
    everyday = set(words.everyday)
    everything = sorted(play.game.candidates, key=lambda word: word not in everyday)
    assert pages[0] + pages[1] == everything[:120]
    assert pages[2][-1] == everything[-1]


def test_a_word_outside_the_dictionary_has_no_review(words):
    assert "Review" in str(next_steps(open_link(TACT + "plain", words, "tac")))
    assert "Review" not in str(next_steps(open_link("mode=test&secret=zzz", words, "z")))


def finished_by_keys(link, *, win):
    """Keep guessing letters that are in the word held at the moment, or that are not."""
    tab = Tab().open(link)
    for _ in tab.game.keys:
        if not tab.play.is_over:
            tab.type(
                tab.game.wanted if win else min(set(tab.game.available) - set(tab.game.secret))
            )
    return tab


@pytest.mark.parametrize("name", GAMES)
def test_each_game_can_be_won_and_lost(name):
    misses = 6 if GAMES[name].rules.guesses else 25
    won = finished_by_keys(f"game={name}&mode=test&seed=win&misses={misses}", win=True)
    assert (won.canvas.state, won["#word@data-pattern"]) == ("won", won.game.secret)
    assert won["#score"] == won.game.guesses_left * len(set(won.game.secret)) > 0

    lost = finished_by_keys(f"game={name}&mode=test&seed=lose", win=False)
    assert (lost.canvas.state, lost.game.guesses_left, lost["#score"]) == ("lost", 0, 0)
    assert lost.game.secret in lost.voice.said
    assert board.picture_steps(lost.game) == board.PICTURE_PARTS
