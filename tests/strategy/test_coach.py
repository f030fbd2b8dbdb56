import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hangman
from benchmarks import strength
from benchmarks.strength import LENGTHS, misses_forced, words_won
from hangman import Game, Status
from hangman.engine import seeds
from hangman.strategy.coach import advise, frequency_letter
from tests.strategy.oracle import minimax, split
from tests.support import played_out

SHORT_LISTS = st.lists(
    st.text("abcdefg", min_size=3, max_size=3), min_size=5, max_size=25, unique=True
)


def test_win_rates_over_every_mit_word(mit_words):
    games = [hangman.new_game("classic", mit_words, length=n) for n in LENGTHS]
    total, five = sum(len(game.candidates) for game in games), games[2]
    won = [words_won(game, hangman.best_letter) for game in games]
    assert total == 55_864
    assert sum(won) / total >= 0.865
    assert won[2] / len(five.candidates) >= 0.565
    assert round(words_won(five, frequency_letter) / len(five.candidates), 3) == 0.481


@pytest.mark.parametrize("guesser", [hangman.best_letter, frequency_letter])
def test_the_tree_walk_counts_what_real_games_win(words, guesser):
    sample = hangman.WordList(seeds.shuffled(words.of_shape("____").keys, "sample")[:60])
    ends = [played_out(hangman.new_game("classic", sample, secret=w), guesser) for w in sample]
    won = sum(end.status is Status.WON for end in ends)
    assert 0 < won < len(sample)
    assert words_won(hangman.new_game("classic", sample, length=4), guesser) == won


@settings(max_examples=40)
@given(SHORT_LISTS, st.integers(1, 4))
def test_it_wins_as_many_words_as_can_be_won_among_few_letters(words, left):
    game = replace(hangman.new_game("classic", words, length=3), guesses_left=left)

    @cache
    def most(words, left):
        if left <= 0 or len(words) == 1:
            return int(left > 0)
        splits = ((game.cost(c), split(words, c)) for c in "abcdefg")
        return max(
            sum(most(family, left - miss * cost) for miss, family in families)
            for cost, families in splits
            if len(families) > 1
        )

    assert words_won(game, hangman.best_letter) == most(frozenset(words), left)


@settings(max_examples=40)
@given(SHORT_LISTS)
def test_it_holds_a_perfect_cheater_to_the_minimax_value(words):
    game = hangman.new_game("nemesis", words, length=3)
    assert misses_forced(game, hangman.best_letter) == minimax(words)


@pytest.mark.parametrize("name", ["hints", "plain", "smarty", "nemesis"])
def test_it_never_looks_at_what_is_hidden(words, name):
    class Blindfolded(Game):
        def __getattribute__(self, attribute):
            assert attribute not in ("secret", "fixed_secret", "seed", "turns", "last")
            return super().__getattribute__(attribute)

    def blind_advice(game):
        blind = Blindfolded(**{field: getattr(game, field) for field in game.__dataclass_fields__})
        letter, chance = advise(blind)
        assert frequency_letter(blind) in game.available
        assert chance == sum(letter in word for word in game.likely) / len(game.likely)
        return letter

    played_out(hangman.new_game(name, words, length=6, seed=1), blind_advice)


def test_it_knows_what_a_vowel_costs():
    words = ["bad", "bed", "cab"]
    on_two = replace(hangman.new_game("classic", words, secret="bad").guess("b"), guesses_left=2)
    assert advise(on_two) == ("d", 1.0)
    words = ["xay", "xby"]
    for name, letter in (("classic", "b"), ("plain", "a")):
        assert advise(hangman.new_game(name, words, secret="xay").play("x", "y")) == (letter, 0.5)


@pytest.mark.parametrize("secret", ["qzx", "ice cream", "Wi-Fi 6", "γάτα", "їжак", "Straße"])
def test_it_finishes_a_secret_that_is_not_listed(words, secret):
    for guesser in (hangman.best_letter, frequency_letter):
        end = strength.play_out(hangman.new_game("plain", words, secret=secret), guesser)
        assert end.pattern == secret
        assert len(end.turns) == len(end.guessed)


def test_with_no_word_to_go_on_it_plays_common_letters():
    game = hangman.new_game("classic", ["cat"], secret="two words")
    assert advise(game) == ("e", 0.0)
    assert advise(replace(game, guesses_left=2)) == ("t", 0.0)
    assert advise(hangman.new_game("classic", ["cat"], secret="кот")) == ("о", 0.0)


def test_phrases_and_mixed_alphabets():
    words = ["ice cream", "ice dream", "big dream", "cat", "cot", "кот", "кит", "γάτ", "ßat"]
    for secret in words:
        end = played_out(hangman.new_game("plain", words, secret=secret), hangman.best_letter)
        assert end.status is Status.WON
        assert len(end.turns) == len(end.guessed)


@pytest.mark.parametrize("guesser", [advise, frequency_letter])
def test_a_finished_game_is_refused(guesser):
    with pytest.raises(ValueError, match="game is over"):
        guesser(hangman.new_game("classic", ["cat"], secret="cat").play(*"cat"))


def test_the_bot_in_the_docs_plays(capsys):
    page = (Path(__file__).parents[2] / "docs" / "strategy.md").read_text("utf-8")
    [code] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len([line for line in code.splitlines() if line]) <= 10
    exec(code, {})
    assert re.fullmatch(r"won [a-z]{7} \d+\n", capsys.readouterr().out)


def test_the_benchmark_takes_a_list_by_path(tmp_path, capsys):
    path = tmp_path / "list.txt"
    path.write_text("bill\ndill\nfill\n")
    strength.main(["--words", str(path)])
    assert re.search(r"nemesis from coach +2 +2\n", capsys.readouterr().out)
    with pytest.raises(SystemExit):
        strength.main(["--words", str(tmp_path / "missing.txt")])
