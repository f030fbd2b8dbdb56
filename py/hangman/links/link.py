"""A link as a value, and how it is written."""

from datetime import date
from enum import StrEnum, auto
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote, urlencode

from hangman.engine.setup import GAMES, Setup
from hangman.engine.shipped import LIST_ID
from hangman.links.result import Result

VERSION = 1
PICTURES = ("gallows", "snowman")
ORDERS = ("listed", "shuffled")
LONGEST_TITLE = 100
LONGEST_DATA = 16_000


class LinkError(ValueError):
    """A link that cannot be played. `title` names the kind of cause, the message the detail."""

    title = "This link is damaged"


class NewerLinkError(LinkError):
    """A link written by a later release."""

    title = "This link is from a newer version"


class MissingListError(LinkError):
    """A link that names a list which is neither in it nor on the device."""

    title = "This link needs its word list"


class Kind(StrEnum):
    """Where a game's word comes from. All but the first are also keys of the link."""

    SEEDED = auto()
    DAILY = auto()
    PUZZLE = auto()
    CHALLENGE = auto()
    CLASS = auto()


class Link(NamedTuple):
    """Everything that an address says about a game."""

    kind: Kind = Kind.SEEDED
    setup: Setup = Setup()
    testing: bool = False
    list_id: str = LIST_ID
    """The dictionary: the shipped list, or a user's own."""
    day: date | None = None
    secrets_id: str = ""
    """The list that a challenge or a class takes its words from."""
    order: str = "listed"
    clues: bool = True
    # The rest changes how a game is presented, not which game it is.
    picture: str = ""
    title: str = ""
    rival: Result | None = None
    data: str = ""
    """The user's list itself, packed, when it is short enough to travel."""

    @classmethod
    def for_day(cls, kind: Kind, day: date) -> "Link":
        """Return the link of a date's word or puzzle."""
        return cls(kind, Setup("hints" if kind is Kind.DAILY else "nemesis"), day=day)

    @property
    def own_list_id(self) -> str:
        """Return the user's list that this game needs, or "" if it needs none."""
        return self.secrets_id or ("" if self.list_id == LIST_ID else self.list_id)

    @property
    def game_id(self) -> str:
        """Return a name shared by all links to the same settled setup."""
        bare = self._replace(picture="", title="", rival=None, data="")
        return sha256(str(bare).encode()).hexdigest()[:16]

    def __str__(self) -> str:
        """Write the link. It opens with `v` and closes with `list`, so that a cut shows."""
        fields = {
            "v": VERSION,
            **self._settings(),
            "picture": self.picture,
            "title": self.title,
            "result": self.rival,
            "data": self.data,
            "list": self.list_id,
        }
        return urlencode(
            {key: str(value) for key, value in fields.items() if value}, quote_via=quote
        )

    def _settings(self) -> dict[str, object]:
        """Spell out the settings that apply to this kind of link."""
        if self.day:
            return {self.kind: self.day.isoformat()}
        setup = self.setup
        rules, opponent = GAMES[setup.game]
        misses = None if rules.guesses else setup.misses
        if self.kind is Kind.SEEDED:
            return {
                "game": setup.game,
                "length": setup.length,
                "misses": misses,
                "words": None if opponent.cheats else setup.pool,
                "seed": setup.seed,
                "mode": "test" if self.testing else "play",
                "secret": setup.secret,
            }
        settings: dict[str, object] = {self.kind: self.secrets_id, "game": setup.game}
        settings |= {"misses": misses, "seed": setup.seed}
        if self.kind is Kind.CLASS:
            settings |= {"order": self.order, "clues": "show" if self.clues else "hide"}
        return settings
