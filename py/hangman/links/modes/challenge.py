"""A word that one player sets for another."""

from hangman.engine.moves import Moves
from hangman.links.link import Opening, Sources
from hangman.links.modes.chosen import ChosenLink
from hangman.steps import Steps
from hangman.translation import tr


class ChallengeLink(ChosenLink):
    """A list of one word. Its seed only tells two challenges with the same word apart."""

    key = record = "challenge"
    other_keys = frozenset({"misses", "seed", "data"})

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the word, with its clue."""
        yield None
        assert sources.own
        entry = sources.own.entries[0]
        return Opening(self.game_on(entry, sources), entry.clue)

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Challenge")

    def greeting(self) -> str:
        """Say that a person chose the word."""
        return tr("Someone set this word for you. Play, then share your result with them.")

    def invitation(self) -> str:
        """Say that the link does not give the word away."""
        return tr("The word is hidden in this link. Send it to a friend.")
