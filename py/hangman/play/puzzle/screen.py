"""The puzzle's board, which lists its words."""

from hangman.board.playthrough import Playthrough
from hangman.board.screen import BoardScreen
from hangman.board.words import word_list
from hangman.engine.moves import Moves
from hangman.shell.templates import Html, html
from hangman.steps import Steps
from hangman.translation import plural
from hangman.variants.puzzle import winning_line


class PuzzleScreen(BoardScreen):
    """The usual board, with the words around the picture until it is over."""

    def start(self, moves: Moves) -> Steps[Playthrough]:
        """Leave no room for offers on arrival: the words need it."""
        play = yield from super().start(moves)
        self.is_arrival = False
        return play

    def panel(self, play: Playthrough) -> Html:
        """List the words that the cheater can still slip between."""
        if play.is_over:
            return super().panel(play)
        words = play.game.candidates
        return html(
            '<header><h2 data-testid="candidates" data-value="{n}">{fit}</h2></header>{words}',
            n=len(words),
            fit=plural("{n} everyday word fits.", "{n} everyday words fit.", len(words)),
            words=word_list("panel-page", play.hint.page, words),
        )

    def panel_size(self, play: Playthrough) -> str:
        """Give the words all the room."""
        return super().panel_size(play) if play.is_over else "around"

    def winning_line(self) -> tuple[str, ...]:
        """Return a sure way to win."""
        return winning_line(self.state.opening.game)
