"""The word book, worked out from the saves each time that it is wanted."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from hangman.board.meanings import meaning_of
from hangman.links.errors import LinkError
from hangman.play.book.cards import Card, Meeting, meetings_in
from hangman.play.book.link import MOST_AT_ONCE, PracticeLink
from hangman.play.book.schedule import BookWord, binding
from hangman.shell.app import App
from hangman.shell.tasks import drive
from hangman.storage.records import Save
from hangman.variants.setup import SetupError

_MINUTE = 60_000
_replayed: dict[Save, list[Meeting]] = {}
"""What the saves hold, so that each is replayed once, even if a reading is cut short."""


async def read_book(app: App) -> list[BookWord]:
    """Return the words met, the latest first. A list that has been removed takes its own away."""
    found: dict[Save, list[Meeting]] = {}
    for save in await drive(app.saves.mentioning("")):
        link = save.parsed_link()
        if not (save.moves and link.teaches_words) or link.testing:
            continue
        if save in _replayed and (not link.own_list_id or app.library.get(link.own_list_id)):
            found[save] = _replayed[save]
            continue
        with suppress(LinkError, SetupError):
            sources = await app.supplies.sources(link, lambda _: None)
            found[save] = _replayed[save] = await drive(meetings_in(save, sources))
        await asyncio.sleep(0)
    _replayed.clear()
    _replayed.update(found)
    midnight = (app.device.now() // _MINUTE + app.device.minutes_to_midnight()) * _MINUTE
    return await drive(binding(chain.from_iterable(found.values()), midnight))


async def explained(app: App, words: Iterable[BookWord]) -> list[Card]:
    """Return the words' cards, looking up the meaning of any that has no clue or translation."""
    cards = []
    for language, card, *_ in words:
        if not card.meaning:
            card = card._replace(meaning=await meaning_of(app, card.word, language))
            await asyncio.sleep(0)
        cards.append(card)
    return cards


async def practice_link(app: App, language: str) -> PracticeLink | None:
    """Return a round of a language's due words, or else of any: those unseen for the longest."""
    words = [word for word in reversed(await read_book(app)) if word.language == language]
    words = [word for word in words if word.is_due] or words
    cards = await explained(app, words[:MOST_AT_ONCE])
    return PracticeLink.of(cards, language, app.device.fresh_seed()) if cards else None
