"""The dialog for one list or topic: its options, a team game, homework and a worksheet."""

from contextlib import suppress

from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.packing import OwnList
from hangman.play import new_game
from hangman.play.challenge import revise_rules
from hangman.play.share import page as share
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import BrowserError, Element, document, lasting, window
from hangman.shell.templates import NOTHING
from hangman.teach.frames import sends_outside
from hangman.teach.lists import view
from hangman.teach.lists.material import (
    Material,
    StoredMaterial,
    TopicMaterial,
    add_list,
    homework_link,
    set_homework,
)
from hangman.teach.lists.options import Options
from hangman.teach.lists.view import unreadable
from hangman.teach.lists.worksheet import worksheet
from hangman.translation import tr

_material: Material = StoredMaterial("", "")
_topic_options = Options()
_put_worksheet_away = lasting(lambda _: dom.fill(dom.by_id("worksheet"), NOTHING))


@action("teach-topics")
def show_topics(app: App, _: Element) -> None:
    """Ask which topic."""
    dom.show_dialog("teach-topics", view.topics(app.dictionary.code))


@action("use-topic")
def use_topic(app: App, button: Element) -> None:
    """Ask how a topic is to be played."""
    dictionary = BY_LANGUAGE[document.getElementById("teach-language").value]
    topic = TopicMaterial(button.dataset.value, dictionary, app.device.fresh_seed())
    _show(topic, "", tr("Use this topic"), topic.title, _topic_options)


@action("use-list")
def use_list(app: App, button: Element) -> None:
    """Ask how a list is to be played."""
    show_options(app, button.dataset.value)


def show_options(app: App, list_id: str) -> None:
    """Show the choices that are kept with a list."""
    if stored := app.library.get(list_id):
        material, about = StoredMaterial(stored.title, list_id), view.about_list(stored)
        _show(material, list_id, tr("Use this list"), about, Options.parse(stored.options))


async def show_saved(app: App, list_id: str, *, is_kept: bool) -> None:
    """Go on from saving a list, and ask the browser not to forget it."""
    show_options(app, list_id)
    await _report_saving(is_kept=is_kept)


async def save_and_show(app: App, own: OwnList, title: str) -> None:
    """Make some words one of the teacher's lists, and ask how it is to be played."""
    if not sends_outside(app):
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
            app.go(game)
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
        sheet = dom.by_id("worksheet")
        dom.fill(sheet, worksheet(_material.title, own.entries, own.words.language))
        dom.by_id("class-dialog").onclose = _put_worksheet_away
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


def _show(material: Material, list_id: str, title: str, about: str, chosen: Options) -> None:
    """Show the dialog."""
    global _material
    _material = material
    body = view.use_form(about, chosen, is_topic=not list_id)
    dom.by_id("class-dialog").dataset.listId = list_id
    dom.show_dialog("class", body, title)


async def _report_saving(*, is_kept: bool) -> None:
    """Say what has become of a new list, and ask the browser not to forget it."""
    if not is_kept:
        dom.feedback(tr("This device has no room to keep the list. It lasts until the tab closes."))
        return
    dom.feedback(tr("Saved under Teach. A browser can forget it, so download a copy there."))
    with suppress(AttributeError, BrowserError):  # Plain HTTP has no such request.
        await window.navigator.storage.persist()
