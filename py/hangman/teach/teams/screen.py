"""The usual word, keys and picture, with a scoreboard above and the teacher's tools below."""

from dataclasses import replace

from hangman.board.pictures import illustrated
from hangman.board.playthrough import Playthrough
from hangman.board.view import board
from hangman.engine.game import Status
from hangman.engine.moves import HINT, WHOLE_WORD, Moves
from hangman.shell.ports import Drawing
from hangman.shell.screen import Screen, counter
from hangman.shell.templates import NOTHING
from hangman.steps import Steps
from hangman.storage.saves import Summary
from hangman.teach.teams import view
from hangman.teach.teams.link import TeamsLink
from hangman.teach.teams.rules import Match


class TeamsScreen(Screen[Match]):
    """A team game."""

    focus = ("#finale:not(:empty)", *Screen.focus)
    urgent_actions = ("team-word",)

    link: TeamsLink

    def start(self, moves: Moves) -> Steps[Match]:
        """Deal the first word, and make the saved moves."""
        match = yield from self.replayed(Match.start(self.link, self.sources), moves)
        return replace(match, moves=moves)  # With a word withdrawn, a move may no longer apply.

    def apply(self, state: Match, move: str) -> Match:
        """Make a team's move or the teacher's."""
        return state.play(move)

    def draw(self, state: Match) -> Drawing:
        """Draw the board for the back of a room."""
        play = Playthrough(self.link, self.sources, state.card._replace(emoji=""), state.game, ())
        parts = {
            "#scoreboard": view.scoreboard(state),
            "#finale": view.finale(state) if state.is_ended else NOTHING,
            "#team-tools": view.tools(state),
        }
        return {
            **board(play, self.app.settings),
            **parts,
            **{f"{part}@hidden": False for part in parts},
            **counter("#score", state.scores[state.turn]),
            "html@data-screen": "teams",
            "html@data-ended": state.is_ended,
            "#emoji": illustrated(state.picture),
            "#heading": view.heading(state),
            "#ending": view.ending(state) if play.is_over else NOTHING,
        }

    def read_key(self, key: str) -> bool:
        """Play a key. Anything but a new letter is free, and keeps the turn."""
        app, match, letter = self.app, self.state, self.state.game.language.fold(key)
        if key == "Enter":
            return False
        if not app.canvas.has_focus("[data-letter]"):
            app.take_focus()  # Or the next Enter would press the tool that was clicked last.
        if not match.is_guessing:
            return True
        if key == WHOLE_WORD:
            app.perform("team-word")
        elif key == HINT or letter in set(match.game.available):
            app.move(letter)
        else:
            app.voice.say(view.on_free_key(match, letter))
        return True

    def sum_up(self, state: Match) -> Summary:
        """Give no result: a team game is in nobody's statistics."""
        return Summary(Status.WON if state.is_ended else state.game.status, state.is_ended)

    def announce(self, before: Match | None, moves: Moves) -> None:
        """Say what happened. The focus stays with the teacher's tools while they are in use."""
        app, match = self.app, self.state
        app.voice.say(view.on_move(match))
        app.cue(view.cue_for(match) if before else None)
        is_at_tools = app.canvas.has_focus("#team-tools *")
        if not before or match.is_ended or not (match.is_guessing or is_at_tools):
            app.take_focus()
        else:
            app.keep_focus()

    def has_letter(self, letter: str) -> bool:
        """Tell whether this letter has a key."""
        return letter in self.state.game.keys
