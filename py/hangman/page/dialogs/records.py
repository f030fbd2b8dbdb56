"""The dialogs that read every save: My games, and Statistics."""

from collections.abc import Generator, Iterable

from hangman.page import device, dom, tasks
from hangman.page.actions import action
from hangman.page.app import App
from hangman.page.browser import Element
from hangman.page.dom import by_id
from hangman.storage.records import Save
from hangman.storage.statistics import tallying
from hangman.views.records import WORKING, saved_games, statistics


@action("my-games")
async def show_games(app: App, _: Element) -> None:
    """List the unfinished games, then the finished ones."""
    dom.fill(by_id("games"), WORKING)
    dom.show_dialog("games")
    dom.fill(by_id("games"), saved_games(await tasks.drive(_gathering(app.saves)), 0))


@action("games-page")
async def turn_page(app: App, button: Element) -> None:
    """Show another page of games."""
    saves = await tasks.drive(_gathering(app.saves))
    dom.fill(by_id("games"), saved_games(saves, int(button.dataset.value)))


@action("resume")
def resume(app: App, button: Element) -> None:
    """Open a saved game."""
    app.go(button.dataset.value)


@action("statistics")
async def show_statistics(app: App, _: Element) -> None:
    """Show the record of each game."""
    dom.fill(by_id("statistics"), WORKING)
    dom.show_dialog("statistics")
    records = await tasks.drive(tallying(app.saves, device.today()))
    dom.fill(by_id("statistics"), statistics(records))


def _gathering(saves: Iterable[Save]) -> Generator[None, None, list[Save]]:
    """Read the saves, pausing after each."""
    found = []
    for save in saves:
        found.append(save)
        yield
    return found
