"""The Word book dialog, and the start of practice."""

from functools import cache

from hangman.play.book import view
from hangman.play.book.export import exported
from hangman.play.book.reading import explained, practice_link, read_book
from hangman.play.book.schedule import BookWord
from hangman.play.records.view import working
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom, files, sounds
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.paging import page_of
from hangman.shell.templates import join

_open_book: list[BookWord] = []
"""The words as they were when the dialog opened."""


@action("word-book")
async def show(app: App, _: Element) -> None:
    """Open the book at the words that are due, and then the latest."""
    dom.fill(by_id("book"), working())
    dom.show_dialog("book")
    _empty_on_closing()
    _open_book[:] = sorted(await read_book(app), key=lambda word: not word.is_due)
    await _fill(app, "", 0)


@action("book-language")
async def choose_language(app: App, select: Element) -> None:
    """Show another language's words."""
    await _fill(app, select.value, 0)


@action("book-page")
async def turn_page(app: App, button: Element) -> None:
    """Show another page."""
    await _fill(app, by_id("book").dataset.language, int(button.dataset.value))


@action("say-book-word")
def say(app: App, button: Element) -> None:
    """Say a word aloud."""
    sounds.speak(button.dataset.value, by_id("book").dataset.language)


@action("export-words")
async def export(app: App, _: Element) -> None:
    """Offer the words of the language on show as a file."""
    language = by_id("book").dataset.language
    with dom.busy():
        words = [word for word in _open_book if word.language == language]
        files.download(f"word-book.{language}.txt", exported(await explained(app, words)))


@action("practise")
async def practise(app: App, button: Element) -> None:
    """Start a round. If another tab has removed its words, show the book."""
    if link := await practice_link(app, button.dataset.value):
        app.go(link)
    else:
        await show(app, button)


@cache
def _empty_on_closing() -> None:
    """Leave no word in the page, where the spelling game may ask for it next."""
    dialog = by_id("book-dialog")
    dom.listen(dialog, "close", lambda _: dialog.open or by_id("book").replaceChildren())


async def _fill(app: App, language: str, number: int) -> None:
    """Show a page of one language's words: by default, that of the first word."""
    if not _open_book:
        dom.fill(by_id("book"), view.empty())
        return
    languages = [*dict.fromkeys(word.language for word in _open_book)]
    by_id("book").dataset.language = language = language if language in languages else languages[0]
    words = [word for word in _open_book if word.language == language]
    shown = words[page_of(number, len(words), view.WORDS_ON_A_PAGE)]
    cards, has_voice = await explained(app, shown), app.device.can_speak(language)
    head = view.head(languages, language, words)
    page = view.page(shown, cards, number, len(words), has_voice=has_voice)
    dom.fill(by_id("book"), join([head, page]))
    dom.scroll_to_start(by_id("book"))
