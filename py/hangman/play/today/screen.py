"""The board of a day's game."""

from hangman.board.ending import ending, review_step, verdict
from hangman.board.offers import offer
from hangman.board.playthrough import Playthrough
from hangman.board.screen import BoardScreen
from hangman.shell.templates import NOTHING, Html
from hangman.translation import tr


class DayScreen(BoardScreen):
    """The usual board, which leads back to Today."""

    def heading(self, play: Playthrough) -> str:
        """Call it today's for as long as it is."""
        is_todays = self.link.streak_day == self.app.device.today() and not play.is_replay
        return self.link.record_name() if is_todays else super().heading(play)

    def card(self, play: Playthrough) -> Html:
        """Lead to Today, which has the other game and the result to share."""
        share = "share-today" if self.link.streak_day == self.app.device.today() else "share"
        steps = [
            ("today", tr("Go to Today")),
            (share, tr("Share")),
            *review_step(play),
            ("replay", tr("Replay")),
        ]
        return ending(play, steps, verdict(play))

    def tick(self) -> None:
        """Offer today's word wherever an older day's game shows."""
        today = self.app.device.today()
        is_old = (self.link.streak_day or today) < today
        newer = offer("daily", "today", tr("Today’s word"), tr("This one is from an earlier day"))
        self.show_offers(newer if is_old else NOTHING)
