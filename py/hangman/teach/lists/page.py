"""The places of lists, and what their buttons do."""

from contextlib import suppress
from functools import cache

from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.errors import LinkError
from hangman.links.fields import LONGEST_DATA
from hangman.links.packing import LINK_UNPACKED_BYTES, OwnList, unpacking
from hangman.links.table import link_in
from hangman.lists.writer import write
from hangman.play import new_game
from hangman.play.share import page as share
from hangman.shell import problems
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import BrowserError, Element, document, window
from hangman.shell.ports import DownloadError
from hangman.shell.templates import html
from hangman.steps import finish
from hangman.storage.library import LIST
from hangman.storage.records import Save, StoredList
from hangman.storage.retirement import deleting
from hangman.storage.saves import MATCH
from hangman.teach import workspace
from hangman.teach.classes.roster import mentions
from hangman.teach.downloads import download
from hangman.teach.homework.register import Register, set_homework
from hangman.teach.homework.store import list_set_here
from hangman.teach.lists import material, view, worksheet
from hangman.teach.lists.options import Options
from hangman.teach.lists.ready_made import USUAL_SIZE, Source, deal, dealt_today
from hangman.teach.recall import recalled
from hangman.teach.view import LISTS, View, button, users_text
from hangman.translation import spoken_in, tr
from hangman.variants.setup import SetupError
from hangman.variants.starter import STARTER_FILE, read_starter


async def lists(app: App, *_: str) -> View:
    """Show the lists that the search finds, and the latest team game if it can go on."""
    matches = filter(None, (recalled(app.store, Save, key) for key in app.store.keys(MATCH)))
    latest = max(matches, key=lambda save: save.played, default=None)
    list_id = latest.parsed_link().own_list_id if latest else ""
    can_go_on = latest and not latest.done and (not list_id or app.library.get(list_id))
    unfinished = latest if can_go_on else None
    if not (listed := app.library.listed()):
        return view.welcome(unfinished)
    search = workspace.wishes.get("lists", "")
    if search.strip():
        titled = [each for each in listed if mentions(each.title, search)]
        listed = titled or [each for each in listed if mentions(_words(each.id, each.data), search)]
    found = workspace.collated(listed, lambda stored: stored.title)
    return view.lists(found, workspace.page_at(app, "lists-page"), search, unfinished)


async def one_list(app: App, list_id: str, source: str) -> View | None:
    """Show a list, which may have just been dealt from a topic."""
    if not (opened := await _opened(app, list_id)):
        return None
    homework = [each for each in Register(app).homework if each.list_id == list_id]
    page, is_dealt = workspace.page_at(app, "list-words-page"), bool(Source.parse(source))
    return view.one_list(opened[0], opened[1].entries, page, homework, is_dealt=is_dealt)


async def projector(app: App, list_id: str, _: str) -> View | None:
    """Ask which teams."""
    stored = list_set_here(app.store, list_id)
    return view.projector(stored) if stored else None


async def topics(app: App, *_: str) -> View:
    """Ask which topic or, if the Starter pack arrives, which of its themes."""
    pictures: dict[str, str] = {}
    with suppress(DownloadError):
        starter = read_starter(await app.device.text(STARTER_FILE))
        pictures = {entry.theme: entry.picture for entry in reversed(starter)}
    usual = {"language": app.dictionary.code, "speaks": spoken_in()}
    return view.topics(pictures, usual | workspace.wishes)


async def from_a_colleague(app: App, *_: str) -> None:
    """Add the list that the address carries, and go on to its own place."""
    try:
        stored, is_new = await material.copy_in(app, link_in(*app.device.address()))
    except (LinkError, SetupError) as error:
        workspace.give_up(app, problems.of_opening(error))
        return
    workspace.ask_to_keep(app)
    news = tr("This copy is now in your lists.") if is_new else tr("You have this list already.")
    workspace.go(app, f"list/{stored.id}", news, is_new_step=False)


@action("use-topic")
async def use_topic(app: App, button: Element) -> None:
    """Deal some words of a topic or a theme, unless some were kept today."""
    name, dash, _ = button.dataset.value.partition("-")
    source = Source(name, dash and workspace.typed_in("#place [name=speaks]"))
    words = BY_LANGUAGE[workspace.typed_in("#place [name=language]")]
    list_id = dealt_today(app, source, words) or await deal(app, source, words, USUAL_SIZE)
    workspace.go(app, f"list/{list_id}/{source}")


