"""The Teach door, and the controls that every page of the workspace may have."""

from functools import cache

from hangman.links.table import link_in
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.messages import Message
from hangman.shell.page import dom
from hangman.shell.page.browser import Element, window
from hangman.shell.templates import html
from hangman.storage.retirement import sweeping
from hangman.storage.saves import TRIAL
from hangman.teach import view, workspace
from hangman.teach.frames import sends_outside
from hangman.translation import tr

_PAGED_BY_SEARCH = ("lists-page", "homework-page")


@action("teach")
def enter(app: App, _: Element) -> None:
    """Go to the workspace."""
    if not sends_outside(app):
        workspace.go(app, view.LISTS)


@action("open-teach")
async def open_address(app: App, _: Element) -> None:
    """Show the place that the address names. On the way in, clear away what has expired."""
    if not workspace.here(app)[0]:
        return  # The address changed while this code loaded.
    if sends_outside(app, link_in(*app.device.address()), leaving=True):
        return
    if not app.page:
        _follow_other_tabs(app)
        app.voice.say(Message(""))
        for key in app.store.keys(TRIAL):
            app.store.delete(key)
        await dom.with_progress(sweeping(app.store, app.device.now()))
    await workspace.draw(app, is_new=True)


@action("redraw-teach")
async def redraw(app: App, _: Element) -> None:
    """Show what has been stored by another tab, or by an import."""
    if app.page:
        await workspace.draw(app)


@action("narrow")
async def narrow(app: App, field: Element) -> None:
    """Show only what a search or a filter asks for, from its first page."""
    workspace.wishes[field.name] = field.value
    for pager in _PAGED_BY_SEARCH:
        workspace.turn_to(app, pager, 0)
    await workspace.draw(app)


@action("lists-page")
@action("homework-page")
@action("list-words-page")
@action("words-page")
@action("pupils-page")
@action("markbook-page")
async def turn_page(app: App, button: Element) -> None:
    """Show another page of something long."""
    name = button.dataset.action
    workspace.turn_to(app, name, int(button.dataset.value))
    await workspace.draw(app)
    if name in _PAGED_BY_SEARCH:
        window.scrollTo(0, 0)


@action("undo-delete")
async def undo(app: App, _: Element) -> None:
    """Bring back what was deleted last."""
    if name := workspace.deleted.latest:
        workspace.deleted.undo(app.store)
        await workspace.draw(app, html(tr("“{title}” is back."), title=view.users_text(name)))


@action("clear-feedback")
def clear_feedback(app: App, button: Element) -> None:
    """Put the latest answer away."""
    button.previousElementSibling.textContent = ""


@cache
def _follow_other_tabs(app: App) -> None:
    """Keep up from now on. Each hand-in that is opened from a chat gets a tab of its own."""
    dom.listen(window, "storage", lambda _: app.perform("redraw-teach"))
