"""Words in rounds."""

from hangman.board.ending import ending, share_title, stars_typed, verdict
from hangman.board.playthrough import Playthrough
from hangman.board.screen import BoardScreen
from hangman.engine.moves import Moves
from hangman.links.link import Link
from hangman.links.modes.rounds import RoundLink
from hangman.links.result import Result
from hangman.play.topics import rounds
from hangman.play.topics.progress import best_round
from hangman.play.topics.rounds import Played
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.tasks import drive
from hangman.shell.templates import NOTHING, Button, Html, join
from hangman.shell.wording import sentences
from hangman.steps import Steps
from hangman.translation import tr


class RowScreen(BoardScreen):
    """The usual board, under the row of a round, which ends on a card."""

    words: list[Played]
    place: int
    best: int | None = None

    def draw(self, state: Playthrough) -> Drawing:
        """Put the row in the heading's place."""
        return super().draw(state) | {"#progress": rounds.row(self.round(state), self.place)}

    def panel(self, play: Playthrough) -> Html:
        """End on the round's card."""
        if not self.is_round_over(play):
            return super().panel(play)
        card = rounds.card(self.round(play), self.best, self.link.language_code)
        return join([card, super().panel(play)])

    def message(self, play: Playthrough, *, is_move: bool) -> Message:
        """Read out the place in the round, or its result."""
        shown, heard = super().message(play, is_move=is_move)
        if self.is_round_over(play):
            heard = sentences(heard, tr("That was the last word."), rounds.tally(self.round(play)))
        elif not is_move:
            heard = sentences(heard, tr("Word {n} of {total}", n=self.place, total=len(self.words)))
        return Message(shown, heard)

    def round(self, play: Playthrough) -> list[Played]:
        """Return the round, with this word as it stands."""
        words = [*self.words]
        if play.result:
            words[self.place - 1] = Played.of(play.opening, play.result)
        return words

    def is_round_over(self, play: Playthrough) -> bool:
        """Tell whether the last word has ended."""
        return play.is_over and self.place == len(self.words)


class RoundScreen(RowScreen):
    """A round in which each word is a game, and a save, of its own."""

    link: RoundLink

    def start(self, moves: Moves) -> Steps[Playthrough]:
        """Find the round's other words in the saves."""
        self.words, self.place = [], self.link.place
        for link in self.link.round():
            word = Played()
            if (save := self.app.saves.get(link)) and save.result:
                opening = yield from link.opening(self.sources, ())
                word = Played.of(opening, Result.parse(save.result))
            self.words.append(word)
        return (yield from super().start(moves))

    def announce(self, before: Playthrough | None, moves: Moves) -> None:
        """At the round's end, look up the best one too."""
        super().announce(before, moves)
        if self.is_round_over(self.state):
            self.app.tasks.restart("best", self._find_best())

    def card(self, play: Playthrough) -> Html:
        """Lead on, to the next word or the next round."""
        if not self.is_round_over(play):
            return ending(play, [("another", tr("Next word"))], verdict(play))
        steps = [("another", tr("Next round")), ("share", tr("Share")), *self.elsewhere()]
        return ending(play, steps, NOTHING)

    def elsewhere(self) -> list[Button]:
        """Return the ways out of a finished round."""
        return [("topics", tr("Topics"))]

    def shared_link(self) -> Link:
        """Share a finished round from its first word."""
        return self.link.round()[0] if self.is_round_over(self.state) else super().shared_link()

    def share_text(self) -> str:
        """Give a finished round's stars."""
        if not self.is_round_over(self.state):
            return super().share_text()
        words = self.round(self.state)
        row = " ".join(stars_typed(word.stars) for word in words)
        return "\n".join([share_title(self.shared_link()), row, rounds.tally(words)])

    async def _find_best(self) -> None:
        """Add the best round of its kind to the card."""
        self.best = await drive(best_round(self.app.saves, self.link))
        self.redraw()
