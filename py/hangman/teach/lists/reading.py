"""A file of words that the user chose, and the library that the reader needs for it."""

from hangman.lists.decoding import library_for
from hangman.lists.entries import MAX_BYTES
from hangman.shell.page import files
from hangman.shell.page.browser import BrowserError, Element, loader
from hangman.translation import tr


async def read_list(file: Element) -> bytes:
    """Return a file's bytes, once the reader can be given them. Raises `OSError`."""
    content = await files.read(file, MAX_BYTES)
    try:
        await loader.loadPackage(library_for(content))
    except BrowserError:
        sentence = tr("Opening “{name}” needs a download. Check your connection and try again.")
        raise OSError(sentence.format(name=file.name)) from None
    return content
