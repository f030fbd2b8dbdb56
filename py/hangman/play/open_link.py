"""The Open a link dialog. An installed app has no address bar, and links open outside it."""

import re

from hangman.links.table import link_in
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.translation import tr


@action("open-link")
def show(app: App, _: Element) -> None:
    """Ask for the link."""
    dom.by_id("open-link-form").reset()
    dom.show_dialog("open-link")


@action("follow-link")
def follow(app: App, button: Element) -> None:
    """Open the game that a pasted link names. Whatever site it names, this one plays it."""
    if fragment := link_among(dom.field(button.form, "link").value):
        app.go(fragment)
    else:
        dom.feedback(tr("That is not a link to a game. Copy the whole link, and paste it here."))


def link_among(pasted: str) -> str:
    """Return the link in some pasted text, or "". Some apps turn its # into %23."""
    # The page writes `list` last, so any words after that are the sender's.
    text = re.sub(r"(\blist=\w+\W?)\s+[^&\s].*", r"\1", pasted).strip()
    before, _, after = text.partition("#")
    start, _, rest = before.partition("%23")
    if link_in(after, start.partition("?")[2]):  # Then any %23 is a # in one of its values.
        return link_in(after, before.partition("?")[2])
    return link_in(rest, "")
