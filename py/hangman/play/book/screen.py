"""The board of a round of practice."""

from hangman.board.ending import ending, verdict
from hangman.board.playthrough import Playthrough
from hangman.engine.game import Status
from hangman.engine.moves import LOST, WON, Moves
from hangman.play.book.cards import ended_words
from hangman.play.book.link import PracticeLink
from hangman.play.learn.screen import FlashCardScreen
from hangman.play.topics.rounds import Played
from hangman.play.topics.screen import RowScreen
from hangman.shell.templates import NOTHING, Html
from hangman.steps import Steps
from hangman.storage.saves import Summary
from hangman.translation import tr


class PracticeScreen(FlashCardScreen, RowScreen):
    """Words that were missed, one after another."""

    link: PracticeLink

    def start(self, moves: Moves) -> Steps[Playthrough]:
        """Replay the words before this one."""
        ended = yield from ended_words(self.link, self.sources, moves)
        words = [Played.of(*each) for each in ended] + [Played()] * len(self.link.cards)
        self.words, self.place = words[: len(self.link.cards)], self.link.place(moves)
        return (yield from super().start(moves))

    def subject(self) -> tuple[str, str, str]:
        """Lead back to Today. The book would give the answers."""
        return "today", "stories", self.link.record_name()

    def sum_up(self, state: Playthrough) -> Summary:
        """Be done only at the end of the round, which has no one result."""
        return super().sum_up(state)._replace(is_done=self.is_round_over(state), result=None)

    def card(self, play: Playthrough) -> Html:
        """Lead to the next word, and at last back to Today."""
        if self.is_round_over(play):
            steps = [("today", tr("Go to Today")), ("word-book", tr("Word book"))]
            return ending(play, steps, NOTHING)
        mark = WON if play.game.status is Status.WON else LOST
        return ending(play, [("next-board", tr("Next word"), mark)], verdict(play))

    def share_text(self) -> str:
        """Send only the link."""
        return ""
