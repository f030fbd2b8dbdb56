import re

import pytest

import hangman
from hangman.board import messages
from hangman.board import view as board
from hangman.board.ending import next_steps, share_text
from hangman.board.panel import panel
from hangman.board.playthrough import Hint, HintStep
from hangman.shell.templates import html
from hangman.shell.wording import percent
from tests.support import open_link
from tests.tab import Tab

TACT = "mode=test&secret=tact&game="


def test_values_are_text_unless_they_are_markup():
    inner = html("<i>{text}</i>", text="<b>&{x}")
    assert html('<p title="{title}">{parts}</p>', title='"', parts=[inner, "<"]) == (
        '<p title="&quot;"><i>&lt;b&gt;&amp;{x}</i>&lt;</p>'
    )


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
            "You already guessed T. A repeat is a miss. T, blank, blank, T. 7 guesses left.",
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


def test_a_shared_result_has_no_spoiler(words):
    secret = open_link("daily=2027-01-31", words).game.secret
    play = open_link("daily=2027-01-31", words, ["*", "?", "q", *dict.fromkeys(secret)])
    hits = len(set(secret))
    assert share_text(play) == (
        f"Hangman · Daily word · 31 Jan 2027\n🟨⬛{'🟩' * hits}\nWon, score {5 * hits}, with hints"
    )


def test_a_word_outside_the_dictionary_has_no_review(words):
    assert "Review" in str(next_steps(open_link(TACT + "plain", words, "tac")))
    assert "Review" not in str(next_steps(open_link("mode=test&secret=zzz", words, "z")))


def test_only_a_certainty_is_called_one():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]