@action("deal-again")
async def deal_again(app: App, _: Element) -> None:
    """Put other words from the same source in place of those on show."""
    _place, list_id, name = workspace.here(app)
    old, source = app.library.get(list_id), Source.parse(name)
    if old and source and (words := BY_LANGUAGE.get(old.language or ENGLISH)):
        list_id = await deal(app, source, words, int(workspace.typed_in("[name=size]")))
        app.library.change(list_id, options=old.options)
        workspace.rename(app, f"list/{list_id}/{source}")
        await workspace.draw(app, tr("Other words are picked."))


@action("add-list")
async def add(app: App, button: Element) -> None:
    """Put words that were only offered among the teacher's lists."""
    app.library.change(button.dataset.value, listed=True, expires=0)
    workspace.ask_to_keep(app)
    await workspace.draw(app, tr("It is now in your lists."))


@action("revise-list")
def revise(app: App, field: Element) -> None:
    """Keep a choice with its list."""
    if stored := app.library.get(workspace.here(app)[1]):
        chosen = Options.parse(stored.options).revised(field.name, workspace.value_of(field))
        app.library.change(stored.id, options=str(chosen))
    workspace.redraw(app)


@action("project")
def project(app: App, button: Element) -> None:
    """Go to the choice of teams."""
    workspace.go(app, f"project/{button.dataset.value}")


@action("start-teams")
async def start_teams(app: App, _: Element) -> None:
    """Start a team game on the list on show."""
    if opened := await _opened(app, workspace.here(app)[1]):
        app.go(material.team_game(opened[1], opened[0], app.device.fresh_seed()))


@action("set-homework")
async def set_as_homework(app: App, button: Element) -> None:
    """Set a list, and show its link."""
    if opened := await _opened(app, button.dataset.value):
        workspace.ask_to_keep(app)
        workspace.go(app, (await set_homework(app, opened[1])).place)


@action("print-worksheet")
@action("print-answers")
async def print_list(app: App, control: Element) -> None:
    """Print the questions or the answers. They stay ready to print until the page changes."""
    is_key, list_id = control.dataset.action == "print-answers", control.dataset.value
    if opened := await _opened(app, list_id):
        stored, own = opened
        sheet = worksheet.answers if is_key else worksheet.questions
        app.page["#worksheet"] = sheet(stored.title, own, Options.parse(stored.options))
        app.redraw()
        if not is_key and workspace.here(app)[0] == LISTS:
            offer = button("print-answers", tr("Print the answers"), list_id)
            dom.feedback(html("{title} {offer}", title=users_text(stored.title), offer=offer))
        for picture in document.querySelectorAll("#worksheet img"):
            with suppress(BrowserError):  # One that does not come prints as its emoji.
                await picture.decode()
        window.print()


@action("send-list")
async def send(app: App, button: Element) -> None:
    """Offer a link that copies a list, or a file if no link can carry it."""
    if not (opened := await _opened(app, button.dataset.value)):
        return
    stored, own = opened
    if own.link_data:
        about = tr(
            "This link adds a copy to your colleague’s own Teach, to use and edit."
            " It shows the answers, so it is not for pupils."
        )
        share.show_address(app, material.for_a_colleague(own, stored), stored.title, about)
    else:
        download(f"{stored.title}.txt", write(own.entries, stored.title))
        sentence = tr(
            "This list is too long for a link, so it is in your downloads. Send that file."
            " Your colleague opens it under New list."
        )
        dom.feedback(sentence)


@action("delete-list")
async def delete(app: App, button: Element) -> None:
    """Delete a list at once, and offer to undo that."""
    if (stored := app.library.get(button.dataset.value)) and stored.listed:
        workspace.deleted.hold(app.store, stored.title, [LIST + stored.id])
        await dom.with_progress(deleting(app.store, stored.id, app.device.now()))
        workspace.go(app, LISTS, workspace.say_deleted(stored.title), is_new_step=False)


@action("use-as-dictionary")
async def use_as_dictionary(app: App, button: Element) -> None:
    """Start an ordinary game on the list's words."""
    list_id = button.dataset.value
    app.library.change(list_id, listed=True, expires=0)
    await new_game.show(app, button, list_id)


async def _opened(app: App, list_id: str) -> tuple[StoredList, OwnList] | None:
    """Unpack a list, unless it only came here with a pupil's link. Say so if it is damaged."""
    if not (stored := list_set_here(app.store, list_id)):
        return None
    if not (own := await dom.with_progress(app.library.opening(list_id))):
        dom.feedback(view.unreadable())
    return (stored, own) if own else None


@cache
def _words(list_id: str, data: str) -> str:
    """Return a list's words to search in. One as long as a dictionary would match anything."""
    try:
        own = finish(unpacking(list_id, data[:LONGEST_DATA], LINK_UNPACKED_BYTES))
        return " ".join(entry.word for entry in own.entries)
    except LinkError:
        return ""
