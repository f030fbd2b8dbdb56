"""A link being played: the current board, and every move that led to it."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.moves import AGAIN, MARKS, Moves, since
from hangman.engine.turns import Help
from hangman.links.link import Link, Opening, Sources
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.strategy.nemesis import preparing
from hangman.variants.spelling import without_word
from hangman.variants.topics import topic_name

# With more candidates than this, indexing a letter in the middle of a move would be felt.
_MANY_WORDS = 15_000


class HintStep(IntEnum):
    """How much of a hint has been asked for."""

    NONE = 0
    COUNT = 1
    WORDS = 2
    LETTER = 3


class Hint(NamedTuple):
    """What the player has opened in the panel."""

    step: HintStep = HintStep.NONE
    page: int = 0
    advice: str = ""


class Playthrough(NamedTuple):
    """The state of the page's game. `moves` spans replays and a class list's words."""

    link: Link
    sources: Sources
    opening: Opening
    game: Game
    moves: Moves
    first_result: Result | None = None
    """How the first attempt ended, if this is a replay."""
    was_set_here: bool = False
    """Whether the word was chosen on this device."""
    rivals: tuple[Result, ...] = ()
    """The results that friends have sent, in the order in which they came."""
    hint: Hint = Hint()
    has_voice: bool = True
    """Whether the device can say the word."""

    @property
    def is_setters(self) -> bool:
        """Tell whether this is the player who set the word, and so has no need to guess it."""
        return self.was_set_here and not self.moves

    @property
    def clue(self) -> str:
        """Return the clue, if it is on show. It stands in for a voice that is missing."""
        is_needed = self._is_unheard and not self.emoji
        is_shown = self.opening.shows_clue or is_needed or self._may_see(Help.CLUE)
        return self.unspoiled(self.opening.clue) if is_shown else ""

    @property
    def topic_name(self) -> str:
        """Name the word's topic, if it has one."""
        return self.opening.topic and self.unspoiled(topic_name(self.opening.topic))

    @property
    def is_in_the_dark(self) -> bool:
        """Tell whether nothing at all says which word is to be spelt."""
        return self._is_unheard and not (self.clue or self.emoji)

    @property
    def emoji(self) -> str:
        """Return the picture of the word, if it is on show."""
        return self.opening.emoji * (self.opening.shows_emoji or self._may_see(Help.PICTURE))

    @property
    def is_over(self) -> bool:
        """Tell whether the word on the board has been won or lost."""
        return self.game.status is not Status.PLAYING

    @property
    def result(self) -> Result | None:
        """Return how the first attempt ended, if it has."""
        return self.first_result or (Result.of(self.game) if self.is_over else None)

    @property
    def is_replay(self) -> bool:
        """Tell whether this link has been played to its end before."""
        return AGAIN in self.moves

    @property
    def is_spelling(self) -> bool:
        """Tell whether a word is being spelt now."""
        return self.game.rules.is_spelling and not self.is_over

    @property
    def _is_unheard(self) -> bool:
        """Tell whether a word is being spelt that the device cannot say."""
        return self.is_spelling and not self.has_voice

    def unspoiled(self, text: str) -> str:
        """Take the word out of some text, while it is being spelt."""
        game = self.game
        return without_word(text, game.secret, game.language) if self.is_spelling else text

    def advanced_to(self, game: Game) -> "Playthrough":
        """Take the state that a guess returned."""
        return self._replace(game=game, moves=self.moves + game.moves[len(self.game.turns) :])

    def for_setter(self) -> "Playthrough":
        """Show the word, as the latest friend ended it if any has."""
        key, theirs = self.game.language.fold(self.game.secret), self.link.rival
        status = Status.LOST if theirs and not theirs.won else Status.WON
        return self._replace(game=replace(self.game, shown=key, status=status))

    def points(self, result: Result) -> int:
        """Return what friends compare: a topic word's stars, and otherwise the score."""
        return result.stars if self.link.earns_stars else result.score

    def _may_see(self, step: Help) -> bool:
        """Tell whether a step of help has been given, or can no longer spoil anything."""
        return self.is_over or any(turn.help is step for turn in self.game.turns)


def replaying(link: Link, sources: Sources, moves: Moves) -> Steps[Playthrough]:
    """Rebuild the state after `moves`, pausing wherever that may take long."""
    opening = yield from link.opening(sources, moves)
    game = opening.game
    if game.opponent.dodges_words or len(game.candidates) > _MANY_WORDS:
        yield from preparing(game)
    for move in since(moves, MARKS):
        yield None
        game = game.play(move)
    return Playthrough(link, sources, opening, game, moves)
