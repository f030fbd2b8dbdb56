"""The loop that plays any game on the console."""

from hangman.console import lines as wording
from hangman.console.terminal import Ask, say
from hangman.engine.game import Game, Status
from hangman.engine.turns import Outcome


def play(game: Game, ask: Ask, *, is_testing: bool = False, clue: str = "") -> None:
    """Play until the game or the input ends."""
    say(*wording.opening(game, clue))
    while game.status is Status.PLAYING:
        say(*wording.before_guess(game, is_testing=is_testing))
        try:
            game = _take_turn(game, ask)
        except EOFError:
            say("", wording.INPUT_ENDED)
            return
        say(*wording.after_guess(game, is_testing=is_testing))


def _take_turn(game: Game, ask: Ask) -> Game:
    """Ask for a letter, and then for the whole word if the player wants to guess it."""
    game = game.guess(ask(wording.LETTER_PROMPT))
    if game.last and game.last.outcome is Outcome.ASKS_FOR_WORD:
        return game.guess_word(ask(wording.WORD_PROMPT))
    return game
