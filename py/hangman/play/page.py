"""The ways into the games. Like the board's own actions, they work from the first moment."""

from functools import partial

from hangman.links.modes.duel import DuelLink
from hangman.links.modes.seeded import SeededLink
from hangman.links.modes.today import TodayLink
from hangman.play.puzzle.link import PuzzleLink
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.variants.setup import Setup


def _show(name: str, app: App, _: Element) -> None:
    """Show a dialog that needs no filling in."""
    dom.show_dialog(name)


for _name in ("play", "lab", "help", "cheaters", "giving-up"):
    action(_name)(partial(_show, _name))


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
