"""The Results dialog."""

from functools import cache

from hangman.links.errors import LinkError
from hangman.links.table import link_in, mode_of
from hangman.lists.writer import csv_table
from hangman.shell import problems
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom, files
from hangman.shell.page.browser import Element, document
from hangman.shell.templates import NOTHING, html, join
from hangman.storage.library import hand_in_counts
from hangman.teach.frames import sends_outside
from hangman.teach.homework import results_view as view
from hangman.teach.homework.handin import first_in
from hangman.teach.homework.results import Results
from hangman.teach.homework.store import Fate, keys_for, list_set_here
from hangman.teach.lists import page as use
from hangman.teach.lists.material import packed
from hangman.teach.view import users_text
from hangman.translation import tr

_results = cache(Results)


@action("results")
@action("list-results")
async def show(app: App, button: Element) -> None:
    """Show the results of the list that is being used, or else the lists that have some."""
    await _show(app, use.list_on_show() if button.dataset.action == "list-results" else "")


@action("open-handin")
async def open_address(app: App, _: Element) -> None:
    """Keep the hand-in that is in the address, and show its table over the usual game."""
    fragment = link_in(*app.device.address())
    if mode_of(fragment).action != "open-handin":
        return  # The address changed while this code loaded.
    try:
        hand_in = first_in(fragment)
    except LinkError as error:
        app.fail(problems.of_opening(error))
        return
    if not (app.device.is_framed() or list_set_here(app.store, hand_in.list_id)):
        app.fail(view.for_the_teacher())
        return
    app.device.set_address("")  # Or a reload would bring it back after it was deleted.
    app.follow_address()
    if not sends_outside(app, hand_in.link):
        await _show(app, hand_in.list_id)
        await _collect(app, hand_in.link)


@action("collect")
async def collect(app: App, _: Element) -> None:
    """Keep the hand-ins in the pasted text. It stays in its box while a line needs looking up."""
    box = document.getElementById("hand-ins")
    if await _collect(app, box.value):
        box.value = ""


@action("show-results")
@action("all-results")
async def switch(app: App, button: Element) -> None:
    """Show another list's results, or the lists that have some."""
    with dom.busy():
        await _results(app).open(button.getAttribute("data-value") or "")
    dom.fill(document.getElementById("refused"), NOTHING)
    dom.feedback("")
    _draw(app)


@action("words-page")
@action("pupils-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of a table."""
    _results(app).pages[button.dataset.action] = int(button.dataset.value)
    _draw(app)


@action("download-results")
def download(app: App, _: Element) -> None:
    """Save the table as a file."""
    results = _results(app)
    name = tr("{title} results", title=results.title(results.list_id))
    files.download(f"{name}.csv", csv_table(view.spreadsheet(results.book)))


@action("practice-list")
async def make_practice_list(app: App, _: Element) -> None:
    """Make a list of the hardest words."""
    results = _results(app)
    if results.own:
        own = await packed(results.book.practice, results.own.language)
        title = tr("Practice: {title}", title=results.title(results.list_id))
        await use.save_and_show(app, own, title)


@action("delete-results")
@action("delete-hand-in")
async def delete(app: App, button: Element) -> None:
    """Delete one pupil's hand-in or all of the list's, and offer to undo that."""
    results, key = _results(app), button.getAttribute("data-value")
    if pupil := dict(results.book.pupils).get(key or ""):
        await results.delete(pupil.name, [key])
    else:
        await results.delete(results.title(results.list_id), keys_for(app.store, results.list_id))
    _draw(app)
    dom.feedback(tr("Deleted. You can undo that until you close or reload this page."))


@action("restore-results")
async def restore(app: App, _: Element) -> None:
    """Bring back what was deleted last."""
    name = _results(app).last_deleted
    await _results(app).undo()
    _draw(app)
    dom.feedback(html(tr("“{title}” is back."), title=users_text(name)))


async def _show(app: App, list_id: str) -> None:
    """Show the dialog."""
    if sends_outside(app):
        return
    with dom.busy():
        await _results(app).open(list_id)
    dom.show_dialog("results", view.results_form())
    _draw(app)


async def _collect(app: App, text: str) -> bool:
    """Keep hand-ins and report on them; tell whether they are all saved in the table on show."""
    results = _results(app)
    with dom.busy():
        filed = await results.collect(text)
    lists = {each.hand_in.list_id for each in filed if each.hand_in}
    refused = view.refused(filed, results.list_id, {each: results.title(each) for each in lists})
    dom.fill(document.getElementById("refused"), refused)
    _draw(app)
    dom.feedback(view.filing_report(filed, results.list_id))
    return bool(filed) and not refused and all(each.fate is not Fate.NO_ROOM for each in filed)


def _draw(app: App) -> None:
    """Draw what is on show."""
    results = _results(app)
    if results.list_id:
        has_words = bool(results.own) or not results.book.pupils
        title, pages = results.title(results.list_id), results.pages
        shown = view.tables(title, results.book, pages, results.last_deleted, has_words=has_words)
        shown = join([view.namesakes(results.namesakes()), shown])
    else:
        sizes = hand_in_counts(app.store)
        titles = {list_id: results.title(list_id) for list_id in sizes}
        shown = view.overview(titles, sizes, results.last_deleted)
    dom.fill(document.getElementById("gradebook"), shown)
