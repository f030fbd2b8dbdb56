"""The ways into the games. Like the board's own actions, they work from the first moment."""

from collections.abc import Coroutine
from contextlib import suppress
from functools import cache, partial

from hangman.links.modes.duel import DuelLink
from hangman.links.modes.seeded import SeededLink
from hangman.links.modes.today import TodayLink
from hangman.play.puzzle.link import PuzzleLink
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.ports import DownloadError
from hangman.variants.setup import Setup


def _show(name: str, app: App, _: Element) -> None:
    """Show a dialog that needs no filling in."""
    dom.show_dialog(name)


for _name in ("lab", "help", "cheaters", "giving-up"):
    action(_name)(partial(_show, _name))


@action("play")
def show_games(app: App, _: Element) -> Coroutine[None, None, None] | None:
    """Show the games at once. For someone who has played, a sign of due words may follow."""
    by_id("due-sign").textContent = ""
    dom.show_dialog("play")
    return _add_due_sign(app) if app.saves.latest_link() else None


async def _add_due_sign(app: App) -> None:
    """Read the word book, whose code is in the late download. The door works without it."""
    _stop_on_closing(app)
    with suppress(DownloadError):
        await app.device.load("hangman.play.book.sign")
        from hangman.play.book.sign import due_sign

        by_id("due-sign").textContent = await due_sign(app)


@cache
def _stop_on_closing(app: App) -> None:
    """Leave all of the processor to the game that is chosen."""
    dialog = by_id("play-dialog")
    dom.listen(dialog, "close", lambda _: None if dialog.open else app.tasks.cancel("play"))


@action("daily")
def play_daily(app: App, _: Element) -> None:
    """Open today's word."""
    app.go(TodayLink(day=app.device.today(), list_id=app.dictionary.id))


@action("puzzle")
def play_puzzle(app: App, _: Element) -> None:
    """Open today's puzzle."""
    app.go(PuzzleLink(day=app.device.today(), list_id=app.dictionary.id))


@action("start-duel")
def play_cheater(app: App, button: Element) -> None:
    """Take on the chosen cheater at the button's level."""
    cheater, seed = dom.form_values(by_id("cheaters-form"))["cheater"], app.device.fresh_seed()
    app.go(DuelLink(cheater=cheater, level=button.value, seed=seed, list_id=app.dictionary.id))


@action("start-course-game")
def play_course_game(app: App, button: Element) -> None:
    """Start one of the courses' games with its usual settings."""
    setup = Setup(button.dataset.value, app.device.fresh_seed())
    app.go(SeededLink(setup=setup, list_id=app.dictionary.id))
