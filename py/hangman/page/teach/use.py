"""The dialog for one list or topic: its options, a team game, homework and a worksheet."""

from contextlib import suppress

from hangman.app.app import App
from hangman.app.material import (
    Material,
    StoredMaterial,
    TopicMaterial,
    add_list,
    homework_link,
    set_homework,
)
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.packing import OwnList
from hangman.page import dom
from hangman.page.actions import action
from hangman.page.browser import BrowserError, Element, document, window
from hangman.page.dialogs import new_game, share
from hangman.page.dialogs.challenge import revise_rules
from hangman.page.frame import is_framed
from hangman.page.teach import shell
from hangman.storage.options import Options
from hangman.translation import tr
from hangman.views import teach as view
from hangman.views.lists import unreadable
from hangman.views.worksheet import worksheet

_material: Material = StoredMaterial("", "")
_topic_options = Options()


@action("teach-topics")
async def show_topics(app: App, _: Element) -> None:
    """Ask which topic."""
    await shell.show(
        app, "teach-topics", tr("Start from a topic"), view.topics(app.dictionary.code)
    )


@action("use-topic")
async def use_topic(app: App, button: Element) -> None:
    """Ask how a topic is to be played."""
    dictionary = BY_LANGUAGE[document.getElementById("teach-language").value]
    topic = TopicMaterial(button.dataset.value, dictionary, app.device.fresh_seed())
    await _show(app, topic, "", tr("Use this topic"), topic.title, _topic_options)


@action("use-list")
async def use_list(app: App, button: Element) -> None:
    """Ask how a list is to be played."""
    await show_options(app, button.dataset.value)


async def show_options(app: App, list_id: str) -> None:
    """Show the choices that are kept with a list."""
    if stored := app.library.get(list_id):
        material, about = StoredMaterial(stored.title, list_id), view.about_list(stored)
        await _show(
            app, material, list_id, tr("Use this list"), about, Options.parse(stored.options)
        )


async def show_saved(app: App, list_id: str, *, is_kept: bool) -> None:
    """Go on from saving a list, and ask the browser not to forget it."""
    await show_options(app, list_id)
    await _report_saving(is_kept=is_kept)


async def save_and_show(app: App, own: OwnList, title: str) -> None:
    """Make some words one of the teacher's lists, and ask how it is to be played."""
    if is_framed():
        await shell.send_outside(app, "teach")
    else:
        await show_saved(app, own.id, is_kept=add_list(app, own, title))


@action("revise-options")
def revise(app: App, changed: Element) -> None:
    """Keep a choice with its list."""
    global _topic_options
    revise_rules(app, changed)
    chosen = chosen_options()
    document.getElementById("team-names").dataset.teams = chosen.teams
    if list_on_show():
        app.library.change(list_on_show(), options=str(chosen))
    else:
        _topic_options = chosen


@action("make-class")
async def start(app: App, button: Element) -> None:
    """Start a team game, or turn the words into homework to send or to play here."""
    material, chosen = _material, chosen_options()
    with dom.busy():
        if button.value == "teams" and (game := await material.team_game(app, chosen)):
            shell.go(game)
        elif own := await words_on_show(app, chosen):
            title = material.homework_title(app)
            is_kept, link = set_homework(app, own, title, chosen), homework_link(own, title, chosen)
            if button.value == "here":
                app.go(link)
            else:
                share.show_for_class(app, link)
                if not (is_kept and list_on_show()):
                    await _report_saving(is_kept=is_kept)


@action("worksheet")
async def print_worksheet(app: App, _: Element) -> None:
    """Print the words as a worksheet. It stays ready to print until the dialog closes."""
    if own := await words_on_show(app, chosen_options()):
        sheet = shell.element("div", "worksheet", document.body)
        dom.fill(sheet, worksheet(_material.title, own.entries, own.words.language))
        dom.by_id("class-dialog").onclose = sheet.remove.bind(sheet)
        window.print()


@action("use-as-dictionary")
async def use_as_dictionary(app: App, button: Element) -> None:
    """Start an ordinary game on the list's words."""
    await new_game.show(app, button, list_on_show())


def list_on_show() -> str:
    """Return the list that the dialog is about, or "" for a topic."""
    return str(dom.by_id("class-dialog").dataset.listId)


def title_on_show() -> str:
    """Return the title of the list or topic that the dialog is about."""
    return _material.title


def chosen_options() -> Options:
    """Read the form."""
    return Options.of(dom.form_values(document.getElementById("class-form")))


async def words_on_show(app: App, chosen: Options) -> OwnList | None:
    """Return the dialog's words, or say that they cannot be read."""
    if not (own := await _material.words(app, chosen)):
        dom.feedback(unreadable())
    return own


async def _show(
    app: App, material: Material, list_id: str, title: str, about: str, chosen: Options
) -> None:
    """Show the dialog."""
    global _material
    _material = material
    body = view.use_form(about, chosen, is_topic=not list_id)
    (await shell.show(app, "class", title, body)).dataset.listId = list_id


async def _report_saving(*, is_kept: bool) -> None:
    """Say what has become of a new list, and ask the browser not to forget it."""
    if not is_kept:
        dom.feedback(tr("This device has no room to keep the list. It lasts until the tab closes."))
        return
    dom.feedback(tr("Saved under Teach. A browser can forget it, so download a copy there."))
    with suppress(AttributeError, BrowserError):  # Plain HTTP has no such request.
        await window.navigator.storage.persist()
