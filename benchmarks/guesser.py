"""How many words the computer knows and finds, without its vocabulary and with it."""

import random
from collections.abc import Iterable
from functools import cache
from statistics import mean
from time import process_time

from hangman import load_words
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.link import Sources
from hangman.play.guesser.link import VOCABULARY, GuesserLink
from hangman.play.guesser.rules import Guessing, Stage, true_answer
from hangman.play.guesser.view import LENGTHS
from hangman.steps import finish
from tools.dictionaries.vocabularies import SITE, childrens_words

GAMES = 300


@cache
def opening(code: str, vocabulary: str, length: int) -> Guessing:
    """Return a game's first state."""
    link = GuesserLink(length=length, seed="", vocabulary=vocabulary, list_id=BY_LANGUAGE[code].id)
    pack = link.pack and (SITE / link.pack).read_text("utf-8")
    return Guessing(finish(link.opening(Sources(load_words(language=code), pack=pack), ())).game)


def play(state: Guessing, key: str) -> Guessing:
    """Answer truthfully until the computer stops asking."""
    while state.question:
        state = state.play(str(true_answer(state.question, key)))
    return state


def figures(words: Iterable[str], code: str, vocabulary: str) -> tuple[float, float, float]:
    """Return the share known and, in a seeded sample, the share found and a move's seconds."""
    keys = sorted(set(map(BY_LANGUAGE[code].language.fold, words)))
    games = [
        (opening(code, vocabulary, len(k)), k) for k in keys if k.isalpha() and len(k) in LENGTHS
    ]
    sample = random.Random(0).sample(games, min(GAMES, len(games)))
    started = process_time()
    ends = [play(*game) for game in sample]
    seconds = (process_time() - started) / sum(len(end.answers) for end in ends)
    known = mean(bool(state.game.candidates.only(key)) for state, key in games)
    return known, mean(end.stage is Stage.GUESSED for end in ends), seconds


def row(name: str, words: list[str], code: str) -> str:
    """Compare the dictionary alone with the vocabulary."""
    (knew, found, took), (knows, finds, takes) = (figures(words, code, v) for v in ("", VOCABULARY))
    cells = f"{knew:.0%} → {knows:.0%} | {found:.0%} → {finds:.0%} | × {takes / took:.1f}"
    return f"| {code}, {name} | {cells} |"


def main() -> None:
    """Print three rows for each language."""
    print("| Words | Known | Found | A move's time |\n|---|---|---|---|")
    for code in BY_LANGUAGE:
        words = load_words(language=code)
        print(row("topics and Starter", childrens_words(code), code))
        print(row("everyday", list(words.everyday), code))
        print(row("others", list(set(words).difference(words.everyday)), code))


if __name__ == "__main__":
    main()
