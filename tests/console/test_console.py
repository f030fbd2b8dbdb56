"""`hangman play`, with its input piped in."""

import io
import re

import pytest

import hangman
from hangman.cli import main
from hangman.variants.table import GAMES

PLAIN = "--game plain --secret tact --misses 2 --mode play"


@pytest.fixture
def play(monkeypatch, capsys):
    def run(options, answers, words=None):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*answers, ""])))
        assert main(["play", *options.split(), *(["--words", str(words)] if words else [])]) == 0
        return capsys.readouterr().out

    return run


def values(label, output):
    return re.findall(rf"^{label}: (.*)$", output, re.MULTILINE)


@pytest.mark.parametrize(
    ("answers", "ending"),
    [
        ("tac", "Congratulations, you won!\nYour total score for this game is: 6"),
        (["x", "+", " TACT "], "Congratulations, you won!\nYour total score for this game is: 3"),
        (["+", "tart"], "Sorry, you guessed the wrong word. The word was tact."),
        ("xx", "Sorry, you ran out of guesses. The word was tact."),
    ],
)
def test_each_ending_has_its_message(play, answers, ending):
    assert play(PLAIN, answers).endswith(ending + "\n")


def test_plain_rules_charge_only_for_a_repeat(play):
    output = play(PLAIN, ["$", "", "+", "cat", "t", "t"])
    assert re.findall(r"(\d) guesses left", output) == list("222221")
    assert "The word has 4 letters" in output
    assert "already guessed that letter. You lose one guess: t_ _ t" in output
    assert "warning" not in output
    assert "tact" not in output


def test_missing_settings_are_asked_until_they_are_good(play):
    output = play("--game smarty", ["x", "2", "99", "5", "0", "2.5", "3", "maybe", "T"])
    assert [output.count(f"\n{name}") for name in ("Word length", "Misses", "Mode")] == [4, 3, 2]
    for line in ("no words of length 99", "from 1 to 25", "5 letters long", "3 guesses", "Secret"):
        assert line in output


def test_enter_takes_each_default(play):
    output = play("--game smarty", ["", "", ""])
    assert "7 letters long" in output
    assert "8 guesses left" in output
    assert "Secret" not in output


def test_a_scored_game_asks_nothing(play):
    assert play("", []).splitlines()[2] == "Welcome to the game Hangman!"


def test_input_may_end_during_the_questions(play):
    assert play("--game plain", ["5"]).endswith("The input ended before the game began.\n")


@pytest.mark.parametrize("name", GAMES)
def test_the_console_plays_the_engines_game(play, words, name):
    letters = "eaiostnrlcdupmghbyfvkwzxqj"
    output = play(f"--game {name} --length 9 --misses 3 --seed k3 --mode test", letters)
    game, secrets = hangman.new_game(name, words, length=9, misses=3, seed="k3"), []
    for letter in letters:
        secrets += [game.secret] * (game.status == "playing")
        game = game.guess(letter)
    assert values("Secret word", output) == secrets
    assert ("Families for e:" in output) == game.opponent.cheats
    assert ("Congratulations" in output) == (game.status == "won")


def test_smartys_reference_games(play, shared):
    duke = shared("course-lists/duke-lowerwords.txt")
    output = play("--game smarty --length 7 --misses 8 --mode test", "ieaourtsdnmblf", duke)
    counts = "7359 4048 969 455 159 76 46 41 20 15 9 4 3 3"
    assert values("Words possible", output) == counts.split()
    assert re.search(r"ran out of guesses. The word was [hj]umbled.\n$", output)
    output = play("--game smarty --length 5 --misses 8 --mode test", "aiseou", duke)
    assert "Families for u:\n  _u___ 47 (kept)\n  __u__ 32\n  _____ 8\n" in output


def test_a_phrase_shows_its_shape_and_keeps_its_accents(play):
    output = play("--game classic --secret L’été", "elt")
    assert "It looks like this: _ '_ _ _\n" in output
    assert values("Good guess", output) == ["_ 'é_ é", "L'é_ é", "L'été"]
