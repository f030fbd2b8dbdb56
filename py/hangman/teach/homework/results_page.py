"""The places of homework, and what their buttons do."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from hangman.links.errors import LinkError
from hangman.links.packing import OwnList
from hangman.links.table import link_in, mode_of
from hangman.play.share import page as share
from hangman.shell import problems
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import BrowserError, Element
from hangman.shell.page.clipboard import copy_text
from hangman.shell.page.device import address_of
from hangman.shell.templates import NOTHING, Html
from hangman.storage.library import LIST
from hangman.teach import workspace
from hangman.teach.classes.roster import CLASS, SchoolClass, mentions
from hangman.teach.downloads import download_workbook
from hangman.teach.frames import sends_outside
from hangman.teach.homework import filing_view, overview
from hangman.teach.homework import results_view as view
from hangman.teach.homework.assignment import NO_CLASS, Homework, class_settings, place_of
from hangman.teach.homework.gradebook import hardest, ranking
from hangman.teach.homework.handin import first_in
from hangman.teach.homework.register import Register, set_homework
from hangman.teach.homework.sheets import homework_sheets
from hangman.teach.homework.store import Filed, filing, list_set_here, stored_hand_in
from hangman.teach.homework.trial import TrialLink
from hangman.teach.lists.material import offer, packed
from hangman.teach.lists.options import Options
from hangman.teach.view import HOMEWORK, View, rows_at
from hangman.translation import tr

_codes: dict[str, Html] = {}


class OnShow(NamedTuple):
    """The homework in the address, and its list if this device may show that."""

    register: Register
    homework: Homework
    own: OwnList | None


async def all_homework(app: App, *_: str) -> View:
    """Show the homework that the search and the filter find."""
    register = Register(app)
    if not (homework := register.homework):
        return overview.no_homework()
    search, class_id = (workspace.wishes.get(name, "") for name in ("homework", "class"))
    class_id *= class_id in register.classes
    found = [h for h in homework if class_id in ("", h.class_id) and mentions(h.title, search)]
    page = workspace.page_at(app, "homework-page")
    books = await dom.with_progress(register.marking(found[rows_at(page, len(found))]))
    classes = {group.id: group for group in _classes(register)}
    wishes = {"homework": search, "class": class_id}
    return overview.all_homework(books, len(found), page, classes, wishes)


async def one_homework(app: App, *_: str) -> View | None:
    """Show a piece of homework. Its QR code follows, since that may need a download."""
    if not (shown := await _on_show(app)):
        return None
    address = address_of(shown.homework.link(shown.own)) if shown.own else ""
    if address and address not in _codes:
        app.tasks.restart("homework code", _draw_code(app, address))
    pages = workspace.page_at(app, "pupils-page"), workspace.page_at(app, "words-page")
    results, code = await _results(shown), _codes.get(address, NOTHING)
    return view.one_homework(results, shown.own, _classes(shown.register), address, code, pages)


@action("open-handin")
async def open_address(app: App, _: Element) -> None:
    """Keep the hand-ins that are in the address, and go on to their homework."""
    fragment = link_in(*app.device.address())
    if mode_of(fragment).action != "open-handin":
        return  # The address changed while this code loaded.
    try:
        first = first_in(fragment)
    except LinkError as error:
        app.fail(problems.of_opening(error))
        return
    if sends_outside(app, fragment, leaving=True):
        return
    if not list_set_here(app.store, first.list_id):
        app.fail(filing_view.for_the_teacher())
        return
    filed, _counts = await _file(app, fragment)
    place = place_of(first.list_id, first.tag) if filed[0].hand_in else HOMEWORK
    # It leaves the history, or a reload would bring it back after it was deleted.
    workspace.go(app, place, filing_view.filing_report(filed), is_new_step=False)


@action("collect")
async def collect(app: App, _: Element) -> None:
    """Keep the hand-ins in the pasted text. It stays in its box while a line needs looking up."""
    text = workspace.typed_in("#hand-ins")
    filed, counts = await _file(app, text)
    on_show = place_of(*workspace.here(app)[1:])
    elsewhere = Counter({each: n for each, n in counts.items() if each.place != on_show})
    await workspace.draw(app, filing_view.filing_report(filed))
    if box := dom.find("#hand-ins"):
        dom.fill(dom.find("#refused"), filing_view.details(filed, elsewhere))
        is_done = filed and all(each.is_kept for each in filed)
        box.value = "" if is_done else text


@action("revise-homework")
def revise(app: App, field: Element) -> None:
    """Keep a change. The next homework from this list is played the same way."""
    name, value, register = field.name, workspace.value_of(field), Register(app)
    if not (field.checkValidity() and (homework := register.get(*workspace.here(app)[1:]))):
        return
    news = tr("The link has changed.")
    if name == "class_id":
        app.store.write(homework.key, homework._replace(class_id=value or NO_CLASS))
        news = ""
    elif name == "due":
        app.store.write(homework.key, homework._replace(due=value))
    else:
        chosen = homework.chosen.revised("game" if name == "kind" else name, value)
        changed = register.replay_as(homework, chosen)
        workspace.rename(app, changed.place)
        if changed.tag != homework.tag and app.store.text(homework.key):
            news = view.other_game_stays(homework)
        if stored := app.library.get(homework.list_id):
            usual = Options.parse(stored.options)
            chosen = changed.chosen._replace(teams=usual.teams, names=usual.names)
            app.library.change(stored.id, options=str(chosen))
    workspace.redraw(app, news)


@action("copy-box")
def copy(app: App, button: Element) -> None:
    """Copy the link, or the names of those who are missing, from the box that the button names."""
    if box := dom.find(button.dataset.value):
        copy_text(app, box.value, box)
        _note_given(app)


@action("show-homework")
async def show_link(app: App, _: Element) -> None:
    """Show the QR code as large as it goes, and the other ways to give the link out."""
    if (shown := await _on_show(app)) and shown.own:
        _note_given(app)
        share.show_for_class(app, shown.homework.link(shown.own))


@action("try-homework")
async def try_it(app: App, _: Element) -> None:
    """Play the homework, with nothing kept."""
    if (shown := await _on_show(app)) and shown.own:
        homework = shown.homework
        settings = class_settings(shown.own, homework.title, homework.chosen)
        app.go(TrialLink(**settings, due=homework.due, origin=homework.place))


@action("share-device")
async def share_device(app: App, _: Element) -> None:
    """Open the pupils' own link here, so that their hand-ins go straight into the results."""
    if (shown := await _on_show(app)) and shown.own:
        _note_given(app)
        app.go(shown.homework.link(shown.own))


