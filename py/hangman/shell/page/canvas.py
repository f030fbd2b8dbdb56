"""The document, drawn through site/js/canvas.js, which the recorded opening uses too."""

import json

from hangman.shell.drawings import written
from hangman.shell.page import dom
from hangman.shell.page.browser import document, loader
from hangman.shell.page.dom import by_id
from hangman.shell.ports import Drawing
from hangman.storage.store import PREFIX


class PageCanvas:
    """The document as a `Canvas`."""

    def __init__(self) -> None:
        """Take over the waiting board of index.html."""
        self._panel: object = None

    def set_state(self, state: str) -> None:
        """Say what the page is doing; the stylesheets show and hide whole regions by it."""
        if document.body.getAttribute("data-state") != state:
            document.body.setAttribute("data-state", state)

    def show_progress(self, share: float | None) -> None:
        """Show how much of the wait is over, if that is known."""
        dom.show_progress(by_id("loading-bar"), share)

    def draw(self, drawing: Drawing) -> None:
        """Make the page show this, and put back whatever it no longer mentions."""
        loader.draw(json.dumps(written(drawing)))
        before, self._panel = self._panel, drawing.get("#panel")
        if self._panel and self._panel != before:
            dom.scroll_to_start(by_id("panel"))

    def keep_still(self, *keys: str, is_latest: bool = False) -> None:
        """Keep the drawing for the next visit, for as long as these records stay as they are."""
        loader.keepStill(is_latest, *(PREFIX + key for key in keys))

    def close_dialog(self) -> None:
        """Uncover the game."""
        dom.close_dialog()

    def focus(self, *selectors: str) -> None:
        """Focus the first of these that is in the page, unless a dialog is open."""
        if not dom.open_dialog():
            next(filter(None, map(dom.find, selectors))).focus()

    def has_focus(self, selector: str) -> bool:
        """Tell whether the focus is on such an element, and that is displayed."""
        focused = document.activeElement
        return bool(focused.matches(selector) and focused.getClientRects().length)
