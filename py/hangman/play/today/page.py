"""The Today dialog."""

import asyncio
from contextlib import suppress

from hangman.links.modes.today import TodayLink
from hangman.play.book.reading import read_book
from hangman.play.book.schedule import BookWord
from hangman.play.book.view import ways_in
from hangman.play.share import page as share
from hangman.play.today import view
from hangman.play.today.standing import Today, looking_up
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.ports import DownloadError
from hangman.shell.tasks import drive
from hangman.shell.templates import Html
from hangman.translation import tr

REFRESH_SECONDS = 10


@action("today")
async def show(app: App, _: Element) -> None:
    """Show the dialog, and keep it true while it is open: it may be left so past midnight."""
    book: list[BookWord] = []
    read_on = None
    dom.fill(by_id("today"), shown := await _drawn(app, book))
    dom.show_dialog("today")
    while by_id("today-dialog").open:
        if read_on != app.device.today():
            with suppress(DownloadError):  # The day's games need no word book.
                read_on, book = app.device.today(), await read_book(app)
        if (latest := await _drawn(app, book)) != shown:
            dom.fill(by_id("today"), shown := latest)
        await asyncio.sleep(REFRESH_SECONDS)


@action("share-today")
async def share_today(app: App, _: Element) -> None:
    """Offer the day's result, with a link to its word: a friend can begin that at once."""
    state, word = await _look_up(app), TodayLink(day=app.device.today(), list_id=app.dictionary.id)
    share.show_text(app, str(word), tr("Today"), view.share_text(state))


async def _drawn(app: App, book: list[BookWord]) -> Html:
    """Draw the dialog as of now."""
    return view.today(await _look_up(app), ways_in(book))


async def _look_up(app: App) -> Today:
    """Read the clock and the saves."""
    day, minutes = app.device.today(), app.device.minutes_to_midnight()
    return await drive(looking_up(app.saves, day, app.dictionary.id, minutes))