@action("set-again")
async def set_again(app: App, _: Element) -> None:
    """Set the same words as new homework, for another class or another week."""
    if (shown := await _on_show(app)) and shown.own:
        homework = await set_homework(app, shown.own, like=shown.homework)
        workspace.go(app, homework.place, tr("This is new homework, with a link of its own."))


@action("assign-names")
@action("unassign-name")
async def assign(app: App, button: Element) -> None:
    """Remember whose some hand-ins are, or that one is not the pupil's whom its name fits."""
    is_form = not button.hasAttribute("data-value")
    chosen = dom.form_values(button.form) if is_form else {button.dataset.value: ""}
    register = Register(app)
    homework = register.get(*workspace.here(app)[1:])
    if not (homework and (names := register.matcher(homework.class_id))):
        return
    if is_form and not any(chosen.values()):
        dom.feedback(tr("Choose a pupil first."))
        return
    group, decisions = register.classes[homework.class_id], {}
    for key, pupil in chosen.items():
        if (pupil or not is_form) and (hand_in := stored_hand_in(app.store, key)):
            pupil = hand_in.name if pupil == view.NEW_PUPIL else pupil
            decisions[names.subject(hand_in.name, key)] = pupil
    group = group.joined_by(filter(None, decisions.values())).deciding(decisions)
    app.store.write(CLASS + group.id, group)
    await workspace.draw(app, tr("Saved.") if is_form else tr("Choose who it is, above."))


