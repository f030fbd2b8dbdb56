"""What a teacher has picked to work with: one of their lists, or some words of a topic."""

from dataclasses import dataclass, replace
from typing import Protocol

from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import Dictionary
from hangman.links.fields import LONGEST_TITLE
from hangman.links.link import Link
from hangman.links.packing import OwnList, packing
from hangman.lists.entries import Entry, tidy
from hangman.shell.app import App
from hangman.shell.tasks import drive
from hangman.storage.records import SET
from hangman.teach.homework.link import ClassLink
from hangman.teach.lists.options import Options
from hangman.teach.teams.link import ListTeamsLink, TeamsLink, TopicTeamsLink
from hangman.translation import short_date
from hangman.variants.topics import topic_name


class Material(Protocol):
    """Words under a title."""

    @property
    def title(self) -> str:
        """Return what the class sees it called."""

    def homework_title(self, app: App) -> str:
        """Return what homework on it is called, and kept under."""

    async def words(self, app: App, chosen: Options) -> OwnList | None:
        """Return the words as a list, or None if they cannot be read."""

    async def team_game(self, app: App, chosen: Options) -> TeamsLink | None:
        """Return a new team game on the words, or None if they cannot be read."""


@dataclass(frozen=True)
class StoredMaterial:
    """A list on this device."""

    title: str
    list_id: str

    def homework_title(self, app: App) -> str:
        """Use the list's own title."""
        return self.title

    async def words(self, app: App, chosen: Options) -> OwnList | None:
        """Unpack the list."""
        return await drive(app.library.opening(self.list_id))

    async def team_game(self, app: App, chosen: Options) -> TeamsLink | None:
        """Play the whole list."""
        if not (own := await self.words(app, chosen)):
            return None
        settings = vars(homework_link(own, self.title, chosen))
        link = ListTeamsLink(**settings, teams=chosen.teams, names=chosen.names)
        return link.again(app.device.fresh_seed())


@dataclass(frozen=True)
class TopicMaterial:
    """A topic. The seed gives its team game, homework and worksheet the same words."""

    topic: str
    dictionary: Dictionary
    seed: str

    @property
    def title(self) -> str:
        """Name the topic."""
        return topic_name(self.topic)

    async def words(self, app: App, chosen: Options) -> OwnList:
        """Pack the words of the team game, unless such homework has been set today."""
        link = await self.team_game(app, chosen)
        sources = await app.supplies.sources(link, lambda _: None)
        cards = (link.card(sources, place) for place in range(link.size(sources)))
        entries = list(dict.fromkeys(Entry(card.game.secret, card.clue) for card in cards))
        own = await packed(entries, self.dictionary.code)
        wanted = (self.homework_title(app), own.language, len(own.entries))
        twins = (e.id for e in app.library.listed() if (e.title, e.language, e.size) == wanted)
        return await drive(app.library.opening(next(twins, ""))) or own

    def homework_title(self, app: App) -> str:
        """Add the date, which tells this week's words from next week's."""
        return f"{self.title}, {short_date(app.device.today())}"

    async def team_game(self, app: App, chosen: Options) -> TeamsLink:
        """Play as many words as were chosen."""
        return TopicTeamsLink(
            topic=self.topic,
            seed=self.seed,
            list_id=self.dictionary.id,
            rounds=chosen.rounds,
            misses=chosen.setup.misses or chosen.misses,
            clues=chosen.clues,
            picture=chosen.picture,
            teams=chosen.teams,
            names=chosen.names,
        )


def homework_link(own: OwnList, title: str, chosen: Options) -> Link:
    """Return the link that each pupil plays alone."""
    return ClassLink(
        setup=chosen.setup,
        secrets_id=own.id,
        order=chosen.order,
        clues=chosen.clues,
        picture=chosen.picture,
        title=title,
        lang=own.language,
        data=own.link_data,
    )


def set_homework(app: App, own: OwnList, title: str, chosen: Options) -> bool:
    """Keep a list and its options, for its link and its hand-ins; tell whether they are stored."""
    add_list(app, own, title)
    return app.library.change(own.id, options=str(chosen), origin=SET)


async def packed(entries: list[Entry], language: str) -> OwnList:
    """Make a list of entries in a language, spelt as the reader of lists would give them."""
    own = await drive(packing([Entry(tidy(word), tidy(clue)) for word, clue in entries]))
    return replace(own, language="" if language == ENGLISH else language)


def add_list(app: App, own: OwnList, title: str) -> bool:
    """Put a list among the teacher's, unless those very words are there; tell if it is stored."""
    twin = app.library.get(own.id)
    return bool(twin and twin.listed) or app.library.keep(own, title[:LONGEST_TITLE], listed=True)
