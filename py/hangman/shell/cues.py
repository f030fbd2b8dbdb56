"""Which sound and buzz a move gets."""

from enum import Enum, auto

from hangman.engine.game import Game, Status
from hangman.engine.turns import Outcome


class Cue(Enum):
    """A moment worth feeling."""

    HIT = auto()
    MISS = auto()
    WIN = auto()
    LOSS = auto()


def cue_for(game: Game) -> Cue | None:
    """Return the cue of the latest input, if it has one."""
    if game.status is not Status.PLAYING:
        return Cue.WIN if game.status is Status.WON else Cue.LOSS
    if game.last and game.last.cost:
        return Cue.MISS
    return Cue.HIT if game.last and game.last.outcome is Outcome.HIT else None
