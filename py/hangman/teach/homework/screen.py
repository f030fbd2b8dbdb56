"""A pupil's board: one word of a class list at a time."""

from dataclasses import replace

from hangman.board.ending import ending, share_title
from hangman.board.offers import offer
from hangman.board.playthrough import Playthrough
from hangman.board.screen import BoardScreen
from hangman.engine.game import Status
from hangman.engine.moves import AGAIN, MARKS, Moves, since
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.templates import NOTHING, Html, join
from hangman.shell.wording import sentences
from hangman.steps import Steps
from hangman.storage.saves import Summary
from hangman.teach.homework import view
from hangman.teach.homework.lesson import Lesson, Outcomes
from hangman.teach.homework.link import ClassLink
from hangman.translation import plural, tr


class HomeworkScreen(BoardScreen):
    """The usual board, with the pupil's place in the list and the way to hand it in."""

    link: ClassLink
    lesson: Lesson
    is_covered = False
    """Whether the words are hidden from the next pupil, since the list has been handed in."""
    _run_shown = 0
    """The run whose words someone has asked to see again, in this tab."""

    @property
    def first_round(self) -> Outcomes:
        """Return the first round's words, once it is finished."""
        return self.lesson.first_round((self._uncovered if self.is_covered else self.state).game)

    @property
    def before_start_over(self) -> Moves:
        """Return the moves as they were, if the list was started over within this word.

        A run that was handed in is safe, and may be another pupil's, so it does not come back.
        """
        moves, save = self.state.moves, self.app.saves.get(self.link)
        if save and save.handed_in >= _run(moves) - 1:
            return ()
        rest = moves[: len(moves) - len(since(moves, MARKS))]
        return rest[:-1] if rest[-1:] == (AGAIN,) else ()

    def note_hand_in(self, code: str) -> None:
        """Keep a hand-in, and hide the words whenever the list is opened, until someone asks."""
        if save := self.app.saved:
            codes, run = (
                " ".join(dict.fromkeys([*save.hand_ins.split(), code])),
                _run(self.state.moves),
            )
            self.app.saves.put(self.link, save._replace(handed_in=run, hand_ins=codes))
            self._run_shown = 0
            self.app.start_again(self.state.moves)

    def show_words(self) -> None:
        """Uncover a list that has been handed in."""
        self._run_shown = _run(self.state.moves)
        self.app.start_again(self.state.moves)

    def start(self, moves: Moves) -> Steps[Playthrough]:
        """Find the pupil's place, and put the word and its clue away if it is handed in."""
        play = yield from super().start(moves)
        self.lesson, save = self.link.lesson(self.sources, moves), self.app.saves.get(self.link)
        run, status = _run(moves), play.game.status
        self._run_shown = run if self._run_shown == run else 0
        is_handed_in = save and save.handed_in >= run and self.lesson.first_round(play.game)
        self.is_covered = bool(is_handed_in and not self._run_shown)
        self._uncovered, self._hand_ins = play, len(save.hand_ins.split()) if save else 0
        if not self.is_covered:
            return play
        blank = play.opening.game
        game = replace(
            blank, fixed_secret=blank.shown, status=status if play.is_over else Status.WON
        )
        return play._replace(game=game, opening=play.opening._replace(clue=""))

    def draw(self, state: Playthrough) -> Drawing:
        """Shut the other doors, and add to the Menu."""
        return super().draw(state) | {
            "html@data-screen": "homework",
            "#start-over@hidden": not state.moves,
            "#kept-hand-ins@hidden": not self._hand_ins,
            ".riddle@hidden": self.is_covered,
        }

    def sum_up(self, state: Playthrough) -> Summary:
        """Be done only at the end of a round. Covering the words changes nothing that is saved."""
        summary = super().sum_up(self._uncovered if self.is_covered else state)
        if not self.lesson.is_last_word:
            summary = summary._replace(is_done=False, result=None)
        return summary._replace(status=state.game.status)

    def share_text(self) -> str:
        """Count the words got."""
        play = self._uncovered if self.is_covered else self.state
        if not (results := self.lesson.results(play.game)):
            return ""
        tally = view.tally_to_share(results, self.lesson, self.first_round)
        return f"{share_title(self.link)}\n{tally}"

    def tick(self) -> None:
        """Fill the row under the picture."""
        self.show_offers(join([self._briefing(self.state), self._offer()]))

    def _terms(self, play: Playthrough) -> str:
        """Say what counts, during the first word."""
        is_first = not (play.is_over or self.lesson.earlier or self.lesson.is_practice)
        return view.terms(play.game) * is_first

    def _briefing(self, play: Playthrough) -> Html:
        """Keep the due date on show until the list is handed in, or practice begins."""
        is_past = self.is_covered or self.lesson.is_practice
        return NOTHING if is_past else view.briefing(self.link.due, self._terms(play))

    def _offer(self) -> Html:
        """Offer the way out of a frame, back to the last run, or to the first round."""
        is_first_word = not (self.state.is_over or set(self.state.moves) & set(MARKS))
        shown = NOTHING
        if is_first_word and self.app.device.is_framed():
            shown = view.own_tab(self.link)
        elif self.before_start_over and not self.is_covered:
            note = tr("Go back to the last run")
            shown = offer("undo-start-over", "undo", tr("Undo start over"), note)
        elif self.lesson.is_practice and not self.is_covered:
            note = tr("See it, or hand it in")
            shown = offer("hand-in", "send", view.first_tally(self.first_round), note)
        elif self.is_covered and self._hand_ins > 1:
            note = plural("{n} pupil, in one link", "{n} pupils, in one link", self._hand_ins)
            shown = offer("kept-hand-ins", "inbox", tr("Hand-ins made here"), note)
        return shown

    def heading(self, play: Playthrough) -> str:
        """Put the place first: a long title is cut off at its end."""
        return f"{view.place(self.lesson)} · {self.link.name()}"

    def panel(self, play: Playthrough) -> Html:
        """List a finished round."""
        results = [] if self.is_covered else self.lesson.results(play.game)
        return view.round_summary(results, play.hint.page) if results else super().panel(play)

    def card(self, play: Playthrough) -> Html:
        """Lead to the next word, to practice or to handing in."""
        if self.is_covered:
            return view.after_hand_in(self.first_round)
        return ending(play, view.next_steps(play, self.lesson.results(play.game)), NOTHING)

    def message(self, play: Playthrough, *, is_move: bool) -> Message:
        """Count words, where the usual board gives a score."""
        if self.is_covered:
            return Message(tr("The words are hidden now. Send your hand-in link to your teacher."))
        shown, heard = super().message(play, is_move=is_move)
        if play.game.status is Status.WON:
            shown = view.word_finished(play.game, self.lesson)
        if not is_move and (terms := self._terms(play)):
            due = view.due_on(self.link.due)
            heard = sentences(due and f"{due}.", terms, heard)
        if results := self.lesson.results(play.game):
            heard = sentences(heard, tr("That was the last word."), view.tally(results))
        return Message(shown, heard)


def _run(moves: Moves) -> int:
    """Count the times that the list has been started."""
    return moves.count(AGAIN) + 1
