"""A match: a form while one player sets a word, then the usual board while the other guesses."""

from hangman.board.ending import ending
from hangman.board.playthrough import Playthrough, replaying
from hangman.board.screen import BoardScreen
from hangman.engine.game import Status
from hangman.engine.moves import GUESS, LOST, WON, Moves
from hangman.play.match import view
from hangman.play.match.link import MatchLink
from hangman.play.match.rules import Standing
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.templates import NOTHING, Button, Html
from hangman.shell.wording import sentences
from hangman.steps import Steps
from hangman.storage.saves import Summary
from hangman.translation import tr


class MatchScreen(BoardScreen):
    """The usual board under a scoreboard."""

    focus = ("#match-word", *BoardScreen.focus)

    link: MatchLink

    def start(self, moves: Moves) -> Steps[Playthrough]:
        """Replay the earlier words too, for the score."""
        self._earlier = []
        for place, move in enumerate(moves):
            if move in (WON, LOST):
                self._earlier.append(
                    (yield from replaying(self.link, self.sources, moves[:place])).game
                )
        self.is_setting = moves.count(GUESS) == len(self._earlier)
        self._names = self.link.players()
        self._guesser = 1 - len(self._earlier) % 2
        return (yield from super().start(moves))

    def draw(self, state: Playthrough) -> Drawing:
        """Draw the form or the board. With the form, nothing of any word is in the page."""
        standing, names, guesser = self._standing(state), self._names, self._guesser
        is_guessing = not (self.is_setting or state.is_over)
        frame = {
            "html@data-screen": "setting" if self.is_setting else "match",
            "#progress": view.scoreboard(standing, names, guesser if is_guessing else None),
            "#share@hidden": True,
        }
        if not self.is_setting:
            return super().draw(state) | frame
        form = view.word_form(standing, names[1 - guesser], names[guesser], self.link.language_code)
        return {**frame, "html@data-panel": "open", "#panel": form}

    def read_key(self, key: str) -> bool:
        """Take no guess until there is a word."""
        return not self.is_setting and super().read_key(key)

    def sum_up(self, state: Playthrough) -> Summary:
        """Give no result: the match is in nobody's statistics."""
        return Summary(state.game.status, self._standing(state).is_over)

    def panel(self, play: Playthrough) -> Html:
        """List the rounds each time that one ends."""
        return view.rounds(self._standing(play), self._names) if self._ends_round(play) else NOTHING

    def card(self, play: Playthrough) -> Html:
        """Lead to the other player's word, or to a rematch."""
        mark = WON if play.game.status is Status.WON else LOST
        onward: Button = (
            "next-board",
            tr("{name} sets a word", name=self._names[self._guesser]),
            mark,
        )
        is_over = self._standing(play).is_over
        return ending(play, [("another", tr("Rematch")) if is_over else onward], NOTHING)

    def message(self, play: Playthrough, *, is_move: bool) -> Message:
        """Speak to the player whose turn it is."""
        name, word = self._names[self._guesser], play.game.secret
        if self.is_setting:
            setter = tr("{name}, set a word", name=self._names[1 - self._guesser])
            return Message(tr("{name}, look away!", name=name), setter)
        if play.is_over:
            is_found = play.game.status is Status.WON
            text = tr("{name} found “{word}”!") if is_found else tr("{name} did not find “{word}”.")
            heard = (
                view.outcome(self._standing(play), self._names) if self._ends_round(play) else ""
            )
            return Message(text.format(name=name, word=word), heard)
        shown, heard = super().message(play, is_move=is_move)
        if is_move:
            return Message(shown, heard)
        aim = view.aim(self._earlier[-1]) if self._guesser == 0 else ""
        return Message(sentences(tr("Your turn to guess, {name}.", name=name), aim), heard)

    def _standing(self, play: Playthrough) -> Standing:
        """Count this word too, once it is over."""
        return Standing(self.link.rounds, self._earlier + [play.game] * play.is_over)

    def _ends_round(self, play: Playthrough) -> bool:
        """Tell whether a round's second word has just ended."""
        return play.is_over and self._guesser == 0
