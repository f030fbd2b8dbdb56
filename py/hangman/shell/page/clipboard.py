"""Copying a dialog's text, with selectable text as the last resort."""

from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import BrowserError, Element, document, window
from hangman.translation import tr


def copy_text(app: App, text: str, box: Element) -> None:
    """Copy text that the textarea `box` ends with. Browsers allow this only during a click."""
    # Plain HTTP has no clipboard object.
    clipboard = getattr(window.navigator, "clipboard", None)
    app.tasks.restart("copy", _confirm(clipboard.writeText(text) if clipboard else None, text, box))


async def _confirm(writing: Element | None, text: str, box: Element) -> None:
    """Report on a copy. Without the clipboard, select the text and try the older way."""
    try:
        if writing is not None:
            await writing
            dom.feedback(tr("Copied."))
            return
    except BrowserError:
        pass
    box.focus()
    box.select()
    box.selectionStart = box.textLength - len(text.encode("utf-16-le")) // 2
    if document.execCommand("copy"):
        dom.feedback(tr("Copied."))
    else:
        dom.feedback(
            tr("Copying is not allowed here. The text is selected: copy it."), take_focus=False
        )
