"""A duel's board."""

from hangman.board.ending import ending, next_steps
from hangman.board.messages import words_that_fit
from hangman.board.playthrough import Playthrough
from hangman.board.screen import BoardScreen
from hangman.board.view import crow_looks
from hangman.play.duel import view
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.templates import NOTHING, Html, join
from hangman.shell.wording import sentences


class DuelScreen(BoardScreen):
    """The usual board, with the cheater in the picture's place."""

    def draw(self, state: Playthrough) -> Drawing:
        """Tell the stylesheets, unless the panel is that of testing mode."""
        return super().draw(state) | ({} if self.link.testing else {"html@data-screen": "duel"})

    def panel(self, play: Playthrough) -> Html:
        """Show the cheater. Testing mode shows more, and a friend's result comes first."""
        others = super().panel(play)
        if self.link.testing:
            return others
        return join([others, view.cheater(play.game, crow_looks(play.game))])

    def card(self, play: Playthrough) -> Html:
        """Leave the story of the dodges to the panel."""
        return ending(play, next_steps(play), NOTHING)

    def message(self, play: Playthrough, *, is_move: bool) -> Message:
        """Read out the cheater's remark, and how many words it has left."""
        shown, heard = super().message(play, is_move=is_move)
        count = "" if play.is_over else words_that_fit(play.game)
        return Message(shown, sentences(heard, view.line(play.game).text, count))
