"""The sign on the Play door that words are due."""

from hangman.play.book.reading import read_book
from hangman.shell.app import App
from hangman.translation import tr


async def due_sign(app: App) -> str:
    """Count the words that are due in all languages, or return "" if none is."""
    due = sum(word.is_due for word in await read_book(app))
    return tr("{n} to practise", n=due) if due else ""
