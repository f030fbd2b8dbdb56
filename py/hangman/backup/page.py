"""The Export and import dialog."""

from hangman.backup.exchange import (
    MAX_EXPORT_BYTES,
    BackupError,
    NewerBackupError,
    exporting,
    importing,
    put_back,
)
from hangman.backup.view import import_report
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom, files
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.storage.records import Save
from hangman.teach.downloads import download
from hangman.translation import tr

_replaced: dict[str, Save] = {}


@action("backup")
def show(app: App, _: Element) -> None:
    """Show the dialog."""
    _offer_undo({})  # Once play has gone on, the old saves would wipe newer moves.
    dom.show_dialog("backup")


@action("export")
async def export(app: App, _: Element) -> None:
    """Save everything on the device as one file."""
    text = await dom.with_progress(exporting(app.store))
    download(f"hangman-{app.device.today()}.json", text)


@action("import")
async def import_chosen(app: App, chooser: Element) -> None:
    """Merge the chosen file."""
    if (file := files.take(chooser)) is not None:
        await import_file(app, file)


@action("import-file")
async def import_file(app: App, file: Element) -> None:
    """Merge an export into what the device has."""
    with dom.explaining(BackupError, OSError):
        content = await files.read(file, MAX_EXPORT_BYTES)
        try:
            imported = await dom.with_progress(importing(app.store, content))
        except NewerBackupError:
            by_id("backup-update").hidden = False
            raise
        dom.feedback(import_report(imported))
        _offer_undo(imported.replaced | _replaced)
        app.redraw()
        app.catch_up()
        if app.page:
            app.perform("redraw-teach")
        elif imported.added["lists"] and not app.screen:
            app.follow_address()  # Its list may have been what the link lacked.


@action("undo-import")
def undo_import(app: App, _: Element) -> None:
    """Bring back the games that were replaced. What was added stays."""
    put_back(app.store, _replaced.items())
    _offer_undo({})
    dom.feedback(tr("Your own games are back. What was added is still here."))
    app.catch_up()


def _offer_undo(saves: dict[str, Save]) -> None:
    """Show the button that brings back these saves, or with none, hide it."""
    _replaced.clear()
    _replaced.update(saves)
    by_id("backup-undo").hidden = not saves
