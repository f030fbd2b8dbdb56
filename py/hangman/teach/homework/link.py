"""A teacher's list, which each pupil plays word by word."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.game import Game
from hangman.engine.languages import ENGLISH
from hangman.engine.moves import AGAIN, LOST, WON, Moves, since
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.errors import LinkError
from hangman.links.fields import Fields, brief, damaged
from hangman.links.link import Opening, Sources
from hangman.links.modes.chosen import ChosenLink
from hangman.links.packing import OwnList
from hangman.lists.entries import Entry, tidy
from hangman.steps import Steps
from hangman.teach.homework.lesson import Lesson, follow
from hangman.translation import plural, tr
from hangman.variants.topics import TopicEntry

ORDERS = ("listed", "shuffled")
TAG = re.compile("[0-9a-f]{8}")
PICK = re.compile("([a-z]+)-((?:[0-9a-f]{2})+)")


@dataclass(frozen=True, kw_only=True)
class ClassLink(ChosenLink):
    """One link, and one save, for the whole list."""

    key = "class"
    other_keys = frozenset({"misses", "order", "clues", "due", "title", "data"})
    record = ""

    order: str = ORDERS[0]
    clues: bool = True
    tag: str = ""
    """Tells which homework this is, in the pupil's hand-in too."""
    due: str = ""
    """A date to show, as 2027-01-31. It does not change which game this is."""

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the order, whether clues show, and the due date."""
        link = super().read(fields, fresh_seed)
        clues = fields.one_of("clues", ("show", "hide")) == "show"
        due = fields.day("due").isoformat() if "due" in fields else ""
        return replace(link, order=fields.one_of("order", ORDERS), clues=clues, due=due)

    def settings(self) -> dict[str, object]:
        """Add the order, whether clues show, and the due date."""
        clues = "show" if self.clues else "hide"
        return super().settings() | {"order": self.order, "clues": clues, "due": self.due}

    def bare(self) -> Self:
        """Leave out the due date, so that a pupil who is sent a new one keeps their work."""
        return replace(super().bare(), due="")

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the word that the pupil has got to."""
        yield None
        lesson = self.lesson(sources, moves)
        return Opening(self.game_on(lesson.entry, sources), lesson.entry.clue, self.clues)

    def own(self, sources: Sources) -> OwnList:
        """Return the list."""
        assert sources.own
        return sources.own

    def game_on(self, entry: Entry, sources: Sources) -> Game:
        """Start a game on one of the list's words, wherever the list comes from."""
        return super().game_on(entry, sources._replace(own=self.own(sources)))

    def lesson(self, sources: Sources, moves: Moves) -> Lesson:
        """Work out where the pupil has got to."""
        seed = f"{self.secrets_id}|{moves.count(AGAIN)}" if self.order == "shuffled" else None
        return follow(self.own(sources).entries, since(moves, [AGAIN]), seed)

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


@dataclass(frozen=True, kw_only=True)
class HomeworkLink(ClassLink):
    """A list as one piece of homework. Set again, it is a new game with hand-ins of its own."""

    other_keys = ClassLink.other_keys | {"homework"}

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the tag."""
        if not TAG.fullmatch(tag := fields["homework"]):
            raise _unknown(tag)
        return replace(super().read(fields, fresh_seed), tag=tag)

    def settings(self) -> dict[str, object]:
        """Add the tag."""
        return super().settings() | {"homework": self.tag}

    @classmethod
    def format(cls, settings: Mapping[str, object]) -> int:
        """Be refused by a copy that would leave the tag out of its hand-ins."""
        return 3


@dataclass(frozen=True, kw_only=True)
class TopicHomeworkLink(HomeworkLink):
    """Homework on a topic's words. Every device has those, so the link only points to them."""

    other_keys = HomeworkLink.other_keys - {"data"} | {"pick"}
    consults_topics = True

    pick: str = ""
    """The topic, a hyphen, and each word's place in the topic as two hex digits."""

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read which words."""
        if not PICK.fullmatch(pick := fields["pick"]):
            raise _unknown(pick)
        return replace(super().read(fields, fresh_seed), pick=pick)

    def with_language(self, fields: Fields) -> Self:
        """Apply `lang`, though the link needs no list of the user's."""
        code = fields.one_of("lang", list(BY_LANGUAGE))
        return replace(self, lang="" if code == ENGLISH else code)

    def settings(self) -> dict[str, object]:
        """Add which words."""
        return super().settings() | {"pick": self.pick}

    @property
    def own_list_id(self) -> str:
        """Need no list."""
        return ""

    def own(self, sources: Sources) -> OwnList:
        """Look the words up. They keep the teacher's name for them, even if a clue is corrected."""
        topic, _, places = self.pick.partition("-")
        entries, chosen = _entries_of(topic, sources.topics), bytes.fromhex(places)
        if max(chosen) >= len(entries) or len(set(chosen)) < len(chosen):
            raise _unknown(self.pick)
        return OwnList(self.secrets_id, tuple(entries[n] for n in chosen), "", 0, self.lang)


def pick_of(entries: Sequence[Entry], topics: Sequence[TopicEntry]) -> str:
    """Return the `pick` for these words and clues, or "" unless one topic has them all."""
    for topic in {each.topic for each in topics if tidy(each.word) == entries[0].word}:
        places = {entry: n for n, entry in enumerate(_entries_of(topic, topics)[:256])}
        if all(entry in places for entry in entries):
            return f"{topic}-{bytes(places[entry] for entry in entries).hex()}"
    return ""


def _entries_of(topic: str, topics: Sequence[TopicEntry]) -> list[Entry]:
    """Return a topic's words and clues, spelt as the reader of lists would give them."""
    return [Entry(tidy(each.word), tidy(each.clue)) for each in topics if each.topic == topic]


def _unknown(value: str) -> LinkError:
    """Return the error for a setting that no teacher's page wrote."""
    return damaged(tr("“{value}” names no word list, so it may be cut short.", value=brief(value)))
