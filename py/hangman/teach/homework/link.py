"""A teacher's list, which each pupil plays word by word."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.moves import AGAIN, LOST, WON, Moves, since
from hangman.links.fields import Fields
from hangman.links.link import Opening, Sources
from hangman.links.modes.chosen import ChosenLink
from hangman.steps import Steps
from hangman.teach.homework.lesson import Lesson, follow
from hangman.translation import plural, tr

ORDERS = ("listed", "shuffled")


@dataclass(frozen=True, kw_only=True)
class ClassLink(ChosenLink):
    """One link, and one save, for the whole list."""

    key = "class"
    other_keys = frozenset({"misses", "order", "clues", "title", "data"})
    record = ""

    order: str = ORDERS[0]
    clues: bool = True

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the order, and whether clues show."""
        link = super().read(fields, fresh_seed)
        clues = fields.one_of("clues", ("show", "hide")) == "show"
        return replace(link, order=fields.one_of("order", ORDERS), clues=clues)

    def settings(self) -> dict[str, object]:
        """Add the order, and whether clues show."""
        return super().settings() | {"order": self.order, "clues": "show" if self.clues else "hide"}

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the word that the pupil has got to."""
        yield None
        lesson = self.lesson(sources, moves)
        return Opening(self.game_on(lesson.entry, sources), lesson.entry.clue, self.clues)

    def lesson(self, sources: Sources, moves: Moves) -> Lesson:
        """Work out where the pupil has got to."""
        assert sources.own
        seed = f"{self.secrets_id}|{moves.count(AGAIN)}" if self.order == "shuffled" else None
        return follow(sources.own.entries, since(moves, [AGAIN]), seed)

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Class list")

    def name_parts(self) -> tuple[str, ...]:
        """Use the list's title."""
        return (self.title or self.record_name(),)

    def invitation(self) -> str:
        """Say what the pupils get."""
        return tr("The whole list is in this link. Each pupil plays it at their own pace.")

    def progress(self, moves: Moves, *, is_done: bool) -> str:
        """Count the words."""
        played = moves.count(WON) + moves.count(LOST) + is_done
        return plural("{n} word played", "{n} words played", played)
