"""The coach, which picks a letter from nothing but what the player can see."""

from contextlib import suppress
from math import log2
from typing import NamedTuple

from hangman.engine.candidates import Candidates
from hangman.engine.game import Game, Status
from hangman.strategy.minimax import Minimax
from hangman.strategy.odds import likeliest_winner
from hangman.strategy.space import OutOfNodes, SearchSpace

_SHORTLIST = 12
_SEARCH_UP_TO = 400
_ODDS_NODES = 1500
_MINIMAX_NODES = 1000

# Roughly the commonest first, in English, Greek and Russian.
_USUAL_ORDER = "etaoinsrhldcumpgfbywkvxzjqαοιετσνηυρπκμλωδγχθφβξζψоеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ"


class Advice(NamedTuple):
    """A letter to guess, and the chance that it is in the word."""

    letter: str
    chance: float


def advise(game: Game) -> Advice:
    """Return the best letter that the coach can find. Its chance is 0 when no word fits."""
    counts = _counts(game, game.likely)
    if not counts:
        return Advice(_usual_letter(game), 0.0)
    letter = _best_letter(game, counts)
    return Advice(letter, counts[letter] / len(game.likely))


def frequency_letter(game: Game) -> str:
    """Return the unguessed letter found in most candidates; ties go to the alphabet."""
    counts = _counts(game, game.candidates)
    return max(counts, key=counts.__getitem__) if counts else _usual_letter(game)


def _counts(game: Game, words: Candidates) -> dict[str, int]:
    """Count the words that hold each unguessed letter, leaving out the hopeless ones."""
    if game.status is not Status.PLAYING:
        raise ValueError("The game is over, so there is no letter to suggest.")
    if game.rules.is_spelling:
        raise ValueError("The coach suggests letters to guess, and spelling is not guessing.")
    return {letter: n for letter in game.available if (n := words.holding(letter))}


def _usual_letter(game: Game) -> str:
    """Fall back on the language's common letters, sparing those whose miss would end the game."""
    usual = [letter for letter in _USUAL_ORDER + game.available if letter in game.available]
    return min(usual, key=lambda letter: game.cost(letter) >= game.guesses_left)


def _best_letter(game: Game, counts: dict[str, int]) -> str:
    """Rank the letters by rule of thumb, then let a search overrule it among few words."""
    words = game.likely
    size = len(words)

    def risk(letter: str) -> int:
        """Add up, over the words, the guesses that the letter would cost."""
        return (size - counts[letter]) * min(game.guesses_left, game.cost(letter))

    def worth(letter: str) -> float:
        """Weigh what the letter would tell against what it would cost."""
        sizes = sorted(f.bit_count() for f in words.index.partition(words.mask, letter).values())
        # Rounded, because the last digit of a logarithm differs between platforms.
        return round(sum(n * log2(size / n) for n in sizes) / risk(letter), 9)

    letters = sorted(counts, key=risk)
    if not risk(letters[0]):
        return letters[0]
    letters[:_SHORTLIST] = sorted(letters[:_SHORTLIST], key=worth, reverse=True)
    if size > _SEARCH_UP_TO:
        return letters[0]
    space = SearchSpace.of(words, game.available)
    if game.opponent.cheats:
        return _safest(space, letters)
    return likeliest_winner(space, letters[:_SHORTLIST], game.cost, game.guesses_left, _ODDS_NODES)


def _safest(space: SearchSpace, letters: list[str]) -> str:
    """Return the first letter that holds a perfect cheater to the fewest misses.

    Finding a way to win is quick and proving that there is none better is slow, so the search
    works downwards from the frequency guesser's worst case, and any stop leaves a good letter.
    """
    words, best = space.everything, letters[0]
    search = Minimax(space, _MINIMAX_NODES)
    misses = space.worst_case(words)
    with suppress(OutOfNodes):
        while search.solvable(words, misses):
            best = next(c for c in letters if search.keeps_within(words, space.splits[c], misses))
            misses -= 1
    return best
