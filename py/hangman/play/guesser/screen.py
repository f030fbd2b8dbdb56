"""The usual board's frame, counters and word, put to the other use."""

import unicodedata

from hangman.engine.game import Status
from hangman.engine.moves import UNDO, WHOLE_WORD, Moves
from hangman.links.errors import LinkError
from hangman.links.result import HIT, MISS, Result
from hangman.play.guesser import messages, view
from hangman.play.guesser.rules import (
    MARK,
    NO,
    YES,
    Answer,
    Guessing,
    Questioning,
    Stage,
    true_answer,
)
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.screen import Screen, counter
from hangman.steps import Steps
from hangman.storage.saves import Summary
from hangman.translation import tr


class GuesserScreen(Screen[Questioning]):
    """The computer asks, and the player replies."""

    focus = ("#ending-text", "#replies input", "#word")

    def start(self, moves: Moves) -> Steps[Questioning]:
        """Give the saved answers again. Raises `LinkError` if no such game can have them."""
        opening = yield from self.link.opening(self.sources, ())
        try:
            return (yield from self.replayed(Questioning(Guessing(opening.game)), moves))
        except ValueError:
            raise LinkError(tr("The answers saved for this game cannot be read.")) from None

    def apply(self, state: Questioning, move: str) -> Questioning:
        """Mark a place or take a reply. Raises ValueError for a move that this game cannot have."""
        asked, stage = state.state.question, state.state.stage
        if move.startswith(MARK):
            place = int(move.removeprefix(MARK))
            is_gap = stage is Stage.ASKING and place in state.state.gaps
            return state._replace(marked=state.marked ^ {place}) if is_gap else state
        if move in (YES, NO):
            if not asked:
                return state
            if stage is Stage.NAMING:
                move = str(true_answer(asked, asked) if move == YES else Answer(asked))
            elif (move == YES) == bool(state.marked):
                move = str(Answer(asked, tuple(sorted(state.marked))))
            else:
                return state._replace()  # A new state is announced, which explains the refusal.
        return Questioning(state.state.play(move), (*state.moves, move))

    def draw(self, state: Questioning) -> Drawing:
        """Draw the crow's question, the places and the replies."""
        guessing, game = state.state, state.state.game
        return {
            "html@data-screen": "guesser",
            "#crow@data-looks": "honest",
            "#thought": view.thought(guessing),
            "#guesses-label": tr("Computer’s misses left"),
            "#score-label": tr("Your score"),
            **counter("#guesses-left", game.guesses_left),
            **counter("#warnings-left", 0),
            **counter("#score", len(guessing.misses)),
            "#word": view.places(state),
            "#word@role": "group",
            "#word@tabindex": -1,
            "#word@aria-label": tr("Your word"),
            "#word@data-pattern": game.shown,
            "#word@--slots": len(game.shown),
            "#word@--across": view.places_across(guessing),
            "#replies": view.replies(guessing),
            "#ending": view.ending(guessing, self.link.language_code),
        }

    def read_key(self, key: str) -> bool:
        """Take 1 to 9 for places, 0 for No, and Enter for Yes."""
        move = {"0": NO, "Enter": YES}.get(key, MARK + key if key in "123456789" else "")
        if not (move and self.state.state.question):
            return False
        self.app.take_focus()
        self.app.move(move)
        return True

    def sum_up(self, state: Questioning) -> Summary:
        """Score a point for each miss. Undo can reopen a game, which takes its result back."""
        guessing, status = state.state, state.state.status
        if status is Status.PLAYING:
            return Summary(status, False, guessing.game.shown, can_undo=True)
        marks = "".join(HIT if answer.places else MISS for answer in guessing.answers)
        result = Result(status is Status.WON, len(guessing.misses), marks)
        return Summary(status, True, guessing.word, result, can_undo=True)

    def announce(self, before: Questioning | None, moves: Moves) -> None:
        """Say what the computer wants now."""
        app, play, guessing = self.app, self.state, self.state.state
        if not before:
            app.voice.say(messages.on_state(guessing))
        elif play.moves == before.moves:
            is_reply = moves in ((YES,), (NO,))
            app.voice.say(
                messages.on_refused_reply(play) if is_reply else messages.on_marking(play)
            )
        else:
            if UNDO in moves:
                fixed = tr("That is fixed, and I have forgotten your word.")
                news = tr("That is undone.") if moves == (UNDO,) else fixed
            else:
                news = messages.reaction(guessing)
                app.cue(messages.cue_for(guessing))
            app.voice.say(messages.on_state(guessing, news))
            app.take_focus()

    def tell(self, text: str) -> bool:
        """Give the word away, or explain why this cannot be it; tell whether it was taken."""
        word = self.state.state.meant_by(unicodedata.normalize("NFC", text.strip()))
        if refusal := messages.why_not_the_word(self.state.state, word):
            self.app.voice.say(Message(refusal))
        elif self.state.state.wants_word:
            self.app.move(WHOLE_WORD + word)
        return not refusal
