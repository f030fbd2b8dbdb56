import datetime
from dataclasses import replace

import pytest

import hangman
from hangman import Status, WordList
from hangman.engine.language import UNNAMED
from hangman.engine.letters import GAP
from hangman.engine.rules import PLAIN
from hangman.steps import finish
from hangman.strategy.nemesis import NEMESIS
from hangman.variants.puzzle import daily_puzzle, puzzle_steps, winning_line
from tests.strategy.made_up import made_up_words
from tests.strategy.oracle import can_win
from tests.support import played_out

FIRST_DAY = datetime.date(2027, 1, 1)


@pytest.fixture(scope="module")
def year(words):
    """The puzzles of a year, one from each week."""
    return [daily_puzzle(words, FIRST_DAY + datetime.timedelta(weeks=week)) for week in range(52)]


def test_each_board_is_half_played_and_lists_exactly_the_everyday_words_that_fit(words, year):
    for game in year:
        assert (game.rules, game.opponent, game.turns) == (PLAIN, NEMESIS, ())
        assert game.status is Status.PLAYING and game.allowance == game.guesses_left
        assert 0 < game.shown.count(GAP) < len(game.shown)
        assert set(game.guessed) > set(game.shown) - {GAP}
        same_length = (word for word in words.everyday if len(word) == len(game.shown))
        fitting = sorted(
            word for word in same_length if UNNAMED.reveal(word, game.guessed) == game.shown
        )
        assert list(game.candidates) == fitting
        assert 24 <= len(fitting) <= 48


def test_each_can_be_won_with_the_misses_given_and_not_with_one_fewer(year):
    for game in year:
        # The last miss allowed ends the game, so a winner makes one fewer than the allowance.
        assert can_win(list(game.candidates), game.allowance - 1)
        assert not can_win(list(game.candidates), game.allowance - 2)
        line = winning_line(game)
        end = game.play(*line)
        assert (end.status, end.guesses_left, end.moves) == (Status.WON, 1, line)
        assert replace(game, guesses_left=game.allowance - 1).play(*line).status is Status.LOST


def test_the_frequency_guesser_loses_each(year):
    def commonest(game):
        left = list(game.candidates)
        return max(game.available, key=lambda c: sum(c in word for word in left))

    for game in year:
        assert played_out(game, commonest).status is Status.LOST


def test_the_days_differ(year):
    assert len({game.candidates for game in year}) >= 50
    assert len({game.shown for game in year}) >= 35
    assert len({len(game.shown) for game in year}) >= 3
    assert len({game.allowance for game in year}) >= 3


def test_a_day_gives_the_same_puzzle_on_a_fresh_list(words, year):
    fresh = WordList(words, words.everyday)
    assert finish(puzzle_steps(fresh, FIRST_DAY + datetime.timedelta(weeks=30))) == year[30]


def test_a_line_from_later_states(year):
    game = year[0]
    first, *rest = winning_line(game)
    assert winning_line(game.guess(first)) == tuple(rest)
    assert winning_line(game.play(first, *rest)) == ()
    with pytest.raises(ValueError, match="no sure way"):
        winning_line(replace(game, guesses_left=game.allowance - 1))


@pytest.mark.parametrize("text", ["cat", "bill dill house"])
def test_a_list_with_no_puzzle_says_so(text):
    with pytest.raises(ValueError, match="too few words"):
        daily_puzzle(hangman.WordList(text.split()), FIRST_DAY)


def test_a_days_link_keeps_its_puzzle():
    games = [daily_puzzle(made_up_words(), FIRST_DAY.replace(day=day)) for day in (1, 2, 3)]
    assert [(game.shown, game.guessed, game.allowance) for game in games] == [
        ("r____", "tasr", 4),
        ("___g_", "cgsehr", 5),
        ("l____", "shulmgn", 4),
    ]
