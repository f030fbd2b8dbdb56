"""Ready-made words for a teacher: the topics, and the Starter pack's themes."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from hangman.engine import seeds
from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.lists.entries import Entry
from hangman.shell.app import App
from hangman.teach.lists.material import dated, offer, packed
from hangman.translation import tr
from hangman.variants.starter import STARTER_FILE, THEMES, theme_list
from hangman.variants.topics import TOPICS, topic_name

USUAL_SIZE = 10
SIZES = (5, USUAL_SIZE, 20)
EVERY_WORD = 1000


class Source(NamedTuple):
    """A topic, or with the language that the pupils speak, a Starter theme."""

    name: str
    speaks: str = ""

    @classmethod
    def parse(cls, text: str) -> "Source | None":
        """Read what `str` wrote, if it names anything."""
        name, _, speaks = text.partition("-")
        exists = name in THEMES and speaks in BY_LANGUAGE if speaks else name in TOPICS
        return cls(name, speaks) if exists else None

    def __str__(self) -> str:
        """Write it for an address."""
        return "-".join(filter(None, self))

    @property
    def title(self) -> str:
        """Name it among both kinds."""
        if not self.speaks:
            return topic_name(self.name)
        return tr("First words: {theme}", theme=tr(THEMES[self.name]))

    async def entries(self, app: App, dictionary: Dictionary) -> Sequence[Entry]:
        """Return all its words. Raises `DownloadError`."""
        if self.speaks:
            pack = await app.device.text(STARTER_FILE)
            return theme_list(pack, self.name, dictionary.code, self.speaks)
        withdrawn = dictionary.word_list("", "").withdrawn
        topic = (e for e in await app.supplies.topics(dictionary) if e.topic == self.name)
        return [Entry(each.word, each.clue) for each in topic if each.word not in withdrawn]


async def deal(app: App, source: Source, dictionary: Dictionary, size: int) -> str:
    """Pick some words at random, and return the id of their list."""
    dealt = seeds.dealt(await source.entries(app, dictionary), app.device.fresh_seed())
    own = await packed(list(islice(dealt, size)), dictionary.code)
    offer(app, own, dated(app, source.title))
    return own.id


def dealt_today(app: App, source: Source, dictionary: Dictionary) -> str:
    """Return the id of a list that was kept from this source today, or ""."""
    wanted, lists = (dated(app, source.title), dictionary.code), app.library.listed()
    return next((each.id for each in lists if (each.title, each.language or ENGLISH) == wanted), "")
