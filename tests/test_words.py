import hashlib
import re
from pathlib import Path

import pytest

from tools.words.build import SCOWL, WORDNET, build
from tools.words.labels import labelled
from tools.words.lists import scowl_words
from tools.words.suspects import suspects
from tools.words.wordnet import WordNet

SITE = Path(__file__).parents[1] / "site"
WORDS = (SITE / "words.txt").read_text("ascii").split()
EVERYDAY = (SITE / "everyday.txt").read_text("ascii").split()

RELEASED = {
    "words.txt": "59fadb9dc504be832e89a6dd59582b47d490c3af9d41e80b2d591826e5b00ce8",
    "everyday.txt": "61eba3cbad2b2953e4014fc8446a94c4b205ea4b3f620dfbbb1b944f03c4f4f1",
}


@pytest.fixture(scope="module")
def wordnet():
    if not ((SCOWL / "english-words.50").exists() and (WORDNET / "index.sense").exists()):
        pytest.skip("needs the Debian packages scowl, wordnet-base and wordnet-sense-index")
    return WordNet(WORDNET)


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_list_is_never_edited(name):
    digest = hashlib.sha256((SITE / name).read_bytes()).hexdigest()
    assert digest == RELEASED[name], "links depend on this file; see Withdrawn words, docs/words.md"


@pytest.mark.parametrize("name", RELEASED)
def test_a_list_is_sorted_lower_case_words_one_a_line(name):
    *lines, last = (SITE / name).read_bytes().decode("ascii").split("\n")
    assert last == ""
    assert lines == sorted(set(lines))
    assert [line for line in lines if not re.fullmatch("[a-z]{3,}", line)] == []


def test_the_lists_are_long_enough():
    assert len(WORDS) >= 55_900
    assert sum(5 <= len(word) <= 10 for word in EVERYDAY) >= 4_000
    assert {len(word) for word in EVERYDAY} >= set(range(3, 15))


def test_everyday_words_are_words():
    assert set(EVERYDAY) <= set(WORDS)


def test_the_reference_hint_has_the_same_matches_as_on_the_course_list():
    matches = " ".join(word for word in WORDS if re.fullmatch("t[^t][^t]t", word))
    assert matches == (
        "tact tart taut teat tent test text that tilt tint toot tort tout trot tuft twit"
    )


def test_innocent_words_stay():
    innocent = """apple assess assessed assessment butcher classic cockatoo cocktail dolphin else
        gaily grape hoses kumquat peer prickly raccoon scrap sextant shaggy spice terrier therapist
        titter welfare"""
    assert set(innocent.split()) - set(WORDS) == set()


def test_unfit_words_and_names_go_with_their_inflections():
    unfit = """bitchiest erotically faggots gypped gypsies lynched pissed raped rapists retarded
        sexier sluttish squaws suicides whores google john paris"""
    assert set(unfit.split()) & set(WORDS) == set()


def test_everyday_words_make_fair_and_pleasant_puzzles():
    fair = "apple cat dolphin giraffe jigsaw morning scissors umbrella"
    unfair = "apples walked walking bigger went mice thinks datum syntactic murder tumor whiskey"
    assert set(fair.split()) - set(EVERYDAY) == set()
    assert set(unfair.split()) & set(EVERYDAY) == set()


def test_every_word_label_names_a_word_it_can_act_on(wordnet):
    assert labelled("excluded") | labelled("not-words") <= scowl_words(SCOWL)
    for name in ("kept", "everyday-added", "everyday-removed"):
        assert labelled(name) <= set(WORDS), name


def test_every_suspect_has_been_judged(wordnet):
    assert suspects(WORDS, wordnet) - labelled("kept") == set()


def test_each_sign_finds_a_suspect(wordnet):
    words = ["gypping", "wetback", "bullshit", "banana", "apple"]
    assert suspects(words, wordnet, blocked=["banana"]) == set(words) - {"apple"}


def test_a_rebuild_gives_the_shipped_bytes(wordnet):
    files = build(SCOWL, wordnet)
    assert files.keys() == RELEASED.keys()
    assert [name for name in files if files[name].encode() != (SITE / name).read_bytes()] == []
