"""The word book, worked out from the saves each time that it is wanted."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from hangman.board.meanings import meaning_of
from hangman.links.errors import LinkError
from hangman.play.book.cards import Card, Meeting, meetings_in
from hangman.play.book.link import PracticeLink
from hangman.play.book.schedule import BookWord, binding, due_words
from hangman.shell.app import App
from hangman.shell.tasks import drive
from hangman.storage.records import Save
from hangman.variants.setup import SetupError

_replayed: dict[Save, list[Meeting]] = {}
"""What the saves held when they were last read, so that only new games are replayed."""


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
            found[save] = await drive(meetings_in(save, sources))
        await asyncio.sleep(0)
    _replayed.clear()
    _replayed.update(found)
    return await drive(binding(chain.from_iterable(found.values())))


def due_now(app: App, book: Iterable[BookWord]) -> dict[str, list[BookWord]]:
    """Return each language's round of practice, by the device's clock."""
    now = app.device.now()
    return due_words(book, now, now + app.device.minutes_to_midnight() * 60_000)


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
    """Return a round of the words that are due in a language, if there are any."""
    cards = await explained(app, due_now(app, await read_book(app)).get(language, ()))
    return PracticeLink.of(cards, language, app.device.fresh_seed()) if cards else None
