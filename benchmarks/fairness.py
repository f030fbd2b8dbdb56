"""How often an ordinary player wins the topic games and the duels.

Run with `python3 tools/dev.py bench fairness`. `--fit` prints the misses that give each duel its
intended odds, as rows for hangman/games/duel.py.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import chain

import hangman
from hangman import Game, Status, WordList
from hangman.engine.letters import GAP
from hangman.engine.shipped import BY_LANGUAGE
from hangman.variants.duel import CHEATERS, LENGTHS, duel_game, duel_misses
from hangman.variants.topics import LEVELS, topic_game

ODDS = {"easy": 0.7, "normal": 0.4, "hard": 0.1}
VOWEL_LIKING = 20


class OrdinaryPlayer:
    """A stand-in for a casual player, not calibrated on people. It uses no topic, clue or hint.

    It draws letters by the cube of their frequency, and favours vowels until two show (one, in a
    word of under six letters). Once half of the word shows, it recalls an everyday word that fits
    and plays that word's commonest missing letter.
    """

    def __init__(self, language: str) -> None:
        """Learn a language's everyday words."""
        self.familiar = hangman.load_words(language=language).everyday
        self.frequency = Counter("".join(map(self.familiar.language.fold, self.familiar)))

    def letter(self, game: Game, chance: random.Random) -> str:
        """Choose the next guess."""
        if 2 * game.shown.count(GAP) <= game.letter_count and (word := self._recall(game, chance)):
            return max(sorted(set(word) & set(game.available)), key=self.frequency.__getitem__)
        vowels = game.language.vowels
        wants_vowel = sum(c in vowels for c in game.shown) < (2 if game.letter_count >= 6 else 1)
        weights = [
            (self.frequency[c] + 1) ** 3 * (VOWEL_LIKING if wants_vowel and c in vowels else 1)
            for c in game.available
        ]
        return chance.choices(game.available, weights)[0]

    def misses(self, game: Game, seed: int) -> int:
        """Count the misses that it needs to finish a word, with no limit on them."""
        chance, game = random.Random(seed), replace(game, guesses_left=len(game.keys) + 1)
        while game.status is Status.PLAYING:
            game = game.guess(self.letter(game, chance))
        return len(game.missed)

    def _recall(self, game: Game, chance: random.Random) -> str:
        """Return the key of a familiar word that fits, or ""."""
        index = self.familiar.of_shape(game.language.reveal(game.shown))
        keys = "".join(key for key in game.keys if key not in game.missed)
        fitting = list(index.matching(game.shown).spelled_with(keys))
        return game.language.fold(chance.choice(fitting)) if fitting else ""


player_of = cache(OrdinaryPlayer)


def share_won(misses: Iterable[int], allowed: int) -> float:
    """Return the share of games that end before the last miss."""
    outcomes = [needed < allowed for needed in misses]
    return sum(outcomes) / len(outcomes)


def topic_misses(language: str, rounds: int) -> list[int]:
    """Play every topic word `rounds` times."""
    player, entries = player_of(language), [*chain(*hangman.topics(language).values())]
    nothing = WordList([], language=player.familiar.language)
    return [
        player.misses(topic_game(entry, "hard", nothing), seed)
        for seed, entry in enumerate(entries * rounds)
    ]


def duel_tallies(language: str, cheater: str, length: int, seeds: range) -> list[int]:
    """Play a cheater on the everyday words of one length."""
    game = duel_game(cheater, length, 1, "", hangman.load_words(language=language))
    return [player_of(language).misses(game, seed) for seed in seeds]


def fit(language: str, games: int) -> None:
    """Print the misses at which each level comes nearest to its odds."""
    for cheater in CHEATERS:
        row = []
        for length in LENGTHS:
            # Not the seeds that `report` plays, so that its figures are not fitted ones.
            tallies = duel_tallies(language, cheater, length, range(-games, 0))
            won = {allowed: share_won(tallies, allowed) for allowed in range(1, 26)}
            row.append(
                tuple(min((abs(won[n] - odds), n) for n in won)[1] for odds in ODDS.values())
            )
        print(f'("{BY_LANGUAGE[language].id}", "{cheater}"): {tuple(row)},', flush=True)


def report(language: str, games: int) -> None:
    """Print the share of wins at each level."""
    tallies = topic_misses(language, 3)
    shares = [share_won(tallies, level.misses) for level in LEVELS.values()]
    print(f"| {language} | topics |", *(f"{share:.0%} |" for share in shares))
    for cheater in CHEATERS:
        played = {n: duel_tallies(language, cheater, n, range(games)) for n in LENGTHS}
        name = BY_LANGUAGE[language].id
        shares = [
            sum(share_won(played[n], duel_misses(name, cheater, n, level)) for n in LENGTHS)
            for level in ODDS
        ]
        print(f"| {language} | {cheater} |", *(f"{s / len(LENGTHS):.0%} |" for s in shares))


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(BY_LANGUAGE))
    parser.add_argument("--games", type=int, default=200, help="for each cheater and length")
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    for language in options.languages:
        (fit if options.fit else report)(language, options.games)


if __name__ == "__main__":
    main()
