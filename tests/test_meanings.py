import asyncio
import gzip
import re
from pathlib import Path

import pytest

from hangman.board.meanings import meaning_of
from hangman.engine.shipped import EN1
from hangman.meanings import MEANINGS_FILE, forms, meaning
from hangman.variants.topics import read_topics
from tests.tab import Tab
from tools.words.build import WORDNET
from tools.words.labels import labelled

SITE = Path(__file__).parents[1] / "site"
TEXT = (SITE / MEANINGS_FILE).read_text("utf-8")
LINES = [line.split("\t") for line in TEXT.splitlines() if not line.startswith("#")]
DEFINED = [word for heading, _ in LINES for word in forms(heading)]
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
    assert said("camaleón", "es").endswith(".")
    assert said("cheetah", "es") == said("tact", "fr") == said("pain", "pl") == ""


def test_a_starter_word_in_another_language_than_the_pages_is_translated():
    assert said("gato", "es") == "a cat"
    assert "purrs" in said("cat", "en")


def test_without_a_connection_there_is_no_meaning():
    tab = Tab()
    tab.app.device.is_offline = True
    assert said("tact", "en", tab) == ""


def test_every_everyday_word_has_a_clue_or_a_meaning_and_none_has_both():
    everyday = set((SITE / EN1.everyday_file).read_text().split()) - EN1.withdrawn
    clued = {entry.word for entry in read_topics((SITE / EN1.topics_file).read_text("utf-8"))}
    assert everyday - clued - set(DEFINED) == set()
    assert clued & set(DEFINED) == set()


def test_only_words_in_play_are_defined_and_each_once():
    assert set(DEFINED) <= set((SITE / EN1.words_file).read_text().split()) - EN1.withdrawn
    assert len(DEFINED) == len(set(DEFINED))


def test_every_form_is_found_from_its_first_two_letters():
    assert [h for h, _ in LINES if len({word[:2] for word in forms(h)}) > 1] == []


def test_meanings_are_short_and_use_no_unfit_word():
    assert [text for _, text in LINES if not 0 < len(text) <= 120] == []
    used = set(re.findall("[a-z]+", TEXT.lower()))
    assert used & (labelled("excluded") | EN1.withdrawn) == set()


@pytest.mark.parametrize(
    ("word", "wanted"),
    [("cat", "purrs"), ("mother", "parent"), ("table", "furniture"), ("soap", "washing")],
)
def test_a_word_has_its_usual_sense(word, wanted):
    assert wanted in meaning(word, TEXT)


@pytest.mark.parametrize("word", ["goods", "glasses", "leaves", "does", "canning", "securities"])
def test_a_form_that_may_mean_something_else_has_no_meaning(word):
    assert meaning(word, TEXT) == ""


def test_what_is_credited_to_wordnet_is_from_it():
    if not WORDNET.exists():
        pytest.skip("needs the Debian package wordnet-base")
    data = "".join(path.read_text("ascii") for path in WORDNET.glob("data.*"))
    glosses = {gloss.strip() for gloss in re.findall(r"\| ([^;\n]*)", data)}
    credited = re.findall("\t(.*)", TEXT.partition("# Model-written")[0])
    assert credited
    assert [text for text in credited if not {text, text.removeprefix("to ")} & glosses] == []


def test_the_file_is_within_its_budget():
    assert len(gzip.compress(TEXT.encode())) < 200_000
