"""Tells a typed character from every other press of a key."""

from collections.abc import Callable

from hangman.shell.page import dom
from hangman.shell.page.browser import Event


def typed_key(event: Event, is_letter: Callable[[str], bool]) -> str:
    """Return a printable key or "Enter" if it was pressed on purpose for the game, or else ""."""
    # A browser's autofill sends key events that have no key.
    key = getattr(event, "key", "")
    if (len(key) != 1 and key != "Enter") or key.isspace() or event.repeat or event.isComposing:
        return ""
    takers = ":is(a, button, input):not([data-passes-enter])" if key == "Enter" else "form input"
    is_taken = event.target.matches(takers)
    return "" if is_taken or dom.open_dialog() or _is_shortcut(event, is_letter) else key


def _is_shortcut(event: Event, is_letter: Callable[[str], bool]) -> bool:
    """Tell a command from a character that takes a modifier to type."""
    # Windows reports AltGr as Ctrl and Alt together. A Mac's Option is plain Alt.
    if event.getModifierState("AltGraph"):
        return False
    is_letter_here = not event.key.isascii() and is_letter(event.key.lower())
    return bool(event.ctrlKey or event.metaKey or (event.altKey and not is_letter_here))
