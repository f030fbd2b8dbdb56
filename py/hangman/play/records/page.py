"""The dialogs that list saves: My games and Statistics."""

from hangman.play.records.statistics import tallying
from hangman.play.records.view import saved_games, statistics, working
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.storage.records import Save
from hangman.storage.retirement import opening_ones


@action("my-games")
async def show_games(app: App, _: Element) -> None:
    """List the unfinished games, then the finished ones."""
    dom.fill(by_id("games"), working())
    dom.show_dialog("games")
    dom.fill(by_id("games"), saved_games(await _saves(app), 0))


@action("games-page")
async def turn_page(app: App, button: Element) -> None:
    """Show another page of games."""
    saves = await _saves(app)
    dom.fill(by_id("games"), saved_games(saves, int(button.dataset.value)))
    dom.scroll_to_start(by_id("games"))


@action("resume")
def resume(app: App, button: Element) -> None:
    """Open a saved game."""
    app.go(button.dataset.value)


@action("statistics")
async def show_statistics(app: App, _: Element) -> None:
    """Show the record of each game."""
    dom.fill(by_id("statistics"), working())
    dom.show_dialog("statistics")
    records = await dom.with_progress(tallying(app.saves, app.device.today()))
    dom.fill(by_id("statistics"), statistics(records))


async def _saves(app: App) -> list[Save]:
    """Read the saves that can be opened."""
    return await dom.with_progress(opening_ones(app.store, app.device.now()))
