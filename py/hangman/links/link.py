"""What every mode answers. Other code asks a link these things, and never which mode it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from hashlib import sha256
from typing import ClassVar, NamedTuple, Self
from urllib.parse import quote, urlencode

from hangman.engine.game import Game
from hangman.engine.languages import ENGLISH, NAMES
from hangman.engine.moves import Moves
from hangman.engine.shipped import DEFAULT_DICTIONARY, DICTIONARIES, Dictionary
from hangman.engine.wordlist import WordList
from hangman.links.fields import Fields
from hangman.links.packing import OwnList
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.translation import spoken_in, tr
from hangman.variants.setup import Setup
from hangman.variants.topics import TopicEntry

PICTURES = ("gallows", "snowman")
NO_LIST = "none"
"""What `list` says when a language has no dictionary."""

# This set is closed. Any mode that is added writes format 3, and so never passes for one of these.
_FORMAT_2_MODES = frozenset(
    {"seeded", "daily", "puzzle", "challenge", "class", "topic", "today", "duel", "guesser"}
)
# Values that those modes have gained since. A copy that lacks them must ask to be updated.
_FORMAT_3_SETTINGS = {"game": "spell", "topic": "tricky", "vocabulary": "wide1"}


class Sources(NamedTuple):
    """The words that a link's boards are made from."""

    words: WordList
    own: OwnList | None = None
    topics: tuple[TopicEntry, ...] = ()
    pack: str = ""

    def without_dictionary(self) -> "Sources":
        """Leave out the dictionary, which only hints need and which makes each guess slower."""
        return self._replace(words=WordList((), language=self.words.language))


class Opening(NamedTuple):
    """A board before its first move, and what is shown with it."""

    game: Game
    clue: str = ""
    shows_clue: bool = True
    """Whether the clue is there from the start. Otherwise it comes as help, or at the end."""
    topic: str = ""
    emoji: str = ""
    shows_emoji: bool = False
    with_article: str = ""

    @property
    def headword(self) -> str:
        """Return the word as it is learnt: with its article, if that is known."""
        return self.with_article or self.game.secret


