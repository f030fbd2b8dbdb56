"""Starts the page, and turns the browser's events into actions."""

from functools import partial

from hangman.engine.shipped import shipped_list
from hangman.page import dom, moves
from hangman.page.actions import perform
from hangman.page.app import App
from hangman.page.browser import Event, document, lasting, loader, or_none, window
from hangman.page.dom import by_id
from hangman.page.taps import Taps
from hangman.storage.settings import SETTINGS
from hangman.storage.store import PREFIX

ATTRIBUTES = {
    "click": "data-action",
    "submit": "data-submit",
    "change": "data-change",
    "input": "data-input",
}

_taps = Taps()


async def start() -> None:
    """Open the game in the address, and listen for the life of the page."""
    app = App(shipped_list(await loader.text("words.txt"), await loader.text("everyday.txt")))
    for event_type in ATTRIBUTES:
        dom.listen(document, event_type, partial(_on_control, app))
    dom.listen(document, "keydown", partial(_on_key, app))
    dom.listen(document, "dragover", _allow_drop)
    dom.listen(document, "drop", partial(_on_drop, app))
    dom.listen(window, "hashchange", partial(_on_address, app))
    dom.listen(window, "storage", partial(_on_other_tab, app))
    # A page that Back restores from memory has missed what other tabs did meanwhile.
    dom.listen(window, "pageshow", lambda _: app.catch_up())
    loader.watchOffline(lasting(partial(_on_offline_state, app)))
    app.follow_address()


def _on_control(app: App, event: Event) -> None:
    """Run the action that a control names, or play an unused on-screen key."""
    attribute = ATTRIBUTES[event.type]
    if event.type == "click" and _taps.is_stray(event):
        return
    if event.type == "click" and (key := or_none(event.target.closest("[data-letter]"))):
        if not key.hasAttribute("aria-disabled"):
            moves.enter(app, key.dataset.letter)
    elif owner := or_none(event.target.closest(f"[{attribute}]")):
        control = owner if event.type == "click" else event.target
        if event.type == "submit":
            event.preventDefault()
            control = or_none(event.submitter) or dom.find(".actions button", owner)
        perform(app, owner.getAttribute(attribute), control)


def _on_key(app: App, event: Event) -> None:
    """Play a deliberate press of a printable key."""
    # A browser's autofill sends key events that have no key.
    key = getattr(event, "key", "")
    if event.repeat and key == "Enter" and event.target.tagName == "BUTTON":
        event.preventDefault()  # Held down, it would press whichever button gets the focus next.
    if len(key) != 1 or key.isspace() or event.repeat or event.isComposing:
        return
    # Windows reports AltGr, which types ordinary characters, as Ctrl and Alt together.
    is_shortcut = event.ctrlKey or event.metaKey or event.altKey
    if is_shortcut and not event.getModifierState("AltGraph"):
        return
    if app.play and not dom.open_dialog():
        event.preventDefault()
        moves.enter(app, key)


def _allow_drop(event: Event) -> None:
    """Accept dragged files, which the browser would otherwise open in place of the game."""
    if event.dataTransfer.types.includes("Files"):
        event.preventDefault()


def _on_drop(app: App, event: Event) -> None:
    """Take a dropped file as a word list."""
    if file := or_none(event.dataTransfer.files.item(0)):
        event.preventDefault()
        perform(app, "drop-file", file)


def _on_address(app: App, _: Event) -> None:
    """Follow Back, Forward or a pasted link."""
    dom.close_dialog()
    app.follow_address()


def _on_other_tab(app: App, event: Event) -> None:
    """Keep up with what another tab has stored."""
    if event.key == PREFIX + SETTINGS:
        app.apply_settings()
    else:
        app.catch_up()


def _on_offline_state(app: App, state: str) -> None:
    """Say when the game is ready for offline play, and offer an update that is waiting."""
    status = by_id("offline-status")
    status.dataset.offline = state
    status.textContent = "" if state == "unavailable" else "✓ Ready offline"
    if state == "update":
        by_id("update").hidden = False
        app.voice.mention("A new version is ready: see the Update button.")
