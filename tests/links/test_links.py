"""Links: what they name, how they are written, and what apps do to them."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hangman
from hangman.engine.turns import Help
from hangman.links.errors import LinkError, NewerLinkError
from hangman.links.modes.challenge import ChallengeLink
from hangman.links.modes.seeded import SeededLink
from hangman.links.packing import LINK_UNPACKED_BYTES, unpacking
from hangman.links.result import Result
from hangman.links.table import link_in, parse
from hangman.play.puzzle.link import PuzzleLink
from hangman.steps import finish
from hangman.teach.homework.link import ClassLink
from hangman.variants.setup import Setup, SetupError, settle
from hangman.variants.table import GAMES
from tests.support import open_link, own_list
from tests.tab import Tab

RELEASED = Path(__file__).parents[1] / "data/released-links.jsonl"
ANIMALS = own_list("otter=swims", "red squirrel", "Éléphant=big & <grey>")
CLASS = ClassLink(setup=Setup("plain", misses=8), secrets_id=ANIMALS.id, title="Week 1")
CLASS = replace(CLASS, picture="snowman", data=ANIMALS.data)
KEYS = "v list game mode picture result length misses words seed secret title data class order x"
VALUES = ["1", "7", "en1", "test", "plain", "smarty", "2027-01-01", ANIMALS.id, ANIMALS.data]
pairs = st.tuples(
    st.sampled_from([*KEYS.split(), "daily", "challenge"]),
    st.sampled_from(VALUES) | st.text(max_size=6),
)
SEEDED = "game=classic&seed=k3x9"


@pytest.mark.parametrize("line", RELEASED.read_text("utf-8").splitlines(), ids=lambda t: t[10:50])
def test_a_released_link_plays_the_same_game(line):
    case, tab = json.loads(line), Tab()
    save = {"v": 1, "link": case["link"], "moves": case["moves"], "done": False, "played": 1}
    tab.storage.data[f"hangman:{case.get('saved_as', 'game:')}{case['id']}"] = json.dumps(save)
    tab.open(case["link"])
    secret = re.search(r'"secret"\s+data-value="(.*?)"', tab["#ending"])[1]
    assert [tab["#word@data-pattern"], tab.canvas.state, tab["#score"], secret] == case["outcome"]


def test_a_link_and_python_give_the_same_game(words):
    play = open_link("game=smarty&length=7&misses=8&seed=k3x9", words)
    assert play.game == hangman.new_game("smarty", words, length=7, misses=8, seed="k3x9")


def test_defaults_are_spelled_out(words):
    written = "v=2&game=smarty&length=7&misses=8&seed=k3x9&mode=play&list=en1"
    assert str(open_link("game=smarty&seed=k3x9", words).link) == written
    assert parse("", fresh_seed="new").setup == Setup("hints", "new")


def test_links_to_one_setup_name_one_game(words):
    plain = open_link("seed=a", words).link
    dressed = f"{replace(plain, picture='snowman', rival=Result(True, 3, 'hh', False))}"
    assert open_link(dressed + "&fbclid=1?utm_source=x", words).link.game_id == plain.game_id
    assert open_link("seed=a&mode=test", words).link.game_id != plain.game_id


@given(
    game=st.sampled_from(list(GAMES)),
    seed=st.text(st.characters(codec="utf-8"), min_size=1, max_size=20),
    length=st.none() | st.integers(3, 12),
    misses=st.integers(1, 25),
    pool=st.sampled_from(["everyday", "any"]),
    testing=st.booleans(),
    rival=st.none()
    | st.builds(
        Result,
        st.booleans(),
        st.integers(0, 650),
        st.text("hms", min_size=1, max_size=30),
        helps=st.sampled_from([(), (Help.CLUE,), (Help.CLUE, Help.PICTURE, Help.LETTER)]),
    ),
)
def test_links_round_trip(words, game, seed, length, misses, pool, testing, rival):
    setup = settle(Setup(game, seed, length, misses, pool), words)
    link = SeededLink(setup=setup, testing=testing, rival=rival)
    read = parse(str(link))
    assert replace(read, setup=settle(read.setup, words)) == link


@pytest.mark.parametrize("link", [CLASS, PuzzleLink(day=date(2027, 1, 31))])
def test_other_kinds_round_trip(link):
    assert parse(str(link)) == link


@pytest.mark.parametrize(
    ("fragment", "error", "cause"),
    [
        ("v=99&game=chess", NewerLinkError, "format 99"),
        ("v=3&quiz=7&list=en1", NewerLinkError, "format 3"),
        ("v=3&topic=sea&list=en1", NewerLinkError, "format 3"),
        ("list=en2", NewerLinkError, "en2"),
        ("v=one&list=en1", LinkError, "not a version"),
        ("seed=%E0%A4%A", LinkError, "cannot be decoded"),
        ("seed=%FF", LinkError, "cannot be decoded"),
        ("game%3Dsmarty%26seed%3Da", LinkError, "re-encoded"),
        ("V=1&GAME=SMARTY&SEED=K3X9&LIST=EN1", LinkError, "capital letters"),
        ("seed=a&seed=b", LinkError, "two different"),
        ("game=", LinkError, "no value"),
        ("result=won", LinkError, "result"),
        ("game=chess", SetupError, "chess"),
        ("length=seven", SetupError, "whole number"),
        ("length=99", SetupError, "length 99"),
        ("game=plain&misses=-1", SetupError, "from 1 to 25"),
        ("mode=god", SetupError, "play or test"),
        ("picture=cat", SetupError, "gallows or snowman"),
        ("secret=tact", SetupError, "only in testing mode"),
        ("game=smarty&mode=test&secret=tact", SetupError, "no secret"),
        ("daily=2027-02-30", SetupError, "not a date"),
        ("daily=2027-01-01&seed=a", SetupError, "does not apply"),
        ("daily=2027-01-01&mode=test", SetupError, "testing mode"),
        ("puzzle=2027-01-01&mode=test", SetupError, "testing mode"),
        (f"{CLASS}&mode=test", SetupError, "testing mode"),
        (f"challenge={ANIMALS.id}&mode=test", SetupError, "testing mode"),
        (f"challenge={ANIMALS.id}&game=smarty", SetupError, "fixed words"),
    ],
)
def test_a_bad_link_names_its_cause(words, fragment, error, cause):
    with pytest.raises(error, match=cause):
        open_link(fragment, words)


@pytest.mark.parametrize(
    "whole", [str(CLASS), "v=1&daily=2027-01-31&list=en1", "seed=a&game=plain"]
)
@pytest.mark.parametrize(
    "mangle",
    [
        *(lambda link, end=end: link + end for end in (".", ")", ">", "/", "%20", ").", "%3E")),
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("&", "&amp;amp;"),
        lambda link: link.replace("&", "&%20"),
        lambda link: link[:-2] + "%0A" + link[-2:],
        lambda link: link[0].upper() + link[1:],
    ],
)
def test_a_mangled_link_plays_if_all_of_it_is_there(whole, mangle):
    assert parse(link_in(mangle(whole), "")) == parse(link_in("", mangle(whole))) == parse(whole)


def test_tidying_changes_nothing_that_may_be_meant():
    assert parse("seed=Hi%2E").setup.seed == parse("seed=Hi.&game=plain").setup.seed == "Hi."
    assert parse("V=1&DAILY=2027-01-31&LIST=EN1") == parse("daily=2027-01-31")
    assert link_in("_=_", "v=7&from=chat&list=3") == ""
    assert link_in("seed=a", "game=plain") == "seed=a"


def test_a_link_cut_at_any_point_is_detected(words):
    for whole in (str(CLASS), str(open_link("game=smarty&seed=k3x9", words).link)):
        for end in range(1, len(whole)):
            with pytest.raises(LinkError):
                open_link(whole[:end], words)


def test_a_list_damaged_inside_its_link_is_detected(words):
    data = ANIMALS.data
    for damaged in (data[:-4], data[:9] + data[13:], own_list("otter").data, "é!"):
        with pytest.raises(LinkError, match="changed"):
            open_link(replace(CLASS, data=damaged), words)


def test_a_link_may_not_unpack_past_its_limit():
    bomb = urlsafe_b64encode(zlib.compress(b"word\n" * 1_000_000)).decode()
    with pytest.raises(LinkError, match="limit of 250 kB"):
        finish(unpacking(ANIMALS.id, bomb, LINK_UNPACKED_BYTES))


def test_a_hundred_words_with_long_clues_fit_in_a_link(words):
    rows = [f"{words[n * 601]}={' '.join(words[n::5003])}" for n in range(100)]
    assert own_list(*rows).link_data
    assert not own_list(*words[::10]).link_data


def test_a_challenge_cannot_be_read_in_its_address():
    own = own_list("elephant=big and grey")
    address = str(ChallengeLink(setup=Setup("plain", misses=8), secrets_id=own.id, data=own.data))
    assert not any(text in address.lower() for text in ("elep", "hant", "grey"))


@given(st.text() | st.lists(pairs, max_size=5).map(lambda ps: "&".join(map("=".join, ps))))
def test_any_text_is_a_game_or_an_explained_error(words, fragment):
    try:
        play = open_link(fragment, words)
    except (LinkError, SetupError) as error:
        assert str(error).endswith(".")
    else:
        assert play.game.status == "playing"


@pytest.mark.parametrize("length", [None, 4, 7])
def test_the_next_word_keeps_a_chosen_length_and_only_that(words, length):
    play = open_link(f"game=plain&seed=z0&length={length}".removesuffix("&length=None"), words)
    lengths = set()
    for seed in range(40):
        play = open_link(play.link.following(play.sources, f"s{seed}"), words)
        lengths.add(len(play.game.secret))
    assert lengths == {length} if length else len(lengths) > 3


@pytest.mark.parametrize("end", [".", ")", "%3E", "/", "%20", ").", "%E2%80%9D"])
@pytest.mark.parametrize("link", ["seed=k3x9", "topic=animals&seed=k3x9", "duel=smarty&seed=k3x9"])
def test_punctuation_after_a_seed_is_dropped(link, end):
    tab = Tab().open(link + end)
    assert (tab.fragment, tab.voice.notices) == (Tab().open(link).fragment, [])


@pytest.mark.parametrize(
    "mangle",
    [
        *(lambda link, end=end: (link + end, "") for end in [".", ")", ">", "/", "%20", ")."]),
        lambda link: (link.replace("&", "&amp;"), ""),
        lambda link: ("", link),
    ],
)
@pytest.mark.parametrize("start", [SEEDED, "topic=sea&seed=a", "daily=2027-01-03"])
def test_a_whole_link_plays_however_an_app_wrapped_it(start, mangle):
    tab = Tab().open(start)
    link = tab.fragment
    assert tab.open(*mangle(link)).fragment == link


@pytest.mark.parametrize("mangle", [str.upper, lambda link: link.replace("&daily", "&%20daily")])
def test_a_spoilt_link_never_starts_another_game_in_silence(mangle):
    tab = Tab().open("daily=2027-01-03")
    link = tab.fragment
    assert mangle(link) != link
    assert tab.open(mangle(link)).voice.shown_problem or tab.fragment == link
