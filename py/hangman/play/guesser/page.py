"""The dialog that starts the game, and the replies that need the page."""

from hangman.play import challenge
from hangman.play.guesser.link import GuesserLink
from hangman.play.guesser.screen import GuesserScreen
from hangman.play.guesser.view import counting_note, length_buttons
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.forms import shipped_languages
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.storage.settings import change_setting


@action("word-length")
def show(app: App, _: Element) -> None:
    """Ask for the length, in the language last chosen."""
    dom.fill(dom.field(by_id("word-length-form"), "words"), shipped_languages(app.dictionary.code))
    dom.fill(by_id("lengths"), length_buttons())
    by_id("lengths-note").textContent = counting_note(app.dictionary.language)
    dom.show_dialog("word-length")


@action("revise-word-length")
def revise(app: App, choice: Element) -> None:
    """Remember the language."""
    change_setting(app.store, choice.name, choice.value)
    by_id("lengths-note").textContent = counting_note(app.dictionary.language)


@action("start-guesser")
def start(app: App, button: Element) -> None:
    """Have the computer guess a word of the button's length."""
    length, seed = int(button.dataset.value), app.device.fresh_seed()
    app.go(GuesserLink(length=length, seed=seed, list_id=app.dictionary.id))


@action("tell-word")
def tell_word(app: App, button: Element) -> None:
    """Give the word away. One that is refused stays in its field."""
    field = dom.field(button.form, "word")
    if (screen := app.showing(GuesserScreen)) and not screen.tell(field.value):
        field.focus()


@action("send-word")
def send_word(app: App, button: Element) -> None:
    """Set the same word for a friend."""
    if screen := app.showing(GuesserScreen):
        challenge.show(app, button, screen.state.state.word, screen.link.language_code)
