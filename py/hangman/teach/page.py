"""The Teach dialog: the ways in, and the teacher's lists."""

from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.templates import html
from hangman.storage.library import LIST
from hangman.storage.records import Save, StoredList
from hangman.storage.retirement import deleting, sweeping
from hangman.storage.saves import MATCH
from hangman.teach import view
from hangman.teach.frames import sends_outside
from hangman.translation import tr

# Kept for the life of the tab, so that closing the dialog does not lose the chance to undo.
_deleted: list[StoredList] = []


@action("teach")
async def show(app: App, _: Element) -> None:
    """Show the dialog."""
    if not sends_outside(app):
        await dom.with_progress(sweeping(app.store, app.device.now()))
        _draw(app)


@action("delete-list")
async def delete(app: App, button: Element) -> None:
    """Delete a list at once, and offer to undo that."""
    if (stored := app.library.get(button.dataset.value)) and stored.listed:
        _deleted.append(stored)
        await dom.with_progress(deleting(app.store, stored.id, app.device.now()))
        _draw(app)
        dom.feedback(html(tr("“{title}” is deleted."), title=view.users_text(stored.title)))


@action("restore-list")
def restore(app: App, _: Element) -> None:
    """Bring back the list that was deleted last."""
    if _deleted:
        stored = _deleted.pop()
        app.store.write(LIST + stored.id, stored)
        _draw(app)
        dom.feedback(html(tr("“{title}” is back."), title=view.users_text(stored.title)))


def _draw(app: App) -> None:
    """Show the lists as they are now, and the latest team game if it can go on."""
    latest = max(app.store.read_all(Save, MATCH), key=lambda save: save.played, default=None)
    list_id = latest.parsed_link().own_list_id if latest else ""
    can_go_on = latest and not latest.done and (not list_id or app.library.get(list_id))
    deleted = _deleted[-1].title if _deleted else ""
    body = view.door(app.library.listed(), latest if can_go_on else None, deleted)
    dom.show_dialog("teach", body)
