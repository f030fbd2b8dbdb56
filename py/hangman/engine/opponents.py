"""The opponents. Each one only chooses which family of words to keep."""

from hangman.engine.candidates import Candidates, Family
from hangman.engine.game import Choice, Game, Opponent
from hangman.engine.letters import fold, reveal


def keep_the_secret(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the secret's family, which is empty when the secret is not in the list."""
    pattern = reveal(fold(game.secret), game.guessed + letter)
    nothing = Family(pattern, Candidates(game.candidates.shelf, 0))
    return Choice(next((family for family in families if family.pattern == pattern), nothing))


def keep_the_largest(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the largest family. The families come sorted with Smarty's tie-breaks."""
    largest, *others = families
    if not others:
        return Choice(largest, "It had no choice: every word left gives the same answer.")
    if len(others[0].words) == len(largest.words):
        return Choice(largest, "Of the largest families, it kept the one that shows the least.")
    return Choice(largest, "It kept the largest family.")


def keep_the_hardest(game: Game, letter: str, families: tuple[Family, ...]) -> Choice:
    """Keep the family that forces the most misses."""
    # Imported here because the browser fetches the search only after start-up.
    from hangman.strategy.nemesis import choose

    return choose(game, letter, families)


HONEST = Opponent(keep_the_secret)
SMARTY = Opponent(keep_the_largest, cheats=True)
NEMESIS = Opponent(keep_the_hardest, cheats=True, dodges_words=True)
