"""The games. Links, the console and the New game dialog all take their choices from here."""

from typing import NamedTuple

from hangman.engine.game import Opponent
from hangman.engine.opponents import HONEST, SMARTY
from hangman.engine.rules import PLAIN, SCORED, SCORED_WITH_HINTS, SPELLING, Rules
from hangman.strategy.nemesis import NEMESIS
from hangman.translation import deferred


class Variant(NamedTuple):
    """A game is a rule set plus an opponent. The page translates its name and its blurb."""

    rules: Rules
    opponent: Opponent
    name: str
    blurb: str


GAMES = {
    "hints": Variant(
        SCORED_WITH_HINTS,
        HONEST,
        deferred("MIT’s game, with hints"),
        deferred("Six guesses. You can list the words that fit."),
    ),
    "classic": Variant(
        SCORED,
        HONEST,
        deferred("MIT’s classic game"),
        deferred("Six guesses. A wrong vowel costs two."),
    ),
    "plain": Variant(
        PLAIN,
        HONEST,
        deferred("Duke’s plain game"),
        deferred("You choose how many misses you get."),
    ),
    "smarty": Variant(
        PLAIN,
        SMARTY,
        deferred("Smarty, Duke’s cheater"),
        deferred("It swaps its word to dodge your letters."),
    ),
    "nemesis": Variant(
        PLAIN,
        NEMESIS,
        deferred("Nemesis, our cheater"),
        deferred("It swaps its word too, and it plans ahead."),
    ),
    "spell": Variant(
        SPELLING,
        HONEST,
        deferred("Spelling"),
        deferred("Hear the word, then type it in order."),
    ),
}
