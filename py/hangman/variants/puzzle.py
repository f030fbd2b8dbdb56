"""The daily puzzle: a half-played board that takes thought to win against a perfect cheater."""

import datetime
from dataclasses import replace

from hangman.engine import seeds
from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP
from hangman.engine.wordlist import WordList
from hangman.steps import Steps, finish
from hangman.strategy.coach import advise, frequency_letter
from hangman.strategy.minimax import Minimax
from hangman.strategy.nemesis import EXACT_UP_TO
from hangman.strategy.space import OutOfNodes, SearchSpace
from hangman.variants.setup import Setup, start

# Changing any of these changes the puzzle that a day's link opens.
_LENGTHS = (4, 5, 5, 6, 6, 7)
_OPENING_LETTERS = "aeiourstlndcmphg"
_SIZES = range(24, 49)
_ALLOWANCES = range(3, 7)
_GAPS = range(3, 6)
_OPENING_MISSES = range(1, 7)
_MOST_WAYS_IN = 4
_NODES = 500
_TRIES_PER_LENGTH = 60

_MOST_TRIES = 3000


def daily_puzzle(words: WordList, day: datetime.date) -> Game:
    """Return the puzzle of a day, made from the list's everyday words."""
    return finish(puzzle_steps(words, day))


def puzzle_steps(words: WordList, day: datetime.date) -> Steps[Game]:
    """Make the puzzle of a day, a short step at a time. Raises ValueError if the list has none."""
    seed = f"puzzle-{day.year:04}-{day.month:02}-{day.day:02}"
    lengths = [length for length in _LENGTHS if length in words.everyday.lengths]
    for attempt in range(_MOST_TRIES if lengths else 0):
        yield None
        # Short words make puzzles more readily, so a length gets many tries before the next.
        length = lengths[seeds.number(seed, "length", attempt // _TRIES_PER_LENGTH) % len(lengths)]
        board = _half_played(start(Setup("nemesis", seed, length), words.everyday), attempt)
        if _looks_right(board) and (allowance := _tight_allowance(board)):
            game = puzzle = replace(board, allowance=allowance, guesses_left=allowance)
            while game.status is Status.PLAYING:
                yield None
                game = game.guess(frequency_letter(game))
            if game.status is Status.LOST:
                return puzzle
    raise ValueError("This list has too few words that look alike to make a puzzle.")


def winning_line(game: Game) -> tuple[str, ...]:
    """Return letters that win from this state. Raises ValueError if there is no sure way."""
    played = len(game.guessed)
    while game.status is Status.PLAYING:
        game = game.guess(_winning_letter(game))
    if game.status is Status.LOST:
        raise ValueError("There is no sure way to win from here.")
    return tuple(game.guessed[played:])


def _winning_letter(game: Game) -> str:
    """Return the coach's letter, unless a search with no budget finds it loses and another wins."""
    advised = advise(game).letter
    if not game.opponent.cheats or len(game.candidates) > EXACT_UP_TO:
        return advised
    space = SearchSpace.of(game.candidates, game.available)
    search = Minimax(space)
    for split in (space.splits[advised], *space.splits.values()):
        if search.keeps_within(space.everything, split, game.guesses_left - 1):
            return split.letter
    return advised


def _half_played(game: Game, attempt: int) -> Game:
    """Answer common letters truthfully for some word, until few enough words are left."""
    seed = f"{game.seed}-{attempt}"
    secret = game.language.fold(game.candidates.listed_pick(seed, "secret", ""))
    for letter in seeds.shuffled(_OPENING_LETTERS, seed):
        if game.candidates.weight <= _SIZES[-1]:
            break
        shown = game.language.reveal(secret, game.guessed + letter)
        words = dict(game.candidates.families(game.shown, letter))[shown]
        game = replace(game, shown=shown, candidates=words, guessed=game.guessed + letter)
    return game


def _looks_right(board: Game) -> bool:
    """Tell whether a board has a few dozen words, a few misses, and letters to go on.

    A puzzle lists all its words, so one with a withdrawn word gives way to the day's next best.
    """
    gaps = board.shown.count(GAP)
    return (
        len(board.candidates) in _SIZES
        and board.candidates.is_whole
        and len(board.missed) in _OPENING_MISSES
        and gaps in _GAPS
        and gaps < len(board.shown)
    )


def _tight_allowance(board: Game) -> int | None:
    """Return the least allowance that wins, if few first letters do and frequency can fail."""
    space = SearchSpace.of(board.candidates, board.available)
    search, words = Minimax(space, _NODES), space.everything
    try:
        forced = search.value(words)
        # The game is lost when no miss is left, so the player needs one more than is forced.
        if forced + 1 not in _ALLOWANCES or space.worst_case(words) == forced:
            return None
        ways_in = sum(search.keeps_within(words, split, forced) for split in space.splits.values())
    except OutOfNodes:
        return None
    return forced + 1 if ways_in <= _MOST_WAYS_IN else None
