import gc
import re
import weakref
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hangman
from benchmarks.strength import LENGTHS, misses_forced, play_out
from hangman import Status, WordList
from hangman.board.reasons import why_kept
from hangman.engine import seeds
from hangman.engine.language import UNNAMED
from hangman.engine.letters import LATIN
from hangman.steps import finish
from hangman.strategy.coach import frequency_letter
from hangman.strategy.minimax import Minimax
from hangman.strategy.nemesis import preparing
from hangman.strategy.rhymes import group_masks, hardest
from hangman.strategy.space import OutOfNodes, SearchSpace
from tests.strategy.made_up import made_up_words
from tests.strategy.oracle import can_win, minimax

MINIMAX_ON_MIT = [13, 12, 12, 11, 10, 7, 5, 4]


@st.composite
def small_lists(draw):
    alphabet = draw(st.sampled_from(["abcd", "abcdefg", "αβγδεζ", "абвгдеж"]))
    length, size = draw(st.integers(3, 4)), draw(st.integers(2, 50))
    word = st.text(alphabet, min_size=length, max_size=length)
    return sorted(set(draw(st.lists(word, min_size=size, max_size=size))))


def nemesis(words, length=None, name="nemesis"):
    return hangman.new_game(name, words, length=length or len(words[0]), misses=25, seed=0)


def forces(before, family, value=minimax):
    return (family.pattern == before.shown) + value(list(family.words))


@settings(max_examples=60)
@given(small_lists(), st.data())
def test_every_move_is_optimal_and_its_reason_true(words, data):
    game = nemesis(words)
    for letter in data.draw(st.permutations(sorted(set("".join(words))))):
        before, game = game, game.guess(letter)
        if before.status is Status.PLAYING:
            later = minimax(game.candidates)
            best = max(forces(before, family) for family in game.last.families)
            assert game.last.cost + later == best
            if claim := re.search(r"at least (\d+) more|(\d+) of its words", why_kept(game.last)):
                assert later >= (int(claim[1]) if claim[1] else int(claim[2]) - 1)
            assert "another miss" not in why_kept(game.last) or best == 0


def test_moves_among_up_to_fifty_real_words_are_optimal(words):
    def value(family):
        return next(misses for misses in count() if can_win(family, misses))

    for seed in range(25):
        game = nemesis(
            seeds.shuffled(words.everyday.of_shape("_" * (5 + seed % 3)).keys, seed)[:50]
        )
        after = game.guess("etaoinsrlc"[seed % 10])
        best = max(forces(game, family, value) for family in after.last.families)
        assert after.last.cost + value(list(after.candidates)) == best


@settings(max_examples=80)
@given(
    st.one_of(
        small_lists(),
        st.lists(
            st.text("abcdefghijk", min_size=3, max_size=3), min_size=8, max_size=14, unique=True
        ),
    )
)
def test_the_search_finds_the_minimax_value(words):
    game = nemesis(words)
    space = SearchSpace.of(game.candidates, game.keys)
    assert Minimax(space).value(space.everything) == minimax(words)
    assert space.worst_case(space.everything) == max(
        misses_forced(hangman.new_game("plain", words, secret=word), frequency_letter)
        for word in words
    )


def test_the_search_stops_at_its_budget(words):
    game = nemesis(words, 4)
    space = SearchSpace.of(game.candidates, game.keys)
    with pytest.raises(OutOfNodes):
        Minimax(space, nodes=5).value(space.everything)


def test_a_letter_used_twice_makes_no_rhyme():
    index = WordList(["bill", "dill", "fill", "lill", "bell"]).of_shape("____")
    groups = [[w for i, w in enumerate(index.keys) if m >> i & 1] for m in group_masks(index)]
    assert groups == [["bill", "dill", "fill"], ["bell", "bill"]]


@pytest.mark.parametrize(
    ("text", "letter", "smarty", "best"),
    [
        ("barb bark garb gawk jazz razz", "r", 0, 2),
        ("boxy fork foxy poky pork ropy work york", "y", 1, 3),
        ("bounced couched coughed jounced pouched pounced vouched", "h", 1, 3),
    ],
)
def test_lists_where_the_largest_family_is_wrong(text, letter, smarty, best):
    for name, expected in (("smarty", smarty), ("nemesis", best)):
        game = nemesis(text.split(), name=name).guess(letter)
        assert game.last.cost + minimax(game.candidates) == expected


