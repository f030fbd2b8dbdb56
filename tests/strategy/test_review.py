"""Every claim of the coach and the review, against a plain recount."""

import random
import re
from itertools import pairwise

import pytest

import hangman
from hangman import Status
from hangman.engine.language import UNNAMED
from hangman.play.review import remarks
from hangman.play.review.view import step_page
from hangman.strategy.review import Luck, Skill, review
from hangman.variants.table import GAMES
from tests.strategy.oracle import can_win
from tests.support import open_link, played_out

WORDS = ["bat", "cat", "hat", "mat", "cot", "dog"]
PRAISE = (Skill.SURE, Skill.COACHS, Skill.SOUND, Skill.KEPT_THE_WIN)


def last_step(name, moves, secret=None, words=WORDS, misses=8):
    length = None if secret else len(words[0])
    game = hangman.new_game(name, words, secret=secret, length=length, misses=misses, seed=0)
    return list(review(game, moves.split()))[-1]


@pytest.mark.parametrize(
    ("name", "secret", "moves", "verdict", "luck", "says"),
    [
        ("plain", "cat", "t", "Good thinking.", None, "T was in 5 of the 6 words"),
        ("plain", "dog", "t", "Good thinking.", Luck.BAD, "T was in 5 of the 6 words"),
        ("plain", "dog", "g", "Risky.", Luck.GOOD, "was safer"),
        ("plain", "cat", "g", "Risky.", None, "was safer"),
        ("classic", "cat", "a", "Risky.", None, "T was safer: it was in 5"),
        ("classic", "dog", "a", "Risky.", Luck.BAD, "T was safer"),
        ("plain", "cat", "a t b", "Good thinking.", None, "was fine|picked it too"),
        ("plain", "cat", "a t", "A safe letter.", None, "every word"),
        ("plain", "cat", "z", "No chance.", None, "in no word"),
        ("plain", "zoo", "z o", "Hard to say.", None, "None of the words"),
        ("hints", "cat", "t t", "Already tried.", None, "a warning"),
        ("plain", "cat", "t t", "Already tried.", None, "a guess"),
        ("hints", "cat", "?", "Not a letter.", None, "a warning"),
        ("plain", "cat", "a +cat", "Risky.", Luck.GOOD, "one of 4 words"),
        ("plain", "cat", "a +hat", "Risky.", None, "one of 4 words"),
        ("plain", "dog", "d +dog", "You worked it out.", None, "only word"),
        ("plain", "cat", "+zoo", "No chance.", None, "not one of"),
        ("nemesis", None, "a +cat", "Too soon.", None, "another word fits"),
        ("nemesis", None, "g", "Good thinking.", None, "sure way to win"),
        ("smarty", None, "g", "There was a better letter.", None, "would have said yes to"),
    ],
)
def test_verdicts(name, secret, moves, verdict, luck, says):
    step = last_step(name, moves, secret)
    remark = remarks.on_choice(step)
    assert (remark.verdict, step.luck) == (verdict, luck)
    assert re.search(says, remark.explanation)


def test_it_names_the_move_that_gave_up_a_sure_win():
    assert last_step("nemesis", "g", misses=4).skill is Skill.LOST_THE_WIN
    assert last_step("nemesis", "g", misses=3).skill not in (Skill.LOST_THE_WIN, *PRAISE)


def test_a_phrase_guessed_whole_is_found_among_the_candidates():
    step = last_step("plain", "+wifi", "Wi-Fi", ["Wi-Fi", "hi-fi"])
    assert (step.skill, step.held) == (Skill.GAMBLE, 1)


def test_hints_giving_up_and_moves_that_change_nothing_get_no_step():
    hints = hangman.new_game("hints", WORDS, secret="cat")
    assert [step.after.shown for step in review(hints, "*c**atz")] == ["c__", "ca_", "cat"]
    plain = hangman.new_game("plain", WORDS, secret="cat")
    assert list(review(plain, ["?", "+", "+toolong", "!"])) == []


def test_it_works_only_as_far_as_it_is_asked():
    moves = iter("cat")
    next(review(hangman.new_game("plain", WORDS, secret="cat"), moves))
    assert list(moves) == ["a", "t"]


