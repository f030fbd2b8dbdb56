"""A game on the page, written out as the console would print it in testing mode."""

from collections.abc import Iterator

from hangman.board.playthrough import Playthrough
from hangman.console import lines as console
from hangman.engine.game import Game, Status
from hangman.engine.moves import GIVE_UP, WHOLE_WORD, answer_in
from hangman.steps import Steps


def transcribing(play: Playthrough) -> Steps[str]:
    """Play the moves again, noting the lines. An unfinished game stops at the console's prompt."""
    game = play.opening.game
    lines = [console.LOADING, console.loaded(len(play.sources.words)), *console.opening(game)]
    for move in play.game.moves:
        yield None
        lines += console.before_guess(game, is_testing=True)
        game = game.play(move)
        lines += _turn(move, game)
    if game.status is Status.PLAYING:
        lines += [*console.before_guess(game, is_testing=True), console.LETTER_PROMPT]
    return "\n".join(lines)


def _turn(move: str, game: Game) -> Iterator[str]:
    """Yield what was typed for a move, and the answer. On a console, to give up is to leave."""
    if move == GIVE_UP:
        yield from (console.LETTER_PROMPT, console.INPUT_ENDED)
        return
    if word := answer_in(move):
        yield from (console.LETTER_PROMPT + WHOLE_WORD, console.WORD_PROMPT + word)
    else:
        yield console.LETTER_PROMPT + move
    yield from console.after_guess(game, is_testing=True)
