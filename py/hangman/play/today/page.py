"""The Today dialog."""

import asyncio

from hangman.links.modes.today import TodayLink
from hangman.play.share import page as share
from hangman.play.today import view
from hangman.play.today.standing import Today, looking_up
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import drive
from hangman.translation import tr

REFRESH_SECONDS = 10


@action("today")
async def show(app: App, _: Element) -> None:
    """Show the dialog, and keep it true while it is open: it may be left so past midnight."""
    dom.fill(by_id("today"), shown := view.today(await _look_up(app)))
    dom.show_dialog("today")
    while by_id("today-dialog").open:
        await asyncio.sleep(REFRESH_SECONDS)
        if (latest := view.today(await _look_up(app))) != shown:
            dom.fill(by_id("today"), shown := latest)


@action("share-today")
async def share_today(app: App, _: Element) -> None:
    """Offer the day's result, with a link to its word: a friend can begin that at once."""
    state, word = await _look_up(app), TodayLink(day=app.device.today(), list_id=app.dictionary.id)
    share.show_text(app, str(word), tr("Today"), view.share_text(state))


async def _look_up(app: App) -> Today:
    """Read the clock and the saves."""
    day, minutes = app.device.today(), app.device.minutes_to_midnight()
    return await drive(looking_up(app.saves, day, app.dictionary.id, minutes))
