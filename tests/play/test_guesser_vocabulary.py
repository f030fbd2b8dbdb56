"""What the computer knows besides the dictionary, and which games use it."""

import gzip
import hashlib

import pytest

from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.table import parse
from tests.play.test_guesser import holding
from tools.dictionaries.lists import ENGLISH, FRENCH, GERMAN, SPANISH
from tools.dictionaries.vocabularies import SITE, childrens_words, tricky_words
from tools.words.labels import labelled

RELEASED = {
    "en": "e2e37bb9a2ffbdf45515cb974931045970b4667f884149e4db36e39adce9383f",
    "es": "c87d58512b01a672caaa08f274439ee9075675f58e4d4190e665b6e014d4c683",
    "fr": "03c027668832cb214ebf639c7afb4c57d43c61de6c88e0063837d72557356d65",
    "de": "50d31195ef5a4c5eddf8be7c3a0caf1cdef5f0c4d8c8f3913fa5312b358a95d6",
}
SPELLINGS = {"en": ENGLISH, "es": SPANISH, "fr": FRENCH, "de": GERMAN}
each_language = pytest.mark.parametrize("code", BY_LANGUAGE)


def content(code):
    return (SITE / f"dictionaries/{code}1-wide1.txt").read_bytes()


def keys(code, words):
    return set(map(BY_LANGUAGE[code].language.fold, words))


def read(name):
    return (SITE / name).read_text("utf-8").split()


@each_language
def test_a_vocabulary_never_changes_because_saves_depend_on_it(code):
    assert hashlib.sha256(content(code)).hexdigest() == RELEASED[code]


def test_the_vocabularies_are_within_their_budget():
    assert sum(len(gzip.compress(content(code))) for code in BY_LANGUAGE) < 400_000


@each_language
def test_it_knows_every_word_of_the_topics_and_packs_and_expects_a_childs(code):
    shipped, fits = BY_LANGUAGE[code], SPELLINGS[code].fits
    common, rare = (part.split() for part in content(code).decode().split("\n\n"))
    everyday = keys(code, [*read(shipped.everyday_file), *common])
    known = everyday | keys(code, [*read(shipped.words_file), *rare])
    assert keys(code, filter(fits, childrens_words(code))) - everyday == set()
    assert keys(code, filter(fits, tricky_words(code))) - known == set()


@each_language
def test_it_adds_no_word_that_was_judged_unfit(code):
    spelling = SPELLINGS[code]
    excluded = labelled("excluded") if code == "en" else spelling.labelled("excluded")
    unfit = excluded | BY_LANGUAGE[code].withdrawn | spelling.labelled("wide1-excluded")
    assert unfit.intersection(content(code).decode().split()) == set()


@pytest.mark.parametrize(
    ("code", "word"),
    [("en", "colour"), ("en", "Brazil"), ("es", "monopatín"), ("fr", "Suisse"), ("de", "Kätzchen")],
)
def test_a_new_game_finds_a_word_that_an_older_one_lacks(code, word):
    (key,) = keys(code, [word])
    link = f"guesser={len(key)}&lang={code}"
    assert f"Your word is “{word}”" in holding(link).hold(key).voice.said
    assert holding(f"{link}&seed=a").hold(key).state.wants_word


def test_a_ligature_counts_as_two_letters():
    assert holding("guesser=7&lang=fr").state.game.candidates.only("oeillet")


def test_only_a_game_with_the_vocabulary_fetches_it_and_needs_a_newer_copy():
    new, older = parse("guesser=6", "a"), parse("guesser=6&seed=a")
    assert str(new) == "v=3&guesser=6&seed=a&vocabulary=wide1&list=en1"
    assert str(older) == "v=2&guesser=6&seed=a&list=en1"
    assert parse(str(new)) == new
    assert new.game_id != older.game_id
    fetched = [" ".join(holding(str(link)).app.device.fetched) for link in (new, older)]
    assert ["wide1" in each for each in fetched] == [True, False]


def test_a_vocabulary_that_this_copy_lacks_is_not_replaced():
    assert holding("guesser=6&vocabulary=wide9").canvas.state == "error"
