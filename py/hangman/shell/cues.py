"""Which sound and buzz a move gets. site/js/sounds.js makes them."""

from enum import StrEnum

from hangman.engine.game import Game, Status
from hangman.engine.turns import Outcome


class Cue(StrEnum):
    """A moment worth feeling: its notes in hertz, and its buzzes and pauses in milliseconds."""

    HIT = "[[659, 880], [12]]"
    MISS = "[[220, 175], [60]]"
    WIN = "[[523, 659, 784, 1047], [30, 50, 30, 50, 90]]"
    LOSS = "[[330, 277, 220, 165], [250]]"


def cue_for(game: Game) -> Cue | None:
    """Return the cue of the latest input, if it has one."""
    if game.status is not Status.PLAYING:
        return Cue.WIN if game.status is Status.WON else Cue.LOSS
    if game.last and game.last.cost:
        return Cue.MISS
    return Cue.HIT if game.last and game.last.outcome is Outcome.HIT else None
