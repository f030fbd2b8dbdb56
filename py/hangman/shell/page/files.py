"""Files that the user chooses, and files offered to them."""

from hangman.shell.page.browser import BrowserError, Element, document, or_none, to_js, window
from hangman.translation import tr


def take(chooser: Element) -> Element | None:
    """Return the file just chosen, and clear the input so that it can be chosen again.

    Compare the result with None: Pyodide takes an empty file for false.
    """
    file = or_none(chooser.files.item(0))
    chooser.value = ""
    return file


async def read(file: Element, limit: int) -> bytes:
    """Read a file, up to one byte past `limit`: enough for its reader to refuse it quickly."""
    try:
        return bytes((await file.slice(0, limit + 1).arrayBuffer()).to_bytes())
    except BrowserError:
        sentence = tr("“{name}” could not be read. Is it a file on this device?", name=file.name)
        raise OSError(sentence) from None


def download(name: str, content: str | bytes) -> None:
    """Offer text or bytes as a file."""
    blob = window.Blob.new(to_js([content]), to_js({"type": "application/octet-stream"}))
    anchor = document.createElement("a")
    anchor.download, anchor.href = name, window.URL.createObjectURL(blob)
    anchor.click()
