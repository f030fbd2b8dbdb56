"""Puts a drawing in the document, touching only what has changed since the last."""

from hangman.shell.page import dom
from hangman.shell.page.browser import Element, document, or_none
from hangman.shell.page.dom import by_id
from hangman.shell.ports import Drawing
from hangman.shell.templates import Html, join


class PageCanvas:
    """The document as a `Canvas`."""

    def __init__(self) -> None:
        """Take over the waiting board of index.html."""
        self._original: Drawing = {}
        self._drawn: Drawing = {}

    def set_state(self, state: str) -> None:
        """Say what the page is doing; the stylesheets show and hide whole regions by it."""
        if document.body.getAttribute("data-state") != state:
            document.body.setAttribute("data-state", state)

    def show_progress(self, share: float | None) -> None:
        """Show how much of the wait is over, if that is known."""
        dom.show_progress(by_id("loading-bar"), share)

    def draw(self, drawing: Drawing) -> None:
        """Make the page show this, and put back whatever it no longer mentions."""
        for place, value in (self._original | drawing).items():
            if place not in self._drawn or self._drawn[place] != value:
                self._put(place, value)

    def take_first_topic(self) -> str:
        """Return the topic that was picked while the page loaded, once; otherwise ""."""
        picked = dom.find("#first-topic :checked")
        by_id("first-topic").remove()
        return picked.value if picked else ""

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

    def _put(self, place: str, value: object) -> None:
        """Change one place."""
        selector, _, name = place.partition("@")
        for element in document.querySelectorAll(selector):
            if place not in self._original:
                self._original[place] = _read(element, name)
            _write(element, name, value)
        if not name:
            inside = selector + " "
            self._drawn = {at: old for at, old in self._drawn.items() if not at.startswith(inside)}
        self._drawn[place] = value


def _read(element: Element, name: str) -> object:
    """Return an element's content, class, custom property or attribute."""
    if not name:
        return Html(element.innerHTML)
    if name.startswith("."):
        return element.classList.contains(name[1:])
    return "" if name.startswith("--") else or_none(element.getAttribute(name))


def _write(element: Element, name: str, value: object) -> None:
    """Set an element's content, class, custom property or attribute."""
    if not name:
        dom.fill(element, join([value]))
        if value and element.id == "panel":
            dom.scroll_to_start(element)
    elif name.startswith("."):
        element.classList.toggle(name[1:], bool(value))
    elif name.startswith("--"):
        element.style.setProperty(name, str(value))
    elif value is None or value is False:
        element.removeAttribute(name)
    elif or_none(element.getAttribute(name)) != (text := "" if value is True else str(value)):
        element.setAttribute(name, text)
