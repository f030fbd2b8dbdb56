import pytest

import hangman
from benchmarks.strength import misses_forced, words_won
from hangman import SetupError, WordList
from hangman.engine.language import UNNAMED
from hangman.engine.letters import LATIN
from hangman.steps import finish
from hangman.strategy.coach import frequency_letter
from hangman.variants.allowance import allowance_steps


def suggest(name, words, length):
    return finish(allowance_steps(name, words, length))


@pytest.mark.parametrize("name", ["smarty", "nemesis"])
@pytest.mark.parametrize("length", range(3, 11))
def test_good_guessers_beat_a_cheater_with_it(words, name, length):
    game = hangman.new_game(name, words, length=length)
    needed = max(misses_forced(game, g) for g in (frequency_letter, hangman.best_letter)) + 1
    assert needed <= suggest(name, words, length) <= max(8, needed + 7)


@pytest.mark.parametrize("length", [3, 4, 5, 7])
def test_a_good_guesser_wins_most_plain_games_with_it(words, length):
    game = hangman.new_game("plain", words, length=length, misses=suggest("plain", words, length))
    assert words_won(game, frequency_letter) / len(game.candidates) > 0.7


@pytest.mark.parametrize("name", ["plain", "smarty", "nemesis"])
def test_short_words_get_more(words, name):
    assert suggest(name, words, 3) > suggest(name, words, 10) == 8


@pytest.mark.parametrize("name", ["plain", "smarty", "nemesis"])
def test_any_list_gets_an_allowance_in_range(name):
    assert suggest(name, WordList(["γάτα"]), 4) == suggest(name, WordList(["a b"]), None) == 8
    assert suggest(name, WordList(c + "zz" for c in LATIN[:25] + UNNAMED.scripts[0][1]), 3) == 25


def test_defaults_and_bad_settings(words):
    assert suggest("smarty", words, None) == suggest("smarty", words, 7)
    assert suggest("plain", words, None) >= 8
    assert suggest("classic", words, 4) == 6
    for name, length in (("chess", 5), ("smarty", 70)):
        with pytest.raises(SetupError):
            suggest(name, words, length)
