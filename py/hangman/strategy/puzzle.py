"""The daily puzzle: a half-played board that takes thought to win against a perfect cheater."""

import datetime
from collections.abc import Generator
from dataclasses import replace

from hangman.engine import seeds
from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP, fold, reveal
from hangman.engine.setup import Setup, start
from hangman.engine.wordlist import WordList
from hangman.strategy.coach import advise, frequency_letter
from hangman.strategy.minimax import Minimax
from hangman.strategy.table import Table

_LENGTHS = (4, 5, 5, 6, 6, 7)
_SIZES = range(24, 49)
_MISSES = range(3, 7)
_ATTEMPTS = 2000


def daily_puzzle(words: WordList, day: datetime.date) -> Game:
    """Return the puzzle of a day, made from the list's everyday words."""
    steps = puzzle_steps(words, day)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            puzzle: Game = done.value
            return puzzle


def puzzle_steps(words: WordList, day: datetime.date) -> Generator[None, None, Game]:
    """Make the puzzle of a day, a short step at a time."""
    seed = f"puzzle-{day:%Y-%m-%d}"
    length = _LENGTHS[seeds.number(seed, "length") % len(_LENGTHS)]
    blank = start(Setup("nemesis", seed, length), words.everyday)
    for attempt in range(_ATTEMPTS):
        yield
        board = _half_played(blank, attempt)
        if len(board.candidates) not in _SIZES or not 3 <= board.shown.count(GAP) < length:
            continue
        table = Table.of(board.candidates, board.available)
        misses = Minimax(table).value(table.everything) + 1
        if misses not in _MISSES:
            continue
        game = puzzle = replace(board, allowance=misses, guesses_left=misses)
        while game.status is Status.PLAYING:
            yield
            game = game.guess(frequency_letter(game))
        if game.status is Status.LOST:
            return puzzle
    raise ValueError("This list has too few words that look alike to make a puzzle.")


def winning_line(game: Game) -> tuple[str, ...]:
    """Return letters that win from this state. Raises ValueError if the coach cannot win it."""
    played = len(game.guessed)
    while game.status is Status.PLAYING:
        game = game.guess(advise(game).letter)
    if game.status is Status.LOST:
        raise ValueError("There is no sure way to win from here.")
    return tuple(game.guessed[played:])


def _half_played(game: Game, attempt: int) -> Game:
    """Answer common letters truthfully for some word, until a few dozen words are left."""
    seed = f"{game.seed}-{attempt}"
    secret = fold(replace(game, seed=seed).secret)
    for letter in seeds.shuffled("aeiourstlndc", seed):
        if len(game.candidates) <= _SIZES[-1]:
            break
        shown = reveal(secret, game.guessed + letter)
        words = dict(game.candidates.families(game.shown, letter))[shown]
        game = replace(game, shown=shown, candidates=words, guessed=game.guessed + letter)
    return game
