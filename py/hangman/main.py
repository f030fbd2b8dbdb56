"""Starts the page, and turns the browser's events into actions."""

from collections.abc import Callable
from functools import partial

from hangman import translation
from hangman.board import page as board_actions
from hangman.play import page as doors
from hangman.play.puzzle import screen as puzzle_screen
from hangman.play.topics import screen as round_screen
from hangman.shell.app import App
from hangman.shell.messages import Message
from hangman.shell.page import dom, history
from hangman.shell.page.browser import (
    Element,
    Event,
    catalogue,
    document,
    lasting,
    loader,
    or_none,
    window,
)
from hangman.shell.page.canvas import PageCanvas
from hangman.shell.page.device import BrowserDevice, LocalStorage
from hangman.shell.page.dom import by_id
from hangman.shell.page.keyboard import typed_key
from hangman.shell.page.taps import Taps
from hangman.shell.page.voice import PageVoice
from hangman.shell.templates import buttons, join
from hangman.storage.settings import SETTINGS
from hangman.storage.store import PREFIX
from hangman.teach.homework import screen as homework_screen
from hangman.translation import tr

FIRST_FEATURES = (board_actions, doors, round_screen, puzzle_screen, homework_screen)
"""Importing these puts them in the first download. Every other feature comes in the late one."""

CLOCK_MS = 20_000

_taps = Taps()


async def start() -> None:
    """Open the game in the address, and listen for the life of the page."""
    translation.install(catalogue())
    voice = PageVoice()
    app = App(LocalStorage(), PageCanvas(), voice, BrowserDevice())
    for target, event_type, handler in (
        (document, "click", _on_click),
        (document, "submit", _on_submit),
        (document, "change", _on_edit),
        (document, "input", _on_edit),
        (document, "pointerdown", lambda _, press: _taps.note_pointer(press)),
        (document, "keydown", _on_key),
        (document, "dragover", _allow_drop),
        (document, "drop", _on_drop),
        (window, "popstate", _on_travel),
        (window, "storage", _on_other_tab),
        # A page that Back restores from memory has missed what other tabs did meanwhile.
        (window, "pageshow", lambda app, _: app.catch_up()),
        (document, "visibilitychange", _on_tick),
    ):
        dom.listen(target, event_type, partial(_guarded, handler, app))
    window.setInterval(lasting(partial(_guarded, _on_tick, app, None)), CLOCK_MS)
    if speech := or_none(getattr(window, "speechSynthesis", None)):
        speech.onvoiceschanged = lasting(partial(_guarded, _on_voices, app))
    loader.watchOffline(lasting(partial(_on_offline_state, voice)))
    if hasattr(loader.language, "isMissing"):
        voice.notice(tr("Your language did not download, so the page is in English for now."))
    history.note_entry()
    app.follow_address()


def _guarded(handler: Callable[[App, Event], object], app: App, event: Event) -> None:
    """Handle an event, and tell the player if that goes wrong."""
    try:
        handler(app, event)
    except Exception as error:
        app.report_fault(error)


def _on_click(app: App, event: Event) -> None:
    """Play an unused on-screen key, or do what a control is for.

    A sandboxed frame may refuse to submit a form or to open a tab, and would say nothing. So
    neither is left to the browser. Enter in a field comes here too, as a click on its button.
    """
    target = event.target
    is_stray, off = _taps.is_stray(event), or_none(target.closest('[aria-disabled="true"]'))
    if is_stray or off:
        event.preventDefault()
        if off and off.title and not is_stray:  # A finger cannot hover to read why.
            app.voice.say(Message(off.title))
        return
    dom.close_from_backdrop(event)
    if key := or_none(target.closest("[data-letter]")):
        app.press(key.dataset.letter)
    elif control := or_none(target.closest("[data-action]")):
        app.perform(control.dataset.action, control)
    elif button := or_none(target.closest('form button:not([type="button"])')):
        event.preventDefault()
        _submit(app, button.form, button)
    elif link := or_none(target.closest('a[target="_blank"]')):
        event.preventDefault()
        if not dom.open_tab(link.href):
            app.perform("show-address", link)


def _on_submit(app: App, event: Event) -> None:
    """Take a form that was submitted without a click, as a script may do."""
    event.preventDefault()
    _submit(app, event.target, dom.find(".actions button", event.target))


def _submit(app: App, form: Element, button: Element) -> None:
    """Close a form's dialog, or run the form's action if its fields are valid."""
    if form.getAttribute("method") == "dialog":
        form.closest("dialog").close()
    elif form.hasAttribute("data-submit") and form.reportValidity():
        app.perform(form.dataset.submit, button)


def _on_edit(app: App, event: Event) -> None:
    """Run the action that a field, or something around it, names for a change or for typing."""
    attribute = f"data-{event.type}"
    if owner := or_none(event.target.closest(f"[{attribute}]")):
        app.perform(owner.getAttribute(attribute), event.target)


def _on_key(app: App, event: Event) -> None:
    """Play a deliberate press of a printable key."""
    key = getattr(event, "key", "")
    if event.repeat and key == "Enter" and event.target.tagName == "BUTTON":
        event.preventDefault()  # Held down, it would press whichever button gets the focus next.
    if key == "Enter" and not event.repeat and event.target.id == "ending-text":
        event.preventDefault()
        document.querySelector("#ending .primary").focus()
    elif app.screen and typed_key(event, app.screen.has_letter) and app.press(key):
        event.preventDefault()


def _allow_drop(app: App, event: Event) -> None:
    """Accept dragged files, which the browser would otherwise open in place of the game."""
    if event.dataTransfer.types.includes("Files"):
        event.preventDefault()


def _on_drop(app: App, event: Event) -> None:
    """Take a dropped file as a word list."""
    if (file := or_none(event.dataTransfer.files.item(0))) is not None:
        event.preventDefault()
        app.perform("drop-file", file)


def _on_travel(app: App, _: Event) -> None:
    """Follow Back, Forward or a pasted link. With a dialog open, Back only closes that."""
    travel, had_dialog = history.travelled(), dom.open_dialog()
    dom.close_dialog()
    if travel is history.Travel.TO_ANOTHER_ADDRESS:
        app.follow_address()
    elif travel is history.Travel.TO_TWIN and not had_dialog:
        history.travel_on()


def _on_tick(app: App, _: Event) -> None:
    """Let the game keep up with the clock."""
    if app.screen:
        app.screen.tick()


def _on_voices(app: App, _: Event) -> None:
    """Offer to say the word, now that the device has listed its voices."""
    if app.screen:
        app.redraw()


def _on_other_tab(app: App, event: Event) -> None:
    """Keep up with what another tab has stored."""
    if event.key == PREFIX + SETTINGS:
        app.redraw()
    else:
        app.catch_up()


def _on_offline_state(voice: PageVoice, state: str) -> None:
    """Say when the game is ready for offline play, and offer an update that is waiting."""
    status = by_id("offline-status")
    status.dataset.offline = state
    texts = {"unavailable": "", "failed": tr("Not ready offline; retrying")}
    asking = buttons([("allow-offline", tr("Save for offline play (4 MB)"))])
    status.innerHTML = (
        asking if state == "asking" else join([texts.get(state, tr("✓ Ready offline"))])
    )
    if state == "update":
        by_id("update").hidden = False
        voice.mention(tr("A new version is ready: see the Update button."))