def test_strength_on_the_mit_list(mit_words):
    def forced(name, guesser):
        return [misses_forced(nemesis(mit_words, n, name), guesser) for n in LENGTHS]

    smarty, strong = forced("smarty", frequency_letter), forced("nemesis", frequency_letter)
    assert smarty == [12, 13, 12, 7, 7, 4, 4, 3]
    assert sum(strong) >= 79
    for misses in (strong, forced("nemesis", hangman.best_letter)):
        assert all(m >= max(s, v) for m, s, v in zip(misses, smarty, MINIMAX_ON_MIT, strict=True))


def test_it_beats_smarty_on_the_shipped_list(words):
    smarty, strong = (
        sum(misses_forced(nemesis(words, n, name), frequency_letter) for n in LENGTHS)
        for name in ("smarty", "nemesis")
    )
    assert strong > smarty


@settings(max_examples=15)
@given(st.integers(3, 12), st.permutations(LATIN))
def test_it_never_contradicts_itself(words, length, letters):
    game = nemesis(words, length)
    everything, shown = list(game.candidates), {}
    for letter in letters:
        if game.status is Status.PLAYING:
            game = game.guess(letter)
            shown[game.guessed] = game.shown
            assert why_kept(game.last).endswith(".") and ". " not in why_kept(game.last)
    assert game.secret in everything
    assert all(
        UNNAMED.reveal(game.secret, guessed) == pattern for guessed, pattern in shown.items()
    )


def test_it_dodges_a_word_while_another_is_left():
    game = nemesis(["bill", "dill"]).play("i", "l")
    assert [game.guess_word(word).secret for word in ("bill", "dill")] == ["dill", "bill"]
    assert game.guess("b").guess_word("dill").status is Status.WON


def test_it_plays_the_same_in_another_alphabet():
    to_cyrillic = str.maketrans(LATIN, UNNAMED.scripts[2][0][:26])
    latin = made_up_words()
    cyrillic = [word.translate(to_cyrillic) for word in latin]
    one, other = (play_out(nemesis(w), frequency_letter) for w in (latin, cyrillic))
    assert other.guessed == one.guessed.translate(to_cyrillic)
    assert other.shown == one.shown.translate(to_cyrillic)


def test_reasons_spell_words_as_the_list_does():
    game = nemesis(["Bére", "Dére", "Fére", "oooo"]).guess("r")
    assert why_kept(game.last) == (
        "No family is harder: 3 of its words differ by just one letter, like Bére and Dére."
    )


@pytest.mark.parametrize("warm_up", [False, True])
def test_links_replay_the_same_whatever_came_before(warm_up):
    game = nemesis(made_up_words())
    if warm_up:
        finish(preparing(game))
        play_out(game.guess("t"), hangman.best_letter)
    ends = [play_out(game.play(*start), frequency_letter) for start in ("", "aeiou", "zrs")]
    assert [(end.guessed, end.shown) for end in ends] == [
        ("esyaoiltrngbcfhp", "pingy"),
        ("aeioustnmbfghlpw", "wunms"),
        ("zrsaoeiutlnmbfghpw", "wunms"),
    ]


def test_the_sample_is_large_rhyme_groups_and_then_words_of_rare_letters():
    easy = ["aeio", "eiao", "ioea", "oaie", "rstn", "snrt", "tnsr", "ntrs", "nsia", "teor"]
    game = nemesis([*easy, "bill", "dill", "fill", "xyzw"])
    sample = [game.candidates.index.keys[index] for index in hardest(game.candidates, 4)]
    assert sample == ["bill", "dill", "fill", "xyzw"]


def test_nothing_outlives_its_word_list():
    game = nemesis(made_up_words()).guess("e")
    index = weakref.ref(game.candidates.index)
    del game
    gc.collect()
    assert index() is None
