"""A German whole-word answer may write ae, oe, ue and ss for ä, ö, ü and ß."""

import pytest

import hangman
from hangman.engine.turns import Outcome


@pytest.fixture(scope="module")
def german():
    return hangman.load_words(language="de")


@pytest.mark.parametrize(
    ("secret", "answer"),
    [
        ("Ägypten", "Aegypten"),
        ("Löwe", "LOEWE"),
        ("Füße", "Fuesse"),
        ("Füße", "Füsse"),
        ("Maßstab", "Massstab"),
        ("geübt", "geuebt"),
        ("Feuertür", "Feuertuer"),
        ("Poesiebücher", "Poesiebuecher"),
        ("Wasserstraße", "Wasserstrasse"),
        ("Grüße aus Österreich", "Gruesse aus Oesterreich"),
    ],
)
def test_an_answer_without_its_special_letters_wins_and_replays(german, secret, answer):
    start = hangman.new_game("plain", german, secret=secret)
    won = start.guess_word(answer)
    assert won.status == "won"
    assert won.moves == start.guess_word(secret).moves
    assert start.play(*won.moves) == won


def test_every_dictionary_word_can_be_written_that_way(german):
    language = hangman.new_game("plain", german).language
    spelt_out = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
    keys = map(language.letters_of, german)
    assert [k for k in keys if k not in language.readings(k.translate(spelt_out), len(k))] == []


@pytest.mark.parametrize("answer", ["Feuer", "Mauer", "quere", "Katze"])
def test_an_answer_that_is_only_too_long_costs_nothing(german, answer):
    game = hangman.new_game("plain", german, secret="Haus").guess_word(answer)
    assert (game.last.outcome, game.moves) == (Outcome.WRONG_LENGTH, ())


def test_a_saved_answer_of_the_right_length_is_read_as_it_stands(german):
    game = hangman.new_game("plain", german, secret="Poet").play("+poet")
    assert (game.status, game.moves) == ("won", ("+poet",))
