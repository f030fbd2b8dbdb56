"""How many misses to suggest for a new game: what a good guesser needs, and a few to spare."""

from dataclasses import replace

from hangman.engine.game import Game, Status
from hangman.engine.opponents import SMARTY
from hangman.engine.rules import DEFAULT_MISSES, MISSES_RANGE
from hangman.engine.wordlist import SHORTEST_WORD, WordList
from hangman.steps import Steps
from hangman.strategy.coach import frequency_letter
from hangman.strategy.nemesis import preparing
from hangman.variants.setup import CHEATER_LENGTH, Setup, fair_words, start, variant_of

_SPARE = 3
_HONEST_GAMES = 16
_OPENINGS = 3


def allowance_steps(game_name: str, words: WordList, length: int | None) -> Steps[int]:
    """Return misses enough to leave a good player a real chance, a short step at a time.

    A length of None means the game's default. An unknown game or length raises `SetupError`.
    """
    rules, opponent, *_ = variant_of(game_name)
    if rules.guesses:
        return rules.guesses
    if length is None:
        length = _usual_length(words, opponent.cheats)
        if length is None:
            return DEFAULT_MISSES
        yield None
    setup = Setup(game_name, "", length)
    game = start(setup, words)
    yield None
    yield from preparing(game)
    missed = yield from _against_cheater(game) if opponent.cheats else _hard_word(setup, words)
    # A person has no list to consult, so even an easy length gets the usual allowance.
    return min(max(missed + _SPARE, DEFAULT_MISSES), MISSES_RANGE[-1])


def _usual_length(words: WordList, cheats: bool) -> int | None:
    """Return the length to plan for when the player names none, if the list has one."""
    if cheats:
        return CHEATER_LENGTH if CHEATER_LENGTH in words.lengths else None
    pool = words.single_words if words.everyday is words else fair_words(words.everyday)
    lengths = sorted(length for length in map(len, pool) if length >= SHORTEST_WORD)
    # Shorter words are harder, so plan for the short end of what may be drawn.
    return lengths[len(lengths) // 4] if lengths else None


def _against_cheater(game: Game) -> Steps[int]:
    """Return the most misses in a game against this cheater and a few against Smarty.

    Smarty's games are quick, and its tally swings with the first letter.
    """
    tallies = [(yield from _misses(game))]
    openings = sorted(game.available, key=lambda c: -game.candidates.holding(c))
    for letter in openings[:_OPENINGS]:
        tallies.append((yield from _misses(replace(game, opponent=SMARTY), letter)))
    return max(tallies)


def _hard_word(setup: Setup, words: WordList) -> Steps[int]:
    """Return the misses within which the frequency guesser finds three secrets in four."""
    tallies = []
    for number in range(_HONEST_GAMES):
        tallies.append((yield from _misses(start(setup._replace(seed=str(number)), words))))
    return sorted(tallies)[_HONEST_GAMES * 3 // 4]


def _misses(game: Game, *opening: str) -> Steps[int]:
    """Count the misses of the frequency guesser, with no limit on them, after an opening."""
    game = replace(game, guesses_left=len(game.keys) + 1).play(*opening)
    while game.status is Status.PLAYING:
        yield None
        game = game.guess(frequency_letter(game))
    return sum(turn.cost for turn in game.turns)
