"""The list editor: paste, choose or drop, see how it was understood, and save."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import DEFAULT_DICTIONARY
from hangman.links.fields import LONGEST_TITLE
from hangman.links.packing import packing
from hangman.lists.entries import ListError, tidy
from hangman.lists.reader import Columns, Reading
from hangman.lists.writer import write
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.forms import list_languages
from hangman.shell.page import dom, files
from hangman.shell.page.browser import Element, document
from hangman.shell.page.device import LocalStorage
from hangman.shell.page.dom import by_id
from hangman.shell.ports import DownloadError
from hangman.shell.templates import NOTHING, html
from hangman.storage.retirement import replacing
from hangman.teach import workspace
from hangman.teach.frames import sends_outside
from hangman.teach.homework.register import set_homework
from hangman.teach.homework.store import list_set_here
from hangman.teach.lists import long_lists as lists
from hangman.teach.lists import preview as view
from hangman.teach.lists.draft import Draft, is_mostly_unknown
from hangman.teach.lists.editor_view import editor_view
from hangman.teach.lists.material import dated
from hangman.teach.lists.reading import read_list
from hangman.teach.lists.unsaved import Unsaved
from hangman.teach.view import View, users_text
from hangman.translation import tr

TYPING_PAUSE_SECONDS = 0.2
LONGEST_TEXT_SHOWN = 200_000
"""A text box with more characters than this freezes the page while it is laid out."""


@dataclass
class Edit:
    """The editing of one list, from how it was stored to how it is now understood."""

    replaces: str = ""
    stored: Draft = field(default_factory=Draft)
    draft: Draft = field(default_factory=Draft)
    noted: Draft = field(default_factory=Draft)
    """The draft as it was last put in storage, which another tab may since have written to."""
    is_kept: bool = True
    discarded: Draft | None = None
    reading: Reading | None = None
    entries_page: int = 0
    skipped_page: int = 0


# By the list that each replaces, so that leaving the editor loses nothing.
_edits: dict[str, Edit] = {}
_edit = Edit()
_form: Element = None
_dropped: list[Element] = []
_unsaved = Unsaved(LocalStorage("sessionStorage"), LocalStorage())


async def editor(app: App, list_id: str, _: str) -> View | None:
    """Edit a list or begin one, going on from any changes that were left unsaved."""
    if list_id and list_id not in _edits:
        stored = list_set_here(app.store, list_id)
        if not (stored and (own := await dom.with_progress(app.library.opening(list_id)))):
            return None
        draft = Draft(stored.title, write(own.entries), language=stored.language or ENGLISH)
        _edits[list_id] = Edit(list_id, draft, replace(draft))
    title = _edits[list_id].stored.title if list_id else ""
    return editor_view(list_id, title)._replace(opened=partial(_show, app, list_id))


@action("list-named")
def named(app: App, field: Element) -> None:
    """Note the title."""
    _edit.draft.title = field.value
    _note_changes()


@action("list-typed")
def typed(app: App, box: Element) -> None:
    """Preview the text once the typing pauses."""
    app.tasks.cancel("file")
    _edit.draft.typed(box.value)
    _show_encodings()
    _read_again(app, TYPING_PAUSE_SECONDS)


@action("list-file")
def file_chosen(app: App, chooser: Element) -> None:
    """Preview the chosen file."""
    if (file := files.take(chooser)) is not None:
        app.tasks.restart("file", _load(app, file))


@action("drop-file")
async def file_dropped(app: App, file: Element) -> None:
    """Use a dropped file for whatever the page is asking for; by default it is a new list."""
    if by_id("backup-dialog").open:
        app.perform("import-file", file)
    elif document.body.dataset.state == "error" and not by_id("problem-file").hidden:
        await lists.supply(app, file)
    elif dom.find("#editor-form"):
        dom.close_dialog()
        app.tasks.restart("file", _load(app, file))
    elif not sends_outside(app):
        _dropped[:] = [file]
        workspace.go(app, "edit")


@action("list-encoding")
def encoding_chosen(app: App, choice: Element) -> None:
    """Read the file again with the letters that the user picked."""
    _edit.draft.decode_as(choice.value)
    _show_text()
    _read_again(app)


@action("list-language")
def language_chosen(app: App, picker: Element) -> None:
    """Read the list again as that language's."""
    _edit.draft.language = picker.value
    _read_again(app)


@action("list-columns")
def columns_chosen(app: App, _: Element) -> None:
    """Read the list again with the columns that the user picked."""
    _edit.draft.columns = _picked_columns()
    _read_again(app)


@action("swap-columns")
def swap(app: App, _: Element) -> None:
    """Make the clues the words, and the words the clues."""
    word, clue = _picked_columns()
    if clue is not None:
        _edit.draft.columns = Columns(clue, word)
        _read_again(app)


