"""The stored records, and their checked conversion to and from JSON."""

import re
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar

from hangman.engine import moves as grammar
from hangman.engine.languages import ENGLISH, known_code
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.link import PICTURES, Link
from hangman.links.result import Result
from hangman.links.table import parse
from hangman.variants.topics import LEVELS, USUAL_LEVEL

VERSION = 3
THEMES = ("system", "light", "dark")
KEYBOARDS = ("abc", "qwerty", "azerty", "qwertz")
FEEDBACKS = ("vibration", "sound", "none")

# A list came with someone's link, or was made here, or was also set as homework here.
RECEIVED, MADE, SET = "received", "made", "set"

_LAST_TIME = 10**14
_parse_again = lru_cache(8)(parse)


class NewerRecordError(ValueError):
    """A record written by a later release, which must be left as it is."""


class Save(NamedTuple):
    """A game: its link and its moves, and enough of a summary to list it without replaying."""

    link: str
    moves: str
    done: bool
    played: int
    """The time of the latest move, in milliseconds since 1970."""
    pattern: str = ""
    result: str = ""
    """How the first attempt ended, or "". Replays leave it alone."""
    counted: int = 0
    """The time at which the result entered the statistics, or 0 if it does not count."""
    late: bool = False
    """Whether a daily game was begun or ended after its date, so that it mends no streak."""
    friends: str = ""
    """The results that friends have sent, each as "result:sender", with spaces between."""
    handed_in: int = 0
    """The number of the latest run through a class list that was handed in."""
    hand_ins: str = ""
    """The codes of the hand-ins made here, with spaces between, since one may not be sent yet."""

    def check(self) -> None:
        """Raise ValueError unless the save can be replayed."""
        self.parsed_link()
        if not 0 <= self.played < _LAST_TIME:
            raise ValueError("not a time")
        if self.result or self.counted:
            Result.parse(self.result)
        grammar.read(self.moves)
        self.rivals()

    def rivals(self) -> dict[str, Result]:
        """Return each friend's result by its entry in `friends`. Format 2 kept one, in the link."""
        entries = self.friends.split() or self.parsed_link().friends()
        return {entry: Result.parse(entry.partition(":")[0]) for entry in entries}

    @property
    def move_list(self) -> grammar.Moves:
        """Return the moves one by one."""
        return grammar.read(self.moves)

    def parsed_link(self) -> Link:
        """Return the link as a value."""
        return _parse_again(self.link)


class StoredList(NamedTuple):
    """A user's list. One that is not `listed` is there only because a game needs it."""

    id: str
    title: str
    size: int
    data: str
    listed: bool
    language: str = ""
    options: str = ""
    """How the teacher last chose to play it."""
    expires: int = 0
    """If it was deleted or replaced, the time from which it may be removed."""
    origin: str = ""
    """`RECEIVED`, `MADE` or `SET`. Format 2 did not say."""

    def check(self) -> None:
        """Raise ValueError if the name is wrong. The content is checked when it is unpacked."""
        if not re.fullmatch(r"[0-9a-f]{16}", self.id):
            raise ValueError("not the name of a list")
        if self.origin not in ("", RECEIVED, MADE, SET):
            raise ValueError("unknown origin")
        known_code(self.language or ENGLISH)


class Settings(NamedTuple):
    """How the page looks, sounds and speaks. An empty language is the browser's."""

    theme: str = THEMES[0]
    keyboard: str = KEYBOARDS[0]
    picture: str = PICTURES[0]
    feedback: str = FEEDBACKS[0]
    level: str = USUAL_LEVEL
    language: str = ""
    words: str = ""

    def check(self) -> None:
        """Raise ValueError for a choice that does not exist."""
        languages = ("", *BY_LANGUAGE)
        choices = (THEMES, KEYBOARDS, PICTURES, FEEDBACKS, LEVELS, languages, languages)
        if any(value not in allowed for value, allowed in zip(self, choices, strict=True)):
            raise ValueError("unknown setting")


class Bookmark(NamedTuple):
    """Points at a game: the one last played, or one whose secret this device has shown or set."""

    id: str

    def check(self) -> None:
        """Raise ValueError if this is not a game's name."""
        if not re.fullmatch(r"[0-9a-f]{16}", self.id):
            raise ValueError("not the name of a game")


class Record(Protocol):
    """A named tuple of plain values, which can check them."""

    _field_defaults: dict[str, Any]

    def _asdict(self) -> dict[str, Any]:
        """Return the values by name."""

    def check(self) -> None:
        """Raise ValueError for a value that cannot be used."""


R = TypeVar("R", bound=Record)


def encode(record: Record) -> dict[str, Any]:
    """Return a record as JSON data, without the fields that have their defaults."""
    usual = record._field_defaults
    fields = record._asdict().items()
    return {"v": VERSION, **{name: value for name, value in fields if value != usual.get(name)}}


def decode(kind: type[R], data: object) -> R:
    """Return the record in JSON data, or raise ValueError."""
    if not isinstance(data, dict) or type(data.get("v")) is not int or data["v"] < 1:
        raise ValueError("not a record")
    if data["v"] > VERSION:
        raise NewerRecordError
    data = kind._field_defaults | data  # Each later format only adds fields that have defaults.
    for name, field_type in kind.__annotations__.items():
        if type(data.get(name)) is not field_type:
            raise ValueError(f"“{name}” is missing or wrong")
    record = kind(*(data[name] for name in kind.__annotations__))
    record.check()
    return record