def test_the_coach_counts_the_words_that_the_secret_is_drawn_from(words):
    game = open_link("game=hints&seed=s88", words, "ste").game
    pool = [word for word in words.everyday if UNNAMED.reveal(word, "ste") == game.shown]
    letter, chance = hangman.advice(game)
    assert letter != "r"
    assert chance == sum(letter in word for word in pool) / len(pool) > 0


def test_a_losing_move_is_not_called_safe(words):
    play = open_link("game=smarty&length=6&misses=8&seed=q", words, "etosniar")
    assert list(review(play.opening.game, play.game.moves))[-1].skill is Skill.DODGED


def test_a_whole_word_rules_words_out(words):
    game = open_link("game=plain&mode=test&secret=house", words, "ouse").game
    assert "mouse" in game.candidates
    assert "mouse" not in game.guess_word("mouse").candidates
    assert list(game.guess_word("house").candidates) == ["house"]


def random_game(name, words, seed):
    """Play like a person: mostly common letters, with a slip or a whole word now and then."""
    chance = random.Random(seed)
    pool = chance.choice(["everyday", "any"])
    length, misses = chance.randint(3, 9), chance.randint(2, 9)
    opening = hangman.new_game(name, words, length=length, misses=misses, seed=seed, pool=pool)

    def move(game):
        word = chance.choice(list(game.candidates))
        letter = chance.choice([c for c in word if c not in game.guessed])
        return chance.choices([letter, "q", "?", f"+{word}"], [30, 2, 1, 1])[0]

    game = played_out(opening, move)
    is_everyday = pool == "everyday" and not game.opponent.cheats
    return opening, game, words.everyday if is_everyday else words


@pytest.mark.parametrize("name", sorted(GAMES.keys() - {"spell"}))
def test_every_claim_survives_a_recount(words, name):
    few = hangman.WordList(
        words[::12], set(words[::12]) & set(words.everyday[::2]) | set(words[::48])
    )
    for seed in range(20):
        opening, end, pool = random_game(name, few, seed)
        fitting = [word for word in pool if len(word) == len(end.shown)]
        steps = list(review(opening, end.moves))
        assert (steps[0].before, steps[-1].after) == (opening, end)
        for step in steps:
            before = step.before
            fitting = [w for w in fitting if UNNAMED.reveal(w, before.guessed) == before.shown]
            check(step, fitting)
        if end.opponent.cheats:
            told = [re.findall(r'<b translate="no">(\w+)', step_page(s, 1, 0)) for s in steps]
            story = [(None, opening.secret), *filter(None, told), (end.secret, None)]
            assert all(earlier[1] == later[0] for earlier, later in pairwise(story))


def check(step, fitting):
    before, after, move = step.before, step.after, step.after.moves[-1]
    coach, size = step.coach.letter, len(fitting)
    assert list(before.likely) == sorted(fitting)
    assert before.secret in fitting
    assert step.coach.chance == sum(coach in word for word in fitting) / size
    assert remarks.on_choice(step).explanation.endswith(".")
    if step.skill is Skill.SLIP:
        return
    held = sum(word == move[1:] if len(move) > 1 else move in word for word in fitting)
    is_right = after.shown != before.shown
    assert step.held == held
    assert (step.skill is Skill.SURE, step.skill is Skill.HOPELESS) == (held == size, held == 0)
    if before.opponent.cheats:
        instead = before.guess(coach)
        assert step.luck is None
        assert after.status is not Status.LOST or step.skill not in PRAISE
        if step.skill is Skill.DODGED:
            assert not is_right and instead.shown != before.shown
        if step.skill is Skill.CORNERED:
            assert instead.status is after.status is Status.LOST
        if step.skill is Skill.SLOW:
            assert len(instead.candidates) < len(after.candidates)
        if step.skill in (Skill.KEPT_THE_WIN, Skill.LOST_THE_WIN) and size < 15:
            can_still_win = can_win(list(after.candidates), after.guesses_left - 1)
            assert can_still_win == (step.skill is Skill.KEPT_THE_WIN)
        return
    assert (step.luck is Luck.GOOD) == (is_right and held / size < 0.5)
    assert (step.luck is Luck.BAD) == (not is_right and held / size > 0.5)
    if step.skill is Skill.RISKY and sum(coach in word for word in fitting) <= held:
        assert before.cost(move) == 2 > before.cost(coach)
