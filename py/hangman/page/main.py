"""Starts the page, and turns the browser's events into actions."""

from collections.abc import Callable
from functools import partial

from hangman import translation
from hangman.app.app import App
from hangman.links.fields import unwrapped
from hangman.modes.table import late_link
from hangman.page import dom, moves
from hangman.page.board import PageBoard, offer_speech
from hangman.page.browser import (
    Element,
    Event,
    catalogue,
    document,
    lasting,
    loader,
    or_none,
    window,
)
from hangman.page.device import BrowserDevice, LocalStorage
from hangman.page.dom import by_id
from hangman.page.doors import DOORS
from hangman.page.frame import open_tab
from hangman.page.keyboard import typed_key
from hangman.page.late import make_screen, perform
from hangman.page.taps import Taps
from hangman.page.voice import PageVoice
from hangman.storage.settings import SETTINGS
from hangman.storage.store import PREFIX
from hangman.translation import tr

CLOCK_MS = 20_000

_taps = Taps()


async def start() -> None:
    """Open the game in the address, and listen for the life of the page."""
    translation.install(catalogue())
    voice = PageVoice()
    app = App(LocalStorage(), PageBoard(), voice, BrowserDevice())
    app.make_screen = partial(make_screen, app)
    for target, event_type, handler in (
        (document, "click", _on_click),
        (document, "submit", _on_submit),
        (document, "change", _on_edit),
        (document, "input", _on_edit),
        (document, "pointerdown", lambda _, press: _taps.note_pointer(press)),
        (document, "keydown", _on_key),
        (document, "dragover", _allow_drop),
        (document, "drop", _on_drop),
        (window, "hashchange", _on_address),
        (window, "storage", _on_other_tab),
        # A page that Back restores from memory has missed what other tabs did meanwhile.
        (window, "pageshow", lambda app, _: app.catch_up()),
        (document, "visibilitychange", lambda app, _: app.revise_offers()),
    ):
        dom.listen(target, event_type, partial(_guarded, handler, app))
    window.setInterval(lasting(app.revise_offers), CLOCK_MS)
    if speech := or_none(getattr(window, "speechSynthesis", None)):
        speech.onvoiceschanged = lasting(lambda _: offer_speech())
    loader.watchOffline(lasting(partial(_on_offline_state, voice)))
    if hasattr(loader.language, "isMissing"):
        voice.notice(tr("Your language did not download, so the page is in English for now."))
    _open_address(app)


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
    if _taps.is_stray(event) or or_none(target.closest('[aria-disabled="true"]')):
        event.preventDefault()
        return
    dom.close_from_backdrop(event)
    if key := or_none(target.closest("[data-letter]")):
        moves.enter(app, key.dataset.letter)
    elif control := or_none(target.closest("[data-action]")):
        perform(app, control.dataset.action, control)
    elif button := or_none(target.closest('form button:not([type="button"])')):
        event.preventDefault()
        _submit(app, button.form, button)
    elif link := or_none(target.closest('a[target="_blank"]')):
        event.preventDefault()
        if not open_tab(link.href):
            perform(app, "show-address", link)


def _on_submit(app: App, event: Event) -> None:
    """Take a form that was submitted without a click, as a script may do."""
    event.preventDefault()
    _submit(app, event.target, dom.find(".actions button", event.target))


def _submit(app: App, form: Element, button: Element) -> None:
    """Close a form's dialog, or run the form's action if its fields are valid."""
    if form.getAttribute("method") == "dialog":
        form.closest("dialog").close()
    elif form.hasAttribute("data-submit") and form.reportValidity():
        perform(app, form.dataset.submit, button)


def _on_edit(app: App, event: Event) -> None:
    """Run the action that a field, or something around it, names for a change or for typing."""
    attribute = f"data-{event.type}"
    if owner := or_none(event.target.closest(f"[{attribute}]")):
        perform(app, owner.getAttribute(attribute), event.target)


def _on_key(app: App, event: Event) -> None:
    """Play a deliberate press of a printable key."""
    key = getattr(event, "key", "")
    if event.repeat and key == "Enter" and event.target.tagName == "BUTTON":
        event.preventDefault()  # Held down, it would press whichever button gets the focus next.
    if key == "Enter" and not event.repeat and event.target.id == "ending-text":
        event.preventDefault()
        document.querySelector("#ending .primary").focus()
    if app.play and typed_key(event, app.play.game):
        event.preventDefault()
        moves.enter(app, key)


def _allow_drop(app: App, event: Event) -> None:
    """Accept dragged files, which the browser would otherwise open in place of the game."""
    if event.dataTransfer.types.includes("Files"):
        event.preventDefault()


def _on_drop(app: App, event: Event) -> None:
    """Take a dropped file as a word list."""
    if (file := or_none(event.dataTransfer.files.item(0))) is not None:
        event.preventDefault()
        perform(app, "drop-file", file)


def _on_address(app: App, _: Event) -> None:
    """Follow Back, Forward or a pasted link."""
    dom.close_dialog()
    _open_address(app)


def _open_address(app: App) -> None:
    """Open the address's game. One that names a door opens that, over the usual game."""
    fragment, query = app.device.address()
    if key := late_link(fragment, query)[0]:
        app.tasks.cancel("open")
        app.wait()
        perform(app, f"open-{key}")
        return
    app.follow_address()
    if (door := unwrapped(fragment).lower()) in DOORS:
        perform(app, door)


def _on_other_tab(app: App, event: Event) -> None:
    """Keep up with what another tab has stored."""
    if event.key == PREFIX + SETTINGS:
        app.apply_settings()
    else:
        app.catch_up()


def _on_offline_state(voice: PageVoice, state: str) -> None:
    """Say when the game is ready for offline play, and offer an update that is waiting."""
    status = by_id("offline-status")
    status.dataset.offline = state
    texts = {"unavailable": "", "failed": tr("Not ready offline; retrying")}
    status.textContent = texts.get(state, tr("✓ Ready offline"))
    if state == "update":
        by_id("update").hidden = False
        voice.mention(tr("A new version is ready: see the Update button."))
