"""Small steps on the document."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from hangman.shell.page import history
from hangman.shell.page.browser import (
    BrowserError,
    Element,
    Event,
    document,
    lasting,
    or_none,
    window,
)
from hangman.shell.tasks import T, drive
from hangman.shell.templates import NOTHING, Html, join
from hangman.steps import Steps


@cache
def by_id(element_id: str) -> Element:
    """Return an element of index.html. Those that views draw come and go: use `find`."""
    return document.getElementById(element_id)


def find(selector: str, within: Element = document) -> Element | None:
    """Return the first match of a CSS selector."""
    return or_none(within.querySelector(selector))


def listen(target: Element, event_type: str, handler: Callable[[Event], object]) -> None:
    """Handle an event for the life of the page."""
    target.addEventListener(event_type, lasting(handler))


def fill(element: Element, content: Html) -> None:
    """Replace an element's content. If that takes the focus away, its successor gets it."""
    focused = document.activeElement
    had_focus = element.contains(focused) and focused != element
    element.innerHTML = content
    if had_focus:
        successor = or_none(document.getElementById(focused.id))
        (successor or or_none(element.closest("[tabindex], dialog")) or element).focus()


def scroll_to_start(box: Element) -> None:
    """Scroll new content to its top, or just far enough to show the family that was kept."""
    box.scrollTop = 0
    if kept := find('[data-kept="true"]', box):
        box.scrollTop = kept.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom + 8


def open_dialog() -> Element | None:
    """Return the dialog that is showing."""
    return find("dialog[open]")


def close_dialog() -> None:
    """Close the dialog that is showing, which gives the focus back to what opened it."""
    if dialog := open_dialog():
        dialog.close()


def close_from_backdrop(click: Event) -> None:
    """Close a dialog on a click beside it, unless it may hold typing or that ends a selection."""
    dialog = click.target
    is_beside = dialog.tagName == "DIALOG" and window.getSelection().type != "Range"
    if is_beside and not find("input:not([type]), textarea:not([readonly])", dialog):
        dialog.close()


def show_dialog(name: str, body: Html = NOTHING, title: str = "") -> None:
    """Show one of the page's dialogs in place of any other, perhaps with a new body or title."""
    close_dialog()
    dialog = by_id(f"{name}-dialog")
    if body:
        dialog.lastElementChild.outerHTML = body
    if title:
        by_id(f"{name}-title").textContent = title
    if line := find(".feedback", dialog):
        line.textContent = ""
    dialog.showModal()
    history.add_twin()
    dialog.lastElementChild.scrollTop = 0


def feedback(text: str, *, take_focus: bool = True) -> None:
    """Answer the user inside the open dialog, or else on a page with no game, in text or `Html`.

    A modal dialog silences the page's live region, so the answer is read by focusing it.
    """
    if line := find(".feedback", open_dialog() or by_id("workspace")):
        line.innerHTML = join([text])
        if text and take_focus and line.hasAttribute("tabindex"):
            line.focus()


@contextmanager
def explaining(*errors: type[Exception]) -> Iterator[None]:
    """Show these errors, whose messages are written for users, in the open dialog."""
    try:
        yield None
    except errors as error:
        feedback(str(error))


@contextmanager
def busy() -> Iterator[None]:
    """Show that the page is working on what was asked."""
    by_id("busy").hidden = False
    try:
        yield
    finally:
        by_id("busy").hidden = True


async def with_progress(steps: Steps[T]) -> T:
    """Run long work, showing how far it has got on the open dialog's bar if it takes a while."""
    bar = find("dialog[open] progress") or by_id("busy")
    try:
        return await drive(steps, partial(show_progress, bar))
    finally:
        bar.hidden = True


def show_progress(bar: Element, share: float | None) -> None:
    """Show the fraction done, or only that work is going on."""
    bar.hidden = False
    if share is None:
        bar.removeAttribute("value")
    else:
        bar.value = share


def form_values(form: Element) -> dict[str, str]:
    """Return a form's enabled fields by name."""
    return {pair[0]: pair[1] for pair in window.FormData.new(form)}


def number_in(values: dict[str, str], name: str) -> int | None:
    """Return a form's whole number, which a number field may write as "8.0", or None if blank."""
    return int(float(values[name])) if values.get(name) else None


def field(form: Element, name: str) -> Element:
    """Return a form's field, or its group of radio buttons."""
    return form.elements.namedItem(name)


def open_tab(address: str) -> bool:
    """Open a new tab, and tell whether that was allowed. Call this during a click."""
    try:
        return or_none(window.open(address)) is not None
    except BrowserError:  # Firefox's way to refuse.
        return False
