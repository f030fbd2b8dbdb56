"""How often the computer finds a truthful player's word, and how many points it gives away."""

import random
from collections.abc import Sequence
from statistics import mean

from hangman import load_words
from hangman.engine.shipped import BY_LANGUAGE
from hangman.engine.wordlist import WordList
from hangman.links.link import Sources
from hangman.play.guesser.link import GuesserLink
from hangman.play.guesser.rules import Guessing, Stage, true_answer
from hangman.play.guesser.view import LENGTHS
from hangman.steps import finish

GAMES = 300


def play(key: str, words: WordList) -> Guessing:
    """Answer truthfully until the computer stops asking."""
    state = Guessing(finish(GuesserLink(length=len(key), seed="").opening(Sources(words), ())).game)
    while state.question:
        state = state.play(str(true_answer(state.question, key)))
    return state


def figures(keys: Sequence[str], words: WordList) -> str:
    """Play a seeded sample, and return the share found and the mean misses as table cells."""
    sample = random.Random(0).sample([key for key in keys if len(key) in LENGTHS], GAMES)
    ends = [play(key, words) for key in sample]
    found = mean(end.stage is Stage.GUESSED for end in ends)
    return f"{found:.0%} | {mean(len(end.misses) for end in ends):.1f}"


def main() -> None:
    """Print a row for each language."""
    print("| Words | Everyday: found | misses | Others: found | misses |\n|---|---|---|---|---|")
    for code in BY_LANGUAGE:
        words = load_words(language=code)
        everyday = words.everyday.single_words
        others = sorted(set(words.single_words).difference(everyday))
        print(f"| {code} | {figures(everyday, words)} | {figures(others, words)} |")


if __name__ == "__main__":
    main()
