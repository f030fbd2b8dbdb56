"""A teacher tries homework as a pupil. It is in nobody's games, and nothing is handed in."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.board.ending import ending
from hangman.board.playthrough import Playthrough
from hangman.links.fields import Fields
from hangman.shell.ports import Drawing
from hangman.shell.templates import NOTHING, Html, html, icon
from hangman.storage.saves import TRIAL
from hangman.teach.homework import view
from hangman.teach.homework.link import ClassLink
from hangman.teach.homework.screen import HomeworkScreen
from hangman.translation import tr


@dataclass(frozen=True, kw_only=True)
class TrialLink(ClassLink):
    """A class list, saved apart."""

    other_keys = ClassLink.other_keys | {"trial"}
    shelf = TRIAL

    origin: str = ""
    """The place in Teach to go back to."""

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read where it was started."""
        return replace(super().read(fields, fresh_seed), origin=fields["trial"])

    def settings(self) -> dict[str, object]:
        """Add where it was started."""
        return super().settings() | {"trial": self.origin}


class TrialScreen(HomeworkScreen):
    """The pupil's board, with the way back where Hand in would be."""

    link: TrialLink

    def draw(self, state: Playthrough) -> Drawing:
        """Leave the doors open. Sharing this link would give pupils nothing to hand in."""
        return super().draw(state) | {"html@data-screen": "board", "#share@hidden": True}

    def _offer(self) -> Html:
        """Offer the way back."""
        return html(
            """<a class="button" href="#teach={place}">
                  {icon}<span><b>{title}</b> {note}</span></a>""",
            place=self.link.origin,
            icon=icon("undo"),
            title=tr("Back to Teach"),
            note=tr("This is only a try. Nothing is kept."),
        )

    def card(self, play: Playthrough) -> Html:
        """Lead back, where a pupil would hand in."""
        back = ("resume", tr("Back to Teach"), f"teach={self.link.origin}")
        steps = view.next_steps(play, self.lesson.results(play.game))
        return ending(play, [back if step[0] == "hand-in" else step for step in steps], NOTHING)