@action("list-header")
def header_chosen(app: App, box: Element) -> None:
    """Read the list again with or without a header."""
    _edit.draft.header = box.checked
    _read_again(app)


@action("discard-edit")
def discard(app: App, _: Element) -> None:
    """Go back to the list as it is stored, or to an empty one."""
    app.tasks.cancel("file")
    _edit.discarded, _edit.draft = _edit.draft, replace(_edit.stored)
    _start(app)
    _part("undo").focus()


@action("undo-discard")
def undo_discard(app: App, _: Element) -> None:
    """Bring back what was discarded, or replaced by a file. Undo then brings back what is here."""
    is_changed = _edit.draft != _edit.stored
    _edit.draft, _edit.discarded = (
        _edit.discarded or _edit.draft,
        _edit.draft if is_changed else None,
    )
    _start(app)
    _part("discard").focus()


@action("entries-page")
@action("skipped-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the words, or of the rows left out."""
    setattr(_edit, button.dataset.action.replace("-", "_"), int(button.dataset.value))
    _draw()


@action("save-list")
async def save(app: App, button: Element) -> None:
    """Keep the list, and go on to its page or straight to a link for homework."""
    if not _edit.reading:
        app.tasks.cancel("preview")
        await _preview(app)
        # A doubt that has not been on screen yet must be seen before the list is saved.
        if not _edit.reading or _edit.reading.doubt:
            dom.feedback(_part("feedback").textContent or tr("Add some words first."))
            return
    app.tasks.cancel("file")
    edit, reading, language = _edit, _edit.reading, _part("language").value
    title = (tidy(edit.draft.title) or reading.title)[:LONGEST_TITLE]
    own = await dom.with_progress(packing(reading.entries))
    own = replace(own, language="" if language == ENGLISH else language)
    twin = app.library.get(own.id)
    title = title or (twin.title if twin and twin.listed else dated(app, tr("Words")))
    if twin and twin.listed and twin.id != edit.replaces and twin.title != title:
        refusal = tr("“{title}” has exactly these words. Use that list, or change a word.")
        dom.feedback(html(refusal, title=users_text(twin.title)))
        return
    _unsaved.forget(edit.replaces)  # The list may need its room.
    if not (is_kept := app.library.keep(own, title, listed=True)):
        _unsaved.write(edit.replaces, edit.draft)
    if is_kept and edit.replaces not in ("", own.id):
        await dom.with_progress(replacing(app.store, edit.replaces, own.id, app.device.now()))
    _edits.pop(edit.replaces, None)
    workspace.ask_to_keep(app)
    if _form.isConnected and _edit is edit:
        place = (await set_homework(app, own)).place if button.value else f"list/{own.id}"
        lost = tr("This device has no room to keep the list. It lasts until the tab closes.")
        workspace.go(app, place, "" if is_kept else lost, is_new_step=False)


def _show(app: App, list_id: str) -> None:
    """Fill the form that has just been drawn with a list, or with the new one."""
    global _edit, _form
    _form = dom.find("#editor-form")
    if list_id != _edit.replaces:
        app.tasks.cancel("file")
    _unsaved.prune(app.library.get)
    _edit = _edits.setdefault(list_id, Edit())
    if _edit.draft == _edit.stored:
        _edit.draft = _unsaved.read(list_id) or _edit.draft
        _edit.noted = replace(_edit.draft)
    _start(app)
    if _dropped:
        app.tasks.restart("file", _load(app, _dropped.pop()))


def _part(name: str) -> Element:
    """Return a part of the form. A reading may end after the form has left the page."""
    return dom.find(f"#editor-{name}", _form)


def _say(text: str, *, take_focus: bool = True) -> None:
    """Answer on the form's own line."""
    _part("feedback").textContent = text
    if text and take_focus:
        _part("feedback").focus()


def _start(app: App) -> None:
    """Put another draft in the form, and preview it."""
    _part("name").value = _edit.draft.title
    dom.fill(_part("language"), list_languages(_edit.draft.language or app.dictionary.code))
    dom.fill(_part("columns"), NOTHING)
    _show_text()
    _show_encodings()
    _read_again(app)
    _draw()


def _show_text() -> None:
    """Put the draft's text in its box, if it fits."""
    fits = len(_edit.draft.text) <= LONGEST_TEXT_SHOWN
    _part("text").value = _edit.draft.text if fits else ""
    _part("text-field").hidden = not fits
    _part("source").textContent = (
        tr("or drop one here: text, CSV, Excel, Anki or Quizlet")
        if fits
        else tr("This list is too long to edit here. Another file can replace it.")
    )


def _show_encodings() -> None:
    """Offer the readings of a file whose letters are in doubt."""
    dom.fill(_part("encodings"), view.encodings(_edit.draft.encodings, _edit.draft.encoding))


def _picked_columns() -> Columns:
    """Return what the two pickers say."""
    word, clue = (document.getElementById(f"{part}-column").value for part in ("word", "clue"))
    return Columns(int(word), int(clue) if clue not in ("", word) and int(word) >= 0 else None)


def _read_again(app: App, delay: float = 0) -> None:
    """Forget the reading, which a change has outdated, and start on the next."""
    _edit.reading = None
    _note_changes()
    app.tasks.restart("preview", _preview(app, delay))


async def _load(app: App, file: Element) -> None:
    """Make a file the list's text. One that cannot be read leaves the draft as it was."""
    with dom.explaining(ListError, OSError):
        dom.feedback(tr("Opening “{name}”…", name=file.name), take_focus=False)
        content = await read_list(file)
        draft = Draft(language=_edit.draft.language)
        await dom.with_progress(draft.decoding(content))
        reading, problem = await _reading(draft)
        # Another reading may yet make sense of a file whose letters are in doubt.
        if not (reading or draft.encodings):
            raise ListError(problem)
        app.tasks.cancel("preview")
        name = (reading and reading.title) or file.name.rsplit(".", 1)[0]
        title = _part("name").value = _edit.draft.title or name[:LONGEST_TITLE]
        if _edit.draft.text.strip():
            _edit.discarded = _edit.draft
        _edit.draft = replace(draft, title=title, language=_edit.draft.language)
        _show_text()
        _show_encodings()
        _accept(app, reading)
        _say(view.verdict(reading) if reading else problem)
        if question := dom.find("#editor-encodings :checked"):
            question.focus()
            _part("encodings").scrollIntoView()
        if _edit.draft.language != draft.language:  # It was chosen in the meantime.
            _read_again(app)


async def _preview(app: App, delay: float = 0) -> None:
    """Read the draft and show the result, without taking the focus from someone who is typing."""
    await asyncio.sleep(delay)
    reading, problem = await _reading(_edit.draft) if _edit.draft.text.strip() else (None, "")
    _accept(app, reading)
    _say(view.verdict(reading) if reading else problem, take_focus=False)


async def _reading(draft: Draft) -> tuple[Reading | None, str]:
    """Return a draft's reading, or else why it has none."""
    try:
        return await dom.with_progress(draft.reading()), ""
    except ListError as error:
        return None, str(error)


def _accept(app: App, reading: Reading | None) -> None:
    """Show a reading from its first page. After a bad pick the pickers stay, to put it right."""
    draft = _edit.draft
    _edit.reading, _edit.entries_page, _edit.skipped_page = reading, 0, 0
    if reading:
        _part("language").value = draft.language_of(reading, app.dictionary.code)
    if reading or (draft.columns, draft.header) == (None, None):
        dom.fill(_part("columns"), view.choices(reading) if reading else NOTHING)
    _note_changes()
    _draw()
    app.tasks.restart("language", _question_language(app))


async def _question_language(app: App) -> None:
    """Letters alone cannot tell "pain" from English, so ask if the words do not look it."""
    line, reading = _part("doubt"), _edit.reading
    is_doubtful = False
    if reading and not _edit.draft.language and _part("language").value == ENGLISH:
        with suppress(DownloadError):
            is_doubtful = is_mostly_unknown(reading, await app.supplies.words(DEFAULT_DICTIONARY))
    line.textContent = (
        tr("Most of these words are not in the English dictionary. Is the language right?")
        if is_doubtful
        else ""
    )


def _note_changes() -> None:
    """Keep any changes and offer to discard them, and to bring back those discarded."""
    is_changed = _edit.draft != _edit.stored
    if _edit.draft != _edit.noted:
        _edit.noted = replace(_edit.draft)
        if is_changed:
            _edit.is_kept = _unsaved.write(_edit.replaces, _edit.draft)
        else:
            _unsaved.forget(_edit.replaces)
    _part("unkept").textContent = (
        tr("This browser cannot keep these changes, so reloading the page would lose them.")
        if is_changed and not _edit.is_kept
        else ""
    )
    _part("discard").hidden = not is_changed
    _part("undo").hidden = not _edit.discarded


def _draw() -> None:
    """Draw the preview."""
    reading, pages = _edit.reading, (_edit.entries_page, _edit.skipped_page)
    _part("name").placeholder = reading.title if reading else ""
    _part("notice").textContent = _edit.draft.notice
    language = _part("language").value
    shown = view.preview(reading, language, *pages) if reading else NOTHING
    dom.fill(_part("preview"), shown)
