"""How well Nemesis and the coach play, and how fast, beside Smarty and the frequency guesser.

Run with `python3 tools/dev.py bench strength`; `--words FILE` names another list.
"""

import argparse
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

import hangman
from hangman import Game, Status, WordList
from hangman.strategy.coach import frequency_letter
from hangman.variants.setup import FAIR_LENGTHS, fair_words

Guesser = Callable[[Game], str]
Result = TypeVar("Result")

LENGTHS = range(3, 11)
CHEATERS = ("smarty", "nemesis")
GUESSERS: dict[str, Guesser] = {"frequency": frequency_letter, "coach": hangman.best_letter}


class Stopwatch:
    """The processor time of each call made through it."""

    def __init__(self) -> None:
        """Start with no calls."""
        self.milliseconds: list[float] = []

    def time(self, call: Callable[..., Result], *arguments: object) -> Result:
        """Make one call and note how long it took."""
        started = time.process_time()
        result = call(*arguments)
        self.milliseconds.append(1000 * (time.process_time() - started))
        return result

    def summary(self) -> list[str]:
        """Return the count of calls, then the median, 95th percentile and longest."""
        times = sorted(self.milliseconds)
        ranks = (len(times) // 2, len(times) * 95 // 100, -1)
        return [str(len(times)), *(f"{times[rank]:.1f}" for rank in ranks)]


def play_out(game: Game, guesser: Guesser) -> Game:
    """Play to the end with no limit on misses."""
    game = replace(game, guesses_left=len(game.keys) + 1)
    while game.status is Status.PLAYING:
        game = game.guess(guesser(game))
    return game


def misses_forced(game: Game, guesser: Guesser) -> int:
    """Count the guesser's misses before the word is complete."""
    return sum(turn.cost for turn in play_out(game, guesser).turns)


def words_won(game: Game, guesser: Guesser) -> int:
    """Count the candidates that the guesser would win if each in turn were an honest secret.

    Words that have shown the same answers get the same next guess, so one walk of the decision
    tree plays them all. The guesser must only play letters that some candidate holds.
    """
    if game.guesses_left <= 0:
        return 0
    # Each miss rules out a word, so with this few the guesses cannot run out.
    if game.rules.vowel_cost * (len(game.candidates) - 1) < game.guesses_left:
        return len(game.candidates)
    letter, won = guesser(game), 0
    game = replace(game, guessed=game.guessed + letter)
    for shown, words in game.candidates.families(game.shown, letter):
        left = game.guesses_left - (game.cost(letter) if shown == game.shown else 0)
        won += words_won(replace(game, shown=shown, candidates=words, guesses_left=left), guesser)
    return won


def print_row(label: str, cells: Iterable[object]) -> None:
    """Print one line of a table."""
    print(f"{label:<34}" + "".join(f"{cell!s:>7}" for cell in cells), flush=True)


def print_misses(words: WordList, lengths: list[int]) -> None:
    """Print the misses that each cheater forces from each guesser."""
    print_row("Misses forced, by length", [*lengths, "Sum"])
    for cheater in CHEATERS:
        for name, guesser in GUESSERS.items():
            games = (hangman.new_game(cheater, words, length=n, seed=0) for n in lengths)
            misses = [misses_forced(game, guesser) for game in games]
            print_row(f"  {cheater} from {name}", [*misses, sum(misses)])


def print_wins(words: WordList, lengths: list[int]) -> None:
    """Print the share of all words that each guesser wins under the scored rules."""
    print_row("\n% of words won, by length".ljust(35), [*lengths, "All"])
    games = [hangman.new_game("classic", words, length=n, seed=0, pool="any") for n in lengths]
    sizes = [len(game.candidates) for game in games]
    for name, guesser in GUESSERS.items():
        won = [words_won(game, guesser) for game in games]
        pairs = zip([*won, sum(won)], [*sizes, sum(sizes)], strict=True)
        print_row(f"  {name}", (f"{100 * part / whole:.2f}" for part, whole in pairs))


def print_times(words: WordList, lengths: list[int]) -> None:
    """Time whole games. Each length starts on a fresh copy of the list, with nothing indexed."""
    print_row("\nMilliseconds a call".ljust(35), ["Calls", "Median", "95%", "Most"])
    for name in ("classic", *CHEATERS):
        moves, hints = Stopwatch(), {guesser: Stopwatch() for guesser in GUESSERS}
        for length in lengths:
            fresh = WordList(words)
            for seed in range(10):
                game = hangman.new_game(name, fresh, length=length, misses=25, seed=seed)
                # A different first letter each time makes a cheater's games differ.
                letter = game.available[seed * 4 % len(game.keys)]
                while (game := moves.time(game.guess, letter)).status is Status.PLAYING:
                    letters = [hints[who].time(GUESSERS[who], game) for who in GUESSERS]
                    letter = letters[seed % len(letters)]
        print_row(f"  {name}: move", moves.summary())
        for guesser, watch in hints.items():
            if watch.milliseconds:
                print_row(f"  {name}: {guesser} letter", watch.summary())


def main(arguments: list[str] | None = None) -> None:
    """Print the tables for the shipped list, or for the one named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", metavar="FILE", help="a word list (default: the shipped one)")
    try:
        words = hangman.load_words(parser.parse_args(arguments).words)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    lengths = [length for length in LENGTHS if length in words.lengths]
    if not lengths:
        parser.error(f"the list has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters")
    print_misses(words, lengths)
    print_wins(words, lengths)
    if words.everyday is not words:
        print("\nOn the everyday words of a default game:", end="")
        print_wins(WordList(fair_words(words.everyday)), [n for n in lengths if n in FAIR_LENGTHS])
    print_times(words, lengths)


if __name__ == "__main__":
    main()
