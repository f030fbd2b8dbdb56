"""Smarty's slowest move beside the textbook partition, on the shipped list and ten times it.

Run with `python3 tools/dev.py bench partition`. The move is the first guess at the
commonest length, by whichever letter takes longest. A cold move also builds that letter's index.
"""

import time
import tracemalloc
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_lowercase

import hangman
from hangman import Game, WordList

REPEATS = 5


def textbook_move(words: Sequence[str], letter: str) -> list[str]:
    """Return the largest family, from a dictionary of lists keyed by pattern."""
    families = defaultdict(list)
    for word in words:
        families["".join([c if c == letter else "_" for c in word])].append(word)
    return max(families.values(), key=len)


def tenfold(words: Sequence[str]) -> list[str]:
    """Return ten times the words, with the same lengths, by shifting them along the alphabet."""
    alphabets = (ascii_lowercase[shift:] + ascii_lowercase[:shift] for shift in range(10))
    text = " ".join(words)
    return " ".join(text.translate(str.maketrans(ascii_lowercase, a)) for a in alphabets).split()


def milliseconds(call: Callable[[], object]) -> float:
    """Return the processor time of one call."""
    started = time.process_time()
    call()
    return 1000 * (time.process_time() - started)


def opening(words: Sequence[str], length: int) -> Game:
    """Start a game against Smarty on a fresh copy of the list, with nothing indexed."""
    return hangman.new_game("smarty", WordList(words), length=length, seed=0)


def slowest(move: Callable[[str], object]) -> tuple[float, str]:
    """Return the time and the letter of the slowest move, taking each letter's best run."""
    return max(
        (min(milliseconds(partial(move, letter)) for _ in range(REPEATS)), letter)
        for letter in ascii_lowercase
    )


def index_megabytes(words: Sequence[str], length: int) -> tuple[float, float]:
    """Return the memory kept, and the peak, once every letter of one length is indexed."""
    tracemalloc.start()
    game = opening(words, length)
    for letter in game.keys:
        game.guess(letter)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept / 1e6, peak / 1e6


def measure(words: Sequence[str]) -> dict[str, float]:
    """Return every figure for one list."""
    [(length, _)] = Counter(map(len, words)).most_common(1)
    game = opening(words, length)
    candidates = list(game.candidates)
    warm, letter = slowest(game.guess)
    if len(textbook_move(candidates, letter)) != len(game.guess(letter).candidates):
        raise AssertionError("the two partitions disagree")
    runs = range(REPEATS)
    textbook = min(milliseconds(partial(textbook_move, candidates, letter)) for _ in runs)
    cold = min(milliseconds(partial(opening(words, length).guess, letter)) for _ in runs)
    kept, peak = index_megabytes(words, length)
    return {
        "Words at the commonest length": len(candidates),
        "Textbook move, ms": textbook,
        "Warm move, ms": warm,
        "  times faster": textbook / warm,
        "Cold move, ms": cold,
        "  times faster, cold": textbook / cold,
        "New game before it, ms": min(milliseconds(partial(opening, words, length)) for _ in runs),
        "Index kept, MB": kept,
        "Index peak, MB": peak,
    }


def main() -> None:
    """Print the figures side by side, with their growth."""
    words = list(hangman.load_words())
    small, large = measure(words), measure(tenfold(words))
    print(f"{'':<32}{'Shipped':>10}{'Tenfold':>10}{'Ratio':>8}")
    for label, figure in small.items():
        print(f"{label:<32}{figure:>10.2f}{large[label]:>10.2f}{large[label] / figure:>8.1f}")


if __name__ == "__main__":
    main()
