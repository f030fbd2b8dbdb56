"""The usual game: a player guesses a word."""

from hangman.board import ending, messages, view
from hangman.board.meanings import meaning_of
from hangman.board.panel import panel
from hangman.board.playthrough import Hint, HintStep, Playthrough, replaying
from hangman.board.typing import Typing
from hangman.engine.moves import GIVE_UP, HINT, NOT_A_LETTER, WHOLE_WORD, Moves
from hangman.engine.turns import Outcome
from hangman.links.result import Result
from hangman.shell.cues import cue_for
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.screen import Screen
from hangman.shell.templates import NOTHING, Html
from hangman.steps import Steps
from hangman.storage.saves import Summary
from hangman.strategy.coach import advise
from hangman.translation import tr_as


class BoardScreen(Screen[Playthrough]):
    """The word, the keys and the picture. A mode that differs a little overrides a part."""

    # These two come a moment after the board.
    _offers = NOTHING
    _meaning: str | None = None

    def start(self, moves: Moves) -> Steps[Playthrough]:
        """Replay the word on the board, and gather what the saves add to it."""
        link, saves = self.link, self.app.saves
        self.app.tasks.cancel("meaning")
        self._typing, self._meaning = Typing(), None
        play = yield from replaying(link, self.sources, moves)
        save = saves.get(link)
        rivals = (save.rivals() if save else {}) | dict.fromkeys(link.friends(), link.rival)
        has_first = play.is_replay and link.record and save and save.result
        play = play._replace(
            first_result=Result.parse(save.result) if save and has_first else None,
            was_set_here=link.has_chosen_secret and saves.has_seen(link),
            rivals=tuple(filter(None, rivals.values())),
        )
        return play.for_setter() if play.is_setters else play

    def apply(self, state: Playthrough, move: str) -> Playthrough:
        """Guess, give up or take help. Each hint in a row says more: a count, words, a letter."""
        if state.is_over:
            return state
        play = state.advanced_to(state.game.play(move))
        turn = play.game.last
        if not turn or turn.outcome is not Outcome.HINT or turn.help:
            return play._replace(hint=Hint())
        if state.hint.step < HintStep.WORDS:
            return play._replace(hint=Hint(HintStep(state.hint.step + 1)))
        advice = messages.advice(play, advise(play.game))
        return play._replace(hint=state.hint._replace(step=HintStep.LETTER, advice=advice))

    def draw(self, state: Playthrough) -> Drawing:
        """Draw the board, the panel beside it and, at the end, the card."""
        state = self._with_voice(state)
        details = self.panel(state)
        drawing = view.board(state, self.app.settings) | {
            "#heading": state.unspoiled(self.heading(state)),
            "#hear-key@hidden": not (state.is_spelling and state.has_voice),
            "#unheard": messages.no_voice(state),
            "#panel": details,
            "html@data-panel": "open" if details else "closed",
            "#offers": self._offers,
            "#ending": self.card(state) if state.is_over else NOTHING,
        }
        if state.is_over:
            drawing["#ending #say-word@hidden"] = not state.has_voice
        if self._meaning is not None:
            drawing |= {"#ending #meaning": self._meaning, "#ending #meaning@aria-busy": None}
        return drawing

    def read_key(self, key: str) -> bool:
        """Let every printable key reach the rules, unless it is a slip of the keyboard."""
        play, game = self.state, self.state.game
        if key == "Enter" and play.is_spelling:
            self.app.perform("say-word")
            return True
        if play.is_over or key == "Enter":
            return key != "Enter"
        if reason := self._typing.excuse(game, key):
            self.app.voice.say(messages.on_free_key(game, key, reason))
        elif key == WHOLE_WORD and game.rules.has_whole_word:
            self.app.perform("ask-word")
        elif key == HINT and game.rules.has_hints and not play.hint.step:
            self.app.move(HINT, HINT)  # MIT's * lists the words at once.
        else:
            self.app.move(NOT_A_LETTER if key == GIVE_UP else key)
        return True

    def sum_up(self, state: Playthrough) -> Summary:
        """Give a result once the word is over, unless that is a friend's."""
        result = Result.of(state.game) if state.is_over and not state.is_setters else None
        return Summary(state.game.status, state.is_over, state.game.pattern, result)

    def announce(self, before: Playthrough | None, moves: Moves) -> None:
        """Say what the move did, and fetch what goes with the new board."""
        app, play = self.app, self._with_voice(self.state)
        app.voice.say(self.message(play, is_move=bool(before)))
        if play.is_spelling and play.has_voice and not before:
            app.perform("say-word")
        self.tick()
        if play.is_over:
            app.tasks.restart("meaning", self._explain(play))
        if play.hint.step:
            app.perform("show-panel")
        elif before:
            app.cue(cue_for(play.game))
            if play.is_over:
                app.canvas.close_dialog()
                app.take_focus()
            elif before.hint.step:
                app.keep_focus()

    def has_letter(self, letter: str) -> bool:
        """Tell whether this letter has a key."""
        return letter in self.state.game.keys

    def share_text(self) -> str:
        """Give the result, with no letter of the word."""
        return ending.share_text(self.state)

    def show_offers(self, shown: Html) -> None:
        """Fill the row under the picture, or with nothing, remove it."""
        if shown != self._offers:
            self._offers = shown
            self.redraw()

    def show_hint(self, hint: Hint) -> None:
        """Change what the panel shows."""
        self.state = self.state._replace(hint=hint)
        self.redraw()

    def heading(self, play: Playthrough) -> str:
        """Name the game."""
        return " · ".join([tr_as("heading", "Replay")] * play.is_replay + [self.link.name()])

    def panel(self, play: Playthrough) -> Html:
        """Draw whatever belongs beside the picture now."""
        return panel(play)

    def card(self, play: Playthrough) -> Html:
        """Draw what takes the keys' place once the word is over."""
        return ending.ending(play, ending.next_steps(play), ending.verdict(play))

    def message(self, play: Playthrough, *, is_move: bool) -> Message:
        """Word a move, or a game that has just opened."""
        if play.hint.step is HintStep.LETTER:
            return Message(play.hint.advice)
        if play.hint.step:
            return messages.on_hint(play.game, with_words=play.hint.step is HintStep.WORDS)
        return messages.on_move(play) if is_move else messages.on_opening(play)

    def winning_line(self) -> tuple[str, ...]:
        """Return letters that were sure to win, for the review, if the game promises any."""
        return ()

    def redraw(self) -> None:
        """Redraw, unless another game is on its way."""
        if self.app.screen is self:
            self.app.redraw()

    def _with_voice(self, play: Playthrough) -> Playthrough:
        """Ask whether the word can be said, when that matters. Voices may be listed late."""
        if not (play.is_over or play.is_spelling):
            return play
        return play._replace(has_voice=self.app.device.can_speak(self.link.language_code))

    async def _explain(self, play: Playthrough) -> None:
        """Say what the word means, unless its own clue does."""
        word, code = play.game.secret, play.link.language_code
        self._meaning = "" if play.clue else await meaning_of(self.app, word, code)
        self.redraw()
