"""The link of a team game, on a class list or a topic."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from hangman.engine import seeds
from hangman.engine.moves import Moves
from hangman.links.fields import Fields
from hangman.links.link import Link, Opening, Sources
from hangman.links.modes.topic import TopicLink
from hangman.lists.entries import tidy
from hangman.steps import finish
from hangman.teach.homework.link import ClassLink
from hangman.translation import tr
from hangman.variants.setup import SetupError, allowance_for
from hangman.variants.topics import ANY, LEVELS, topic_name

TEAM_COUNTS = range(1, 5)
LONGEST_TEAM_NAME = 20
TOPIC_ROUNDS = 10

_KEYS = frozenset({"teams", "names", "seed", "misses", "clues"})


@dataclass(frozen=True, kw_only=True)
class TeamsLink(Link):
    """The teams, whatever the words are. One team is the whole class."""

    shelf = "match:"
    is_from_format_1 = False

    teams: int = 2
    names: tuple[str, ...] = ()
    """The names that the teacher gave. A team with none has its colour's."""

    def with_teams(self, fields: Fields) -> Self:
        """Read the number of teams and their names."""
        teams = int(fields.one_of("teams", [str(count) for count in TEAM_COUNTS]))
        names = fields.text("names", TEAM_COUNTS[-1] * (LONGEST_TEAM_NAME + 1)).split("|")
        return replace(self, teams=teams, names=tuple(map(team_name, names[:teams])))

    def team_settings(self) -> dict[str, object]:
        """Write the number of teams and their names."""
        return {"teams": self.teams, "names": "|".join(self.names[: self.teams]).rstrip("|")}

    def bare(self) -> Self:
        """Leave out the names too."""
        return replace(super().bare(), names=())

    def progress(self, moves: Moves, *, is_done: bool) -> str:
        """Leave it to the number of moves."""
        return ""

    def invitation(self) -> str:
        """Say what the link opens."""
        return tr("This link opens the team game on any device.")

    @abstractmethod
    def size(self, sources: Sources) -> int:
        """Return how many words are played."""

    @abstractmethod
    def card(self, sources: Sources, place: int) -> Opening:
        """Return the board of a word, counting from 0."""

    @abstractmethod
    def again(self, fresh_seed: str) -> Self:
        """Return a new game for the same teams."""


@dataclass(frozen=True, kw_only=True)
class ListTeamsLink(TeamsLink, ClassLink):
    """Every word of a user's list, always under the plain rules."""

    other_keys = ClassLink.other_keys - {"due"} | _KEYS
    consults_topics = True

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read a class list's settings, and the teams."""
        return super().read(fields, fresh_seed).with_teams(fields)

    def settings(self) -> dict[str, object]:
        """Add the teams."""
        return super().settings() | self.team_settings()

    def size(self, sources: Sources) -> int:
        """Play the whole list."""
        assert sources.own
        return len(sources.own.entries)

    def card(self, sources: Sources, place: int) -> Opening:
        """Take the list's word, and its picture if it came from a topic."""
        assert sources.own
        entries = sources.own.entries
        order = seeds.dealt(entries, self.setup.seed) if self.order == "shuffled" else entries
        entry = next(islice(order, place, None))
        plain = replace(self, setup=self.setup._replace(game="plain"))
        game = plain.game_on(entry, sources.without_dictionary())
        pictures = (e.picture for e in sources.topics if (e.word, e.clue) == entry)
        return Opening(game, entry.clue, shows_clue=self.clues, emoji=next(pictures, ""))

    def again(self, fresh_seed: str) -> Self:
        """Change the seed."""
        return replace(self, setup=self.setup._replace(seed=fresh_seed))


@dataclass(frozen=True, kw_only=True)
class TopicTeamsLink(TeamsLink, TopicLink):
    """Some words of a topic. The level gives the misses and clues that the link does not."""

    other_keys = _KEYS | {"level", "rounds"}
    allows_testing = False

    rounds: int = TOPIC_ROUNDS
    misses: int = 0
    clues: bool = True

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read a topic's settings, the teams, and the number of words."""
        link = super().read(fields, fresh_seed).with_teams(fields)
        level, rounds, misses = LEVELS[link.level], fields.number("rounds"), fields.number("misses")
        if rounds is not None and rounds < 1:
            raise SetupError(tr("A team game needs at least 1 word, not {n}.", n=rounds))
        choices = ("show", "hide") if level.shows_clue else ("hide", "show")
        return replace(
            link,
            rounds=rounds or TOPIC_ROUNDS,
            misses=allowance_for("plain", level.misses if misses is None else misses),
            clues=fields.one_of("clues", choices) == "show",
        )

    def settings(self) -> dict[str, object]:
        """Add the teams, and the choices that replace the level's."""
        clues = "show" if self.clues else "hide"
        chosen = {"rounds": self.rounds, "misses": self.misses, "clues": clues}
        return super().settings() | chosen | self.team_settings()

    def name_parts(self) -> tuple[str, ...]:
        """Name the topic."""
        return (topic_name(self.topic),)

    def size(self, sources: Sources) -> int:
        """Play no word twice."""
        return min(self.rounds, sum(self.topic in (ANY, each.topic) for each in sources.topics))

    def card(self, sources: Sources, place: int) -> Opening:
        """Take the word that a player alone would get."""
        card = finish(replace(self, word=place + 1).opening(sources, ()))
        game = replace(card.game, allowance=self.misses, guesses_left=self.misses, helps=())
        return card._replace(game=game, shows_clue=self.clues)

    def again(self, fresh_seed: str) -> Self:
        """Change the seed."""
        return replace(self, seed=fresh_seed)


def team_name(text: str) -> str:
    """Make typed text fit for a link and a scoreboard."""
    return tidy(text).replace("|", "/")[:LONGEST_TEAM_NAME]
