"""A piece of homework as the teacher keeps it, and the link that it gives pupils."""

import re
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from hangman.links.fields import LONGEST_TITLE
from hangman.links.packing import OwnList
from hangman.storage.library import HOMEWORK
from hangman.teach.homework.link import PICK, TAG, ClassLink, HomeworkLink, TopicHomeworkLink
from hangman.teach.lists.options import Options

NO_CLASS = "none"


class Homework(NamedTuple):
    """A list, set once as one game. All else may change, and its hand-ins still find it."""

    list_id: str
    tag: str
    """It is "" for a link that names only its list, as every link did before format 3."""
    title: str
    day: str
    """The date on which it was set, as 2027-01-31."""
    made: int = 0
    """The time, which puts one day's homework in order. If it is 0, `day` is only a guess."""
    class_id: str = ""
    """It is "" until it is known, and `NO_CLASS` if the teacher has said that there is none."""
    due: str = ""
    options: str = ""
    pick: str = ""
    """Where its words are in a topic, if they all are."""
    is_given: bool = False
    """Whether its link has been copied or shown to be shared."""

    def check(self) -> None:
        """Raise ValueError for a value that cannot be used."""
        if not re.fullmatch(f"[0-9a-f]{{16}}:({TAG.pattern})?", f"{self.list_id}:{self.tag}"):
            raise ValueError("not the name of a piece of homework")
        self.title.encode()  # JSON can spell half a character, which no page can show.
        if len(self.title) > LONGEST_TITLE:
            raise ValueError("not a title")
        if any(
            date.fromisoformat(day).isoformat() != day for day in (self.day, self.due or self.day)
        ):
            raise ValueError("not a date")
        if self.pick and not PICK.fullmatch(self.pick):
            raise ValueError("not a topic's words")

    @property
    def key(self) -> str:
        """Return where it is stored."""
        return f"{HOMEWORK}{self.list_id}:{self.tag}"

    @property
    def place(self) -> str:
        """Return the place of its page in Teach."""
        return place_of(self.list_id, self.tag)

    @property
    def chosen(self) -> Options:
        """Return how it is played."""
        return Options.parse(self.options)

    @property
    def set_on(self) -> date:
        """Return the day on which it was set."""
        return date.fromisoformat(self.day)

    def is_late(self, day: date) -> bool:
        """Tell whether a day is past the due date."""
        return "" < self.due < day.isoformat()

    def as_other_game(self, chosen: Options) -> "Homework":
        """Return its twin: guessing for spelling, or the other way round."""
        return self._replace(tag=twin_tag(self.tag), options=str(chosen), is_given=False)

    def link(self, own: OwnList) -> ClassLink:
        """Return the link for pupils."""
        settings = class_settings(own, self.title, self.chosen)
        settings["due"] = self.due
        if self.pick:
            return replace(TopicHomeworkLink(**settings, tag=self.tag, pick=self.pick), data="")
        return HomeworkLink(**settings, tag=self.tag) if self.tag else ClassLink(**settings)


def twin_tag(tag: str) -> str:
    """Return the tag of the same homework as the other game. A twin's twin is the first again."""
    number = int(tag or "0", 16) ^ 1
    return f"{number:08x}" if number else ""


def place_of(list_id: str, tag: str) -> str:
    """Return the place in Teach of some homework's page."""
    return f"results/{list_id}/{tag}".rstrip("/")


def class_settings(own: OwnList, title: str, chosen: Options) -> dict[str, Any]:
    """Return what every link to a whole list is made of."""
    return {
        "setup": chosen.setup,
        "secrets_id": own.id,
        "order": chosen.order,
        "clues": chosen.clues,
        "picture": chosen.picture,
        "title": title,
        "lang": own.language,
        "data": own.link_data,
    }