@action("download-results")
async def download(app: App, _: Element) -> None:
    """Save the results as a workbook."""
    if shown := await _on_show(app):
        results = await _results(shown)
        sheets = homework_sheets(results.book.attempts, results.missing, results.words)
        await download_workbook(tr("{title} results", title=shown.homework.title), sheets)


@action("practice-list")
async def make_practice_list(app: App, _: Element) -> None:
    """Make a list of the hardest words."""
    if (shown := await _on_show(app)) and shown.own:
        own = await packed(hardest((await _results(shown)).words), shown.own.language)
        offer(app, own, tr("Practice: {title}", title=shown.homework.title))
        workspace.go(app, f"list/{own.id}")


@action("delete-hand-in")
async def delete_hand_in(app: App, button: Element) -> None:
    """Delete one pupil's hand-in, and offer to undo that."""
    key, homework = button.dataset.value, Register(app).get(*workspace.here(app)[1:])
    if homework and (hand_in := stored_hand_in(app.store, key)):
        app.store.write(homework.key, homework)  # Only its hand-ins may have stood for it.
        workspace.deleted.delete(app.store, hand_in.name, [key], [LIST + hand_in.list_id])
        await workspace.draw(app, workspace.say_deleted(hand_in.name))


@action("delete-homework")
def delete(app: App, _: Element) -> None:
    """Delete the homework with its hand-ins, and offer to undo that."""
    register = Register(app)
    if homework := register.get(*workspace.here(app)[1:]):
        register.delete(workspace.deleted, homework.title, [homework])
        workspace.go(app, HOMEWORK, workspace.say_deleted(homework.title), is_new_step=False)


def _note_given(app: App) -> None:
    """Remember that pupils may have the link to the homework on show."""
    if (homework := Register(app).get(*workspace.here(app)[1:])) and not homework.is_given:
        app.store.write(homework.key, homework._replace(is_given=True))


async def _file(app: App, text: str) -> tuple[list[Filed], Counter[Homework]]:
    """Keep the hand-ins in some text, and count them by homework. They may tell its class."""
    filed, register = await dom.with_progress(filing(app.store, text)), Register(app)
    names = ((each.hand_in.list_id, each.hand_in.tag) for each in filed if each.hand_in)
    counts = Counter(filter(None, (register.get(*name) for name in names)))
    await dom.with_progress(register.placing(list(counts)))
    return filed, counts


async def _on_show(app: App) -> OnShow | None:
    """Find the homework that the address names."""
    register = Register(app)
    if not (homework := register.get(*workspace.here(app)[1:])):
        return None
    return OnShow(
        register, homework, await dom.with_progress(app.library.opening(homework.list_id))
    )


async def _results(shown: OnShow) -> view.Results:
    """Mark the homework, and put its pupils in order."""
    register, homework, _ = shown
    [book] = await dom.with_progress(register.marking([homework]))
    entries = await dom.with_progress(register.wording(book))
    words = await dom.with_progress(ranking(book, entries))
    book = book._replace(attempts=workspace.collated(book.attempts, lambda attempt: attempt.name))
    group = register.classes.get(homework.class_id)
    return view.Results(
        book, group, workspace.collated(group.pupils if group else ()), entries, words
    )


def _classes(register: Register) -> list[SchoolClass]:
    """Return the classes in order."""
    return workspace.collated(register.classes.values(), lambda group: group.title)


async def _draw_code(app: App, address: str) -> None:
    """Make a link's QR code, if it fits in one and the library arrives, and show it."""
    with suppress(BrowserError):
        if len(address) <= share.QR_CAPACITY:
            code = await share.qr_code(address)
            _codes.clear()
            _codes[address] = code
            await workspace.draw(app)