@dataclass(frozen=True, kw_only=True)
class Link(ABC):
    """Everything that an address says about a game. A subclass is a mode."""

    key: ClassVar[str]
    """The key whose presence makes a link one of this mode."""
    other_keys: ClassVar[frozenset[str]] = frozenset()
    """The settings that it takes, besides those of every link."""
    shelf: ClassVar[str] = "game:"
    """What the keys of its saves begin with. Only this shelf is in My games."""
    is_from_format_1: ClassVar[bool] = False
    allows_testing: ClassVar[bool] = False
    allows_own_dictionary: ClassVar[bool] = False
    has_chosen_secret: ClassVar[bool] = False
    """Whether a person chose the word, so that the dictionary may not know it."""
    needs_dictionary: ClassVar[bool] = True
    plays_topics: ClassVar[bool] = False
    """Whether its words are the topics', which need no dictionary."""
    earns_stars: ClassVar[bool] = False
    consults_topics: ClassVar[bool] = False
    """Whether it has words of its own, but may take a clue or a picture from the topics."""

    list_id: str = DEFAULT_DICTIONARY.id
    """The dictionary: a shipped one, or a user's own list."""
    lang: str = ""
    """The code of the language of a user's list, or "" for English."""
    testing: bool = False
    # The rest changes how a game is presented, not which game it is.
    picture: str = ""
    title: str = ""
    rival: Result | None = None
    sender: str = ""
    """Tells whose result that is, so that a player does not take their own for a friend's."""
    data: str = ""
    """The user's list itself, packed, when it is short enough to travel."""

    # How it is read and written.

    @classmethod
    @abstractmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read this mode's own settings. Raises `LinkError` or `SetupError`."""

    def with_language(self, fields: Fields) -> Self:
        """Apply the link's `lang`. A shipped dictionary has its own, so it is then ignored."""
        code = fields.language() if self.own_list_id else ENGLISH
        return replace(self, lang="" if code == ENGLISH else code)

    @abstractmethod
    def settings(self) -> dict[str, object]:
        """Spell out this mode's own settings. Those with no value are not written."""

    def __str__(self) -> str:
        """Write the link. It opens with `v` and closes with `list`, so that a cut shows."""
        return self._written(self.format(self.settings()))

    @classmethod
    def format(cls, settings: Mapping[str, object]) -> int:
        """Return the `v` of a link. A copy of the game that lacks the mode must refuse it."""
        is_newer = any(settings.get(key) == value for key, value in _FORMAT_3_SETTINGS.items())
        return 2 if cls.key in _FORMAT_2_MODES and not is_newer else 3

    def _written(self, version: int) -> str:
        """Write the link under a format's number."""
        fields = {
            "v": version,
            "lang": self.lang,
            **self.settings(),
            "picture": self.picture,
            "title": self.title,
            "result": self.rival,
            "by": self.rival and self.sender,
            "data": self.data,
            "list": self._written_list(),
        }
        written = {key: str(value) for key, value in fields.items() if value}
        return urlencode(written, quote_via=quote)

    def _written_list(self) -> str:
        """Name the dictionary."""
        if self.dictionary:
            return self.dictionary.id
        return NO_LIST if self.has_chosen_secret else self.list_id

    def friends(self) -> list[str]:
        """Return the result that it carries, if any, as a save keeps it."""
        return [f"{self.rival}:{quote(self.sender)}"] if self.rival else []

    def bare(self) -> Self:
        """Return it without all that does not change which game it is."""
        return replace(self, picture="", title="", rival=None, data="")

    @cached_property
    def game_id(self) -> str:
        """Return a name shared by all links to the same settled setup. Saves are found by it."""
        first_format = 1 if self.is_from_format_1 and not self.lang else self.format({})
        return sha256(self.bare()._written(first_format).encode()).hexdigest()[:16]

    # What its boards are.

    @property
    def dictionary(self) -> Dictionary | None:
        """Return the shipped dictionary that it plays on, if it has one."""
        return DICTIONARIES.get(self.list_id)

    @property
    def language_code(self) -> str:
        """Return the BCP 47 code of its words."""
        return self.lang or (self.dictionary.code if self.dictionary else ENGLISH)

    @property
    def own_list_id(self) -> str:
        """Return the user's list that it needs, or "" if it needs none."""
        return "" if self.dictionary else self.list_id

    @property
    def pack(self) -> str:
        """Name a further file of the site that it reads, whose text comes in `Sources.pack`."""
        return ""

    @property
    def topics_file(self) -> str:
        """Return the file of its topics, or "" for the dictionary's usual one."""
        return ""

    def settled(self, sources: Sources) -> Self:
        """Check it against its words, and fill in the defaults. Raises `SetupError`."""
        return self

    @abstractmethod
    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Make the board that the marks among `moves` lead to; with none, the first."""

    # Whether it counts.

    @property
    @abstractmethod
    def record(self) -> str:
        """Return the heading of the statistics that it counts under, or "" if it never counts."""

    @property
    def teaches_words(self) -> bool:
        """Tell whether its words go in the word book. A cheater's do not: it never had one."""
        return self.earns_stars or self.has_chosen_secret

    @property
    def streak_day(self) -> date | None:
        """Return the date that it belongs to, if its streak is a run of days."""
        return None

    @property
    def secret_id(self) -> str:
        """Return a name shared by all links with this secret, since seeing one spoils them all."""
        return replace(self, testing=False).game_id

    # How it is named.

    @abstractmethod
    def record_name(self) -> str:
        """Name the kind of game."""

    def name(self) -> str:
        """Name this game, without giving anything away."""
        testing = tr("testing") if self.testing else ""
        return " · ".join(filter(None, (*self.name_parts(), self.foreign_language(), testing)))

    def foreign_language(self) -> str:
        """Name the words' language, if it is not the page's."""
        return NAMES.get(self.language_code, "") if self.language_code != spoken_in() else ""

    def name_parts(self) -> tuple[str, ...]:
        """Return what tells this game from others."""
        return self.record_name(), self.title

    def greeting(self) -> str:
        """Return the first words on a new board, or "" for the usual ones."""
        return ""

    def invitation(self) -> str:
        """Say what whoever opens the link will get."""
        return tr("This link opens the same game on any device.")

    def progress(self, moves: Moves, *, is_done: bool) -> str:
        """Say how far a saved game has got, or return "" if its result or its moves say that."""
        return ""

    def notice(self) -> str:
        """Return what to say about a setting of the link that has no effect, if there is one."""
        return ""

    # What comes next.

    def following(self, sources: Sources, fresh_seed: str) -> "Link | None":
        """Return the game after this one, or None if the player must choose."""
        return None

    def rest_of_round(self) -> "Link | None":
        """Return the game that is waiting once this one is over, if they belong together."""
        return None

    def form_setup(self, sources: Sources) -> Setup | None:
        """Return the settings that the New game form starts from, or None for its defaults."""
        return None
