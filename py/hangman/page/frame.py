"""Whether the game is inside another site's page, which could trick someone into a click."""

from hangman.page.browser import BrowserError, or_none, window


def is_framed() -> bool:
    """Tell whether this page is in a frame."""
    return bool(window.self != window.top)


def open_tab(address: str) -> bool:
    """Open a new tab, and tell whether that was allowed. Call this during a click."""
    try:
        return or_none(window.open(address)) is not None
    except BrowserError:  # Firefox's way to refuse.
        return False
