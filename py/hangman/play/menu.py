"""The menu and the settings."""

from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.cues import Cue
from hangman.shell.forms import shipped_languages
from hangman.shell.page import dom
from hangman.shell.page.browser import Element, window
from hangman.shell.page.dom import by_id
from hangman.storage.settings import change_setting
from hangman.translation import spoken_in, tr


@action("menu")
def show_menu(app: App, _: Element) -> None:
    """Show the menu."""
    by_id("backup").hidden = app.device.is_framed()
    dom.show_dialog("menu")


@action("settings")
def show_settings(app: App, _: Element) -> None:
    """Show the settings as they are stored, and the languages that are in use."""
    form = by_id("settings-form")
    for name in ("theme", "keyboard", "picture", "feedback"):
        dom.field(form, name).value = getattr(app.settings, name)
    dom.fill(dom.field(form, "language"), shipped_languages(spoken_in()))
    dom.fill(dom.field(form, "words"), shipped_languages(app.dictionary.code))
    by_id("picture-fixed").hidden = not (app.screen and app.screen.link.picture)
    dom.show_dialog("settings")


@action("change-setting")
def change(app: App, choice: Element) -> None:
    """Store a choice and apply it at once."""
    change_setting(app.store, choice.name, choice.value)
    app.redraw()
    if choice.name == "feedback":
        app.voice.cue(Cue.HIT, choice.value)
    elif choice.name == "words" and not app.page:
        app.go_behind_dialog(app.topic_link())
    elif choice.name == "language" and app.store.has_unsaved:
        dom.feedback(tr("This device is not saving, so the language cannot be changed."))
    elif choice.name == "language":
        window.location.reload()
