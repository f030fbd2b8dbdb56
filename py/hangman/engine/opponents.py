"""The opponents that need no search. Each one only chooses which family of words to keep."""

from hangman.engine.candidates import Candidates, Family
from hangman.engine.game import Game, Opponent
from hangman.engine.turns import Choice, Reason, Why


def keep_the_secret(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the secret's family, which is empty when the secret is not in the list."""
    pattern = game.language.reveal(game.language.fold(game.secret), game.guessed + letter)
    nothing = Family(pattern, Candidates(game.candidates.index, 0))
    return Choice(next((family for family in families if family.pattern == pattern), nothing))


def keep_the_largest(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the largest family. The families come sorted with Smarty's tie-breaks."""
    largest, *others = families
    if not others:
        return Choice(largest, Reason(Why.ONLY_FAMILY))
    runner_up = max(len(family.words) for family in others)
    if runner_up > len(largest.words):  # Withdrawn words tipped it, and they are never spoken of.
        return Choice(largest)
    is_tied = runner_up == len(largest.words)
    return Choice(largest, Reason(Why.LARGEST_AND_SHOWS_LEAST if is_tied else Why.LARGEST))


HONEST = Opponent(keep_the_secret)
SMARTY = Opponent(keep_the_largest, cheats=True)
