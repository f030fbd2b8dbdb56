"""The daily word from the everyday dictionary, under the scored rules."""

from dataclasses import replace
from datetime import date

from hangman.engine import seeds
from hangman.engine.moves import Moves
from hangman.engine.wordlist import WordList
from hangman.links.link import Opening, Sources
from hangman.links.modes.dated import DatedLink, place_on
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.setup import Setup, fair_words, start


class DailyLink(DatedLink):
    """A game of `hints` on a date's word."""

    key = record = "daily"
    is_from_format_1 = True
    game = "hints"
    teaches_words = True

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the date's word."""
        yield None
        game = start(Setup(self.game, secret=daily_word(sources.words, self.day)), sources.words)
        return Opening(replace(game, pool=sources.words.everyday.of_shape(game.shown)))

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Today’s word")


def daily_word(words: WordList, day: date) -> str:
    """Return a date's word."""
    pool = fair_words(words.everyday)
    word = pool[place_on(day, len(pool))]
    if word in words.withdrawn:
        return seeds.draw(pool, words.withdrawn, "daily", day.isoformat())
    return word
