"""The dialog with the console's transcript of a game in testing mode."""

from hangman.board.screen import BoardScreen
from hangman.play.transcript.view import transcribing
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.clipboard import copy_text
from hangman.shell.page.dom import by_id


@action("transcript")
async def show(app: App, _: Element) -> None:
    """Show the game so far, scrolled to its latest lines."""
    if board := app.showing(BoardScreen):
        box = by_id("transcript")
        box.value = await dom.with_progress(transcribing(board.state))
        dom.show_dialog("transcript")
        box.scrollTop = box.scrollHeight


@action("copy-transcript")
def copy(app: App, _: Element) -> None:
    """Copy all of it."""
    copy_text(app, by_id("transcript").value, by_id("transcript"))
