"""The list editor: paste, choose or drop, see how it was understood, and save."""

import asyncio
from dataclasses import dataclass

from hangman.links.link import LONGEST_TITLE
from hangman.links.packing import packing
from hangman.lists.entries import MAX_BYTES, ListError, tidy
from hangman.lists.reader import Columns, Reading, reading_steps
from hangman.lists.writer import write
from hangman.page import device, dom, tasks
from hangman.page.actions import action
from hangman.page.app import App
from hangman.page.browser import Element, document
from hangman.page.dialogs import backup, lists
from hangman.page.dom import by_id
from hangman.views import lists as view
from hangman.views.markup import NOTHING

TYPING_PAUSE_SECONDS = 0.2
LONGEST_TEXT_SHOWN = 1_000_000
"""A text box with more characters than this takes seconds to lay out."""


@dataclass
class Draft:
    """The list being edited. It comes from `file` if there is one, or else from the text box."""

    replaces: str = ""
    file: bytes | None = None
    columns: Columns | None = None
    reading: Reading | None = None
    entries_page: int = 0
    skipped_page: int = 0


_draft = Draft()


@action("edit-list")
async def edit(app: App, button: Element) -> None:
    """Edit a list, or begin one. A new list that was closed unsaved is still there."""
    list_id = button.dataset.value
    if not list_id:
        _show_new()
        return
    stored, own = app.library.get(list_id), await tasks.drive(app.library.opening(list_id))
    if not (stored and own):
        dom.feedback(lists.UNREADABLE)
        return
    _reset(replaces=list_id)
    by_id("editor-name").value = stored.title
    text = write(own.entries)
    if len(text) <= LONGEST_TEXT_SHOWN:
        by_id("editor-text").value = text
    else:
        _draft.file = text.encode()
        by_id("editor-source").textContent = "Too long to edit here. Choose a file to replace it."
    dom.show_dialog("editor")
    tasks.restart("preview", _preview())


@action("list-typed")
def typed(app: App, _: Element) -> None:
    """Preview the text once the typing pauses."""
    _draft.file = _draft.columns = _draft.reading = None
    by_id("editor-source").textContent = view.DROP_HINT
    tasks.restart("preview", _preview(TYPING_PAUSE_SECONDS))


@action("list-file")
def file_chosen(app: App, chooser: Element) -> None:
    """Preview the chosen file."""
    if file := device.take_file(chooser):
        tasks.restart("preview", _load(file))


@action("drop-file")
async def file_dropped(app: App, file: Element) -> None:
    """Use a dropped file for whatever the page is asking for; by default it is a new list."""
    if by_id("backup-dialog").open:
        await backup.import_file(app, file)
    elif document.body.dataset.state == "error" and not by_id("problem-file").hidden:
        await lists.supply(app, file)
    else:
        if not by_id("editor-dialog").open:
            _show_new()
        tasks.restart("preview", _load(file))


@action("list-columns")
def columns_chosen(app: App, _: Element) -> None:
    """Read the list again with the columns that the user picked."""
    word, clue = int(document.getElementById("word-column").value), None
    picked = document.getElementById("clue-column").value
    if picked and word >= 0 and int(picked) != word:
        clue = int(picked)
    _draft.columns, _draft.reading = Columns(word, clue), None
    tasks.restart("preview", _preview())


@action("entries-page")
@action("skipped-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the words, or of the rows left out."""
    setattr(_draft, button.dataset.action.replace("-", "_"), int(button.dataset.value))
    _draw()


@action("save-list")
async def save(app: App, _: Element) -> None:
    """Keep the list, and go on to how it is to be played."""
    if not _draft.reading:
        tasks.cancel("preview")
        await _preview()
        # A doubt that has not been on screen yet must be seen before the list is saved.
        if not _draft.reading or _draft.reading.doubt:
            dom.feedback(by_id("editor-feedback").textContent or "Add some words first.")
            return
    reading, replaces = _draft.reading, _draft.replaces
    title = (tidy(by_id("editor-name").value) or reading.title or "My list")[:LONGEST_TITLE]
    own = await tasks.drive(packing(reading.entries), dom.find("#editor-form progress"))
    is_kept = app.library.keep(own, title, listed=True)
    if is_kept and replaces not in ("", own.id):
        await tasks.drive(app.library.retiring(replaces, app.saves))
    _reset()
    lists.show_options(app, own.id)
    if not is_kept:
        dom.feedback("This device has no room to keep the list. It lasts until you close this tab.")


def _show_new() -> None:
    """Show the editor on a new list."""
    if _draft.replaces:
        _reset()
    if _draft.file is None:
        by_id("editor-source").textContent = view.DROP_HINT
    dom.show_dialog("editor")


def _reset(replaces: str = "") -> None:
    """Empty the editor."""
    global _draft
    tasks.cancel("preview")
    _draft = Draft(replaces)
    by_id("editor-form").reset()
    by_id("editor-source").textContent = view.DROP_HINT
    _draw()


async def _load(file: Element) -> None:
    """Make a file the list's source. One that cannot be read leaves the draft as it was."""
    with dom.explaining(ListError, OSError):
        content = await device.read_file(file, MAX_BYTES)
        reading = await tasks.drive(reading_steps(content), dom.find("#editor-form progress"))
        _draft.file, _draft.columns = content, None
        by_id("editor-source").textContent = f"The words below are from {file.name}."
        name = by_id("editor-name")
        name.value = name.value or (reading.title or file.name.rsplit(".", 1)[0])[:LONGEST_TITLE]
        _accept(reading)
        dom.feedback(reading.doubt or view.tally(reading))


async def _preview(delay: float = 0) -> None:
    """Read the draft and show the result, without taking the focus from someone who is typing."""
    await asyncio.sleep(delay)
    source = by_id("editor-text").value if _draft.file is None else _draft.file
    reading, problem = None, ""
    try:
        if source.strip():
            steps = reading_steps(source, _draft.columns)
            reading = await tasks.drive(steps, dom.find("#editor-form progress"))
    except ListError as error:
        problem = str(error)
    _accept(reading)
    dom.feedback(reading.doubt if reading else problem, take_focus=False)


def _accept(reading: Reading | None) -> None:
    """Make a reading the draft's, from its first page."""
    _draft.reading, _draft.entries_page, _draft.skipped_page = reading, 0, 0
    _draw()


def _draw() -> None:
    """Draw the preview. After a bad choice of columns the pickers stay, to put it right."""
    reading = _draft.reading
    if reading or not _draft.columns:
        dom.fill(by_id("editor-columns"), view.column_pickers(reading) if reading else NOTHING)
    pages = _draft.entries_page, _draft.skipped_page
    dom.fill(by_id("editor-preview"), view.preview(reading, *pages) if reading else NOTHING)
