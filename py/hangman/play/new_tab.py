"""The way to a new tab where the browser refuses to open one: its address, to copy."""

from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.clipboard import copy_text


@action("show-address")
def show(app: App, link: Element) -> None:
    """Show where a link leads."""
    dom.by_id("new-tab-address").value = link.href
    dom.show_dialog("new-tab")


@action("copy-address")
def copy(app: App, _: Element) -> None:
    """Copy the address."""
    box = dom.by_id("new-tab-address")
    copy_text(app, box.value, box)
