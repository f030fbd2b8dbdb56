import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hangman
from hangman.engine.letters import LATIN, reveal
from hangman.engine.setup import GAMES
from hangman.strategy.coach import advise
from hangman.strategy.review import review

WORDS = ["bat", "cat", "hat", "mat", "cot", "dog"]


def last_step(name, moves, secret=None, words=WORDS, misses=8):
    length = None if secret else len(words[0])
    game = hangman.new_game(name, words, secret=secret, length=length, misses=misses, seed=0)
    return list(review(game, moves.split()))[-1]


@pytest.mark.parametrize(
    ("name", "secret", "moves", "verdict", "chance", "says"),
    [
        ("plain", "cat", "t", "Good thinking", 5 / 6, "“t” was in 5 of the 6 words"),
        ("plain", "dog", "t", "Unlucky", 5 / 6, "just bad luck"),
        ("plain", "dog", "g", "Lucky!", 1 / 6, "was safer"),
        ("plain", "cat", "g", "Long shot", 1 / 6, "was safer"),
        ("classic", "cat", "a", "Fair guess", 4 / 6, "“t” was safer: it was in 5"),
        ("classic", "dog", "a", "A bit risky", 4 / 6, "“t” was safer"),
        ("plain", "cat", "a t b", "Worth a try", 1 / 4, "good choice|picked it too"),
        ("plain", "cat", "a t", "Sure thing", 1, "every word"),
        ("plain", "cat", "z", "No chance", 0, "none of the 6 words"),
        ("plain", "zoo", "z", "A surprise", 0, "not in the list"),
        ("plain", "cab", "a t", "A surprise", 1, "not in the list"),
        ("plain", "zoo", "z o", "A hit", 0, "not in the list"),
        ("plain", "zoo", "z e", "A miss", 0, "not in the list"),
        ("hints", "cat", "t t", "Already tried", None, "a warning"),
        ("plain", "cat", "t t", "Already tried", None, "a guess"),
        ("hints", "cat", "?", "Not a letter", None, "a warning"),
        ("plain", "cat", "a +cat", "Lucky!", 1 / 4, "one of 4 words"),
        ("plain", "cat", "a +hat", "A gamble", 1 / 4, "one of 4 words"),
        ("plain", "dog", "d +dog", "Worked out", 1, "only word"),
        ("plain", "dot", "d +dog", "A surprise", 1, "not the secret"),
        ("plain", "cat", "+zoo", "Wrong word", 0, "not one of"),
        ("plain", "zoo", "+zoo", "Well spotted", 0, "not in the list"),
        ("nemesis", None, "a +cat", "Too soon", 0, "dodges"),
        ("nemesis", None, "a t b", "Good thinking", 1 / 4, "kept the 3 without it"),
        ("nemesis", None, "g", "Room to dodge", 1 / 6, "fewer misses"),
    ],
)
def test_verdicts(name, secret, moves, verdict, chance, says):
    step = last_step(name, moves, secret)
    assert (step.verdict, step.chance) == (verdict, chance)
    assert re.search(says, step.explanation)


def test_it_names_the_move_that_gave_up_a_sure_win():
    assert last_step("nemesis", "g", misses=4).verdict == "Turning point"
    assert last_step("nemesis", "g", misses=3).verdict == "Room to dodge"


def test_a_phrase_guessed_whole_is_found_among_the_candidates():
    step = last_step("plain", "+wifi", "Wi-Fi", ["Wi-Fi", "hi-fi"])
    assert (step.verdict, step.chance) == ("Lucky!", 0.5)


def test_hints_and_moves_that_change_nothing_get_no_step():
    hints = hangman.new_game("hints", WORDS, secret="cat")
    assert [step.after.shown for step in review(hints, "*c**atz")] == ["c__", "ca_", "cat"]
    plain = hangman.new_game("plain", WORDS, secret="cat")
    assert list(review(plain, ["?", "+", "+toolong"])) == []


def test_it_works_only_as_far_as_it_is_asked():
    moves = iter("cat")
    next(review(hangman.new_game("plain", WORDS, secret="cat"), moves))
    assert list(moves) == ["a", "t"]


@settings(max_examples=25)
@given(st.sampled_from(list(GAMES)), st.integers(3, 9), st.permutations(LATIN + "?e"))
def test_steps_tell_the_truth(words, name, length, moves):
    game = hangman.new_game(name, words.everyday, length=length, misses=12, seed=length)
    end = game.play(*moves)
    for step in review(game, end.moves):
        assert (step.before, step.coach) == (game, advise(game))
        game, letter = step.after, step.after.moves[-1]
        assert len(step.verdict.split()) <= 3
        assert 1 <= step.explanation.count(".") <= 2
        if step.chance is not None:
            held = sum(letter in word for word in step.before.candidates)
            assert step.chance == held / len(step.before.candidates)
        if game.opponent.cheats:
            assert "luck" not in (step.verdict + step.explanation).lower()
            still_fits = reveal(step.before.secret, game.guessed) == game.shown
            assert step.slipped == (None if still_fits else (step.before.secret, game.secret))
        else:
            assert step.slipped is None
    assert game == end
