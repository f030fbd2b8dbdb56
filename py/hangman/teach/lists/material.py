"""Where a teacher's words come from, besides the editor: results and colleagues."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote, urlencode

from hangman.engine.languages import ENGLISH
from hangman.links.fields import LONGEST_DATA, LONGEST_TITLE, Fields, damaged, unwrapped
from hangman.links.packing import LINK_UNPACKED_BYTES, OwnList, packing, unpacking
from hangman.lists.entries import Entry, tidy
from hangman.shell.app import App
from hangman.shell.tasks import drive
from hangman.storage.records import StoredList
from hangman.storage.retirement import GRACE_MS
from hangman.teach.homework.assignment import class_settings
from hangman.teach.lists.options import Options
from hangman.teach.teams.link import ListTeamsLink
from hangman.translation import short_date, tr

_SENT_OPTIONS = ("game", "misses", "picture", "order", "clues")


class Copy(NamedTuple):
    """What became of a colleague's list."""

    stored: StoredList
    is_new: bool


async def packed(entries: Sequence[Entry], language: str) -> OwnList:
    """Make a list of entries in a language, spelt as the reader of lists would give them."""
    tidied = dict.fromkeys(Entry(tidy(word), tidy(clue)) for word, clue in entries)
    own = await drive(packing(list(tidied)))
    return replace(own, language="" if language == ENGLISH else language)


def offer(app: App, own: OwnList, title: str) -> None:
    """Store words to work with. They join the teacher's lists only when set or asked for."""
    app.library.keep_until(own, title[:LONGEST_TITLE], app.device.now() + GRACE_MS)


def dated(app: App, title: str) -> str:
    """Add the date to a title, which tells this week's words from next week's."""
    return f"{title}, {short_date(app.device.today())}"


def team_game(own: OwnList, stored: StoredList, seed: str) -> ListTeamsLink:
    """Return a new team game on a list, under its options."""
    chosen = Options.parse(stored.options)
    settings = class_settings(own, stored.title, chosen._replace(game="plain"))
    return ListTeamsLink(**settings, teams=chosen.teams, names=chosen.names).again(seed)


def for_a_colleague(own: OwnList, stored: StoredList) -> str:
    """Return the link that adds a list to another Teach. Teams are named after pupils, so stay."""
    chosen = Options.parse(stored.options).fields
    fields = {"v": "3", "teach": "copy", "title": stored.title, "lang": own.language}
    fields |= {name: chosen[name] for name in _SENT_OPTIONS}
    fields |= {"data": own.link_data, "list": own.id}
    return urlencode({key: value for key, value in fields.items() if value}, quote_via=quote)


async def copy_in(app: App, fragment: str) -> Copy:
    """Add a colleague's list, unless those words are listed. Raises `LinkError` or `SetupError`."""
    fields = Fields.read(unwrapped(fragment), {"title", "lang", "data", "list", *_SENT_OPTIONS})
    if not {"data", "list"} <= fields.keys():
        raise damaged(tr("It was cut short, perhaps by a chat app."))
    title = tidy(fields.text("title", LONGEST_TITLE))[:LONGEST_TITLE] or tr("My list")
    language = fields.language() if "lang" in fields else ENGLISH
    list_id, data = fields.own_list_id("list"), fields.text("data", LONGEST_DATA)
    own = await drive(unpacking(list_id, data, LINK_UNPACKED_BYTES))
    if is_new := not ((twin := app.library.get(list_id)) and twin.listed):
        own = replace(own, language="" if language == ENGLISH else language)
        app.library.keep(own, title, listed=True)
        app.library.change(list_id, options=str(Options.of(fields)))
    stored = app.library.get(list_id)
    assert stored
    return Copy(stored, is_new)
