"""The Export and import dialog."""

from hangman.page import device, dom, tasks
from hangman.page.actions import action
from hangman.page.app import App
from hangman.page.browser import Element
from hangman.storage.backup import MAX_EXPORT_BYTES, BackupError, exporting, importing
from hangman.views.wording import count


@action("backup")
def show(app: App, _: Element) -> None:
    """Show the dialog."""
    dom.show_dialog("backup")


@action("export")
async def export(app: App, _: Element) -> None:
    """Save everything on the device as one file."""
    text = await tasks.drive(exporting(app.store), dom.find("#backup-dialog progress"))
    name = f"hangman-{device.today()}.json"
    device.download(name, text)
    dom.feedback(f"Exported as {name}.")


@action("import")
async def import_chosen(app: App, chooser: Element) -> None:
    """Merge the chosen file."""
    if file := device.take_file(chooser):
        await import_file(app, file)


async def import_file(app: App, file: Element) -> None:
    """Merge an export into what the device has."""
    with dom.explaining(BackupError, OSError):
        content = await device.read_file(file, MAX_EXPORT_BYTES)
        added = await tasks.drive(
            importing(app.store, content), dom.find("#backup-dialog progress")
        )
        text = f"Imported {count(added.games, 'game')} and {count(added.lists, 'list')}."
        if not (added.games or added.lists):
            text = "Nothing new: this device already has everything in that file."
        if not added.fitted:
            text += " Storage is full or blocked, so keep the file: some of it lasts only for now."
        dom.feedback(text)
        app.apply_settings()
        app.catch_up()
