import asyncio
from pathlib import Path

import pytest

from hangman.board.meanings import meaning_of
from hangman.meanings import MEANINGS_FILE, meaning
from tests.tab import Tab

SITE = Path(__file__).parents[1] / "site"
TEXT = (SITE / MEANINGS_FILE).read_text("utf-8")
SAMPLE = "# A notice.\nhop s ped\tto jump\nhope s d -ing\tto wish\n"


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("hop", "to jump"),
        ("HOPE", "to wish"),
        ("hopped", "hop: to jump"),
        ("hoped", "hope: to wish"),
        ("hoping", "hope: to wish"),
    ],
)
def test_a_word_is_found_in_any_capitals_and_a_form_names_its_word(word, said):
    assert meaning(word, SAMPLE) == said


@pytest.mark.parametrize("word", ["", "h", "ho", "hopping", "ped", "hop s", "# a", "(.", "γάτα"])
def test_any_other_word_has_no_meaning(word):
    assert meaning(word, SAMPLE) == ""


def said(word, code, tab=None):
    return asyncio.run(meaning_of((tab or Tab()).app, word, code))


def test_a_topic_s_clue_comes_first_in_any_language():
    assert said("Cheetah", "en") == "The fastest runner on land."
    assert said("jirafa", "es")
    assert said("cheetah", "es") == said("tact", "fr") == said("pain", "pl") == ""


def test_without_a_connection_there_is_no_meaning():
    tab = Tab()
    tab.app.device.is_offline = True
    assert said("tact", "en", tab) == ""
