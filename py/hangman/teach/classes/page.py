"""The places of classes, and what their buttons do."""

from collections import Counter

from hangman.links.fields import LONGEST_TITLE
from hangman.lists.entries import tidy
from hangman.play.share import page as share
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.teach import workspace
from hangman.teach.classes import view
from hangman.teach.classes.markbook import Markbook, Trouble, rounds_of, troubling
from hangman.teach.classes.roster import CLASS, RosterError, SchoolClass, names_in, pupil_id
from hangman.teach.downloads import download_workbook
from hangman.teach.homework.assignment import class_settings
from hangman.teach.homework.link import ClassLink
from hangman.teach.homework.register import Register, fresh_id
from hangman.teach.homework.sheets import markbook_sheets
from hangman.teach.lists.material import dated, offer, packed
from hangman.teach.lists.options import Options
from hangman.teach.view import CLASSES, View
from hangman.translation import tr


async def classes(app: App, *_: str) -> View:
    """Show every class."""
    register = Register(app)
    groups = workspace.collated(register.classes.values(), lambda group: group.title)
    return view.classes(groups, Counter(each.class_id for each in register.homework))


async def new_class(app: App, *_: str) -> View:
    """Ask for a class's names. The address may name the homework that it is wanted for."""
    return view.names(None)


async def names(app: App, *_: str) -> View | None:
    """Show a class's names to be changed."""
    group = _class_on_show(app)
    return view.names(group) if group else None


async def one_class(app: App, *_: str) -> View | None:
    """Show a class's markbook."""
    if not (group := _class_on_show(app)):
        return None
    return view.one_class(
        group, await _markbook(app, group), workspace.page_at(app, "markbook-page")
    )


async def one_pupil(app: App, *_: str) -> View | None:
    """Show a pupil's marks, and the words that they keep missing."""
    if not ((group := _class_on_show(app)) and (pupil := _pupil_on_show(app, group))):
        return None
    marks = await _markbook(app, group)
    return view.one_pupil(group, pupil, marks, await _rounds(app, marks, pupil))


@action("save-class")
async def save(app: App, button: Element) -> None:
    """Keep the class, and go on to the homework that it was wanted for or else to its markbook."""
    values, homework_name = dom.form_values(button.form), workspace.here(app)[1:]
    with dom.explaining(RosterError):
        group = _class_on_show(app) or SchoolClass(fresh_id(app), "", "")
        title = tidy(values["title"])[:LONGEST_TITLE] or tr("My class")
        group = group._replace(title=title, names="\n".join(names_in(values["names"])))
        app.store.write(CLASS + group.id, group)
        workspace.ask_to_keep(app)
        if homework := Register(app).get(*homework_name):
            app.store.write(homework.key, homework._replace(class_id=group.id))
        workspace.go(app, homework.place if homework else f"class/{group.id}", is_new_step=False)
        register = Register(app)
        await dom.with_progress(register.placing(register.homework))
        await workspace.draw(app)


@action("delete-class")
def delete(app: App, button: Element) -> None:
    """Delete a class, perhaps with its homework, and offer to undo that."""
    if group := _class_on_show(app):
        register = Register(app)
        homework = register.homework_of(group) if button.dataset.value else []
        register.delete(workspace.deleted, group.title, homework, CLASS + group.id)
        workspace.go(app, CLASSES, workspace.say_deleted(group.title), is_new_step=False)


@action("download-markbook")
async def download(app: App, _: Element) -> None:
    """Save the markbook as a workbook."""
    if group := _class_on_show(app):
        sheets = markbook_sheets(await _markbook(app, group))
        await download_workbook(tr("{title} results", title=group.title), sheets)


@action("practice-link")
async def practice_link(app: App, button: Element) -> None:
    """Offer a link to some of the pupil's words. It does not name them, and earns no mark."""
    place = int(button.dataset.value)
    if not ((group := _class_on_show(app)) and (pupil := _pupil_on_show(app, group))):
        return
    for troubles in (await _rounds(app, await _markbook(app, group), pupil))[place : place + 1]:
        own = await packed([each.entry for each in troubles], troubles[0].language)
        title = dated(app, tr("Practice"))
        chosen = Options(game="spell") if troubles[0].is_spelling else Options()
        offer(app, own, title)
        share.show_for_class(app, ClassLink(**class_settings(own, title, chosen)))


def _class_on_show(app: App) -> SchoolClass | None:
    """Return the class that the address names."""
    return app.store.read(SchoolClass, CLASS + workspace.here(app)[1])


def _pupil_on_show(app: App, group: SchoolClass) -> str:
    """Return the pupil whom the address names, or ""."""
    wanted = workspace.here(app)[2]
    return next((pupil for pupil in group.pupils if pupil_id(group, pupil) == wanted), "")


async def _markbook(app: App, group: SchoolClass) -> Markbook:
    """Mark all of a class's homework."""
    register = Register(app)
    books = await dom.with_progress(register.marking(register.homework_of(group)))
    return Markbook(workspace.collated(group.pupils), books)


async def _rounds(app: App, marks: Markbook, pupil: str) -> list[list[Trouble]]:
    """Find what a pupil has to practise."""
    return rounds_of(await dom.with_progress(troubling(app.library, marks, pupil)))
