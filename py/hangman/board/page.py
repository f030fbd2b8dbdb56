"""The actions of the board itself, which all work from the first moment."""

from hangman.board import messages
from hangman.board.playthrough import Hint
from hangman.board.screen import BoardScreen
from hangman.engine.moves import AGAIN, GIVE_UP, HINT, WHOLE_WORD
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.messages import Message
from hangman.shell.page import dom, sounds
from hangman.shell.page.browser import Element, loader, to_js, window
from hangman.shell.page.dom import by_id


@action("move")
def move(app: App, button: Element) -> None:
    """Make the moves in a button's value, on any screen."""
    app.move(*button.dataset.value.split())


@action("hint")
def hint(app: App, _: Element) -> None:
    """Take the next step of help."""
    app.move(HINT)


@action("show-panel")
def show_panel(app: App, _: Element) -> None:
    """Bring the panel into sight: with large text, the page scrolls."""
    by_id("panel").scrollIntoView(to_js({"block": "nearest"}))


@action("close-hint")
def close_hint(app: App, _: Element) -> None:
    """Put the hint away."""
    if board := app.showing(BoardScreen):
        board.show_hint(Hint())
        by_id("hint-key").focus()


@action("panel-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the panel's words."""
    if board := app.showing(BoardScreen):
        board.show_hint(board.state.hint._replace(page=int(button.dataset.value)))


@action("ask-word")
def ask_word(app: App, _: Element) -> None:
    """Ask for the whole word."""
    if (board := app.showing(BoardScreen)) and not board.state.is_over:
        game = board.state.game
        by_id("word-form").reset()
        by_id("word-reminder").textContent = game.pattern
        by_id("word-reminder").setAttribute("aria-label", messages.board_state(game))
        by_id("word-dodges").hidden = not game.opponent.dodges_words
        dom.show_dialog("word")


@action("guess-word")
def guess_word(app: App, _: Element) -> None:
    """Play the whole word, or keep the dialog open if it was refused."""
    answer = dom.field(by_id("word-form"), "answer")
    app.move(WHOLE_WORD + answer.value)
    if (board := app.showing(BoardScreen)) and not board.state.is_over:
        # The line describes the field, so coming back to the field has it read out.
        dom.feedback(messages.on_move(board.state).shown)
        app.voice.say(Message(""))
        answer.focus()
    else:
        dom.close_dialog()


@action("recap")
def recap(app: App, _: Element) -> None:
    """Repeat the state of the game."""
    if board := app.showing(BoardScreen):
        app.voice.say(messages.recap(board.state))


@action("another")
def another(app: App, _: Element) -> None:
    """Start the game that follows this one."""
    app.go_on()


@action("replay")
@action("next-board")
def next_board(app: App, button: Element) -> None:
    """Go on to another board of this link: by the button's marks, or else from the start."""
    dom.close_dialog()
    if app.screen:
        marks = (button.getAttribute("data-value") or AGAIN).split()
        app.start_again((*app.screen.state.moves, *marks))


@action("give-up")
def give_up(app: App, _: Element) -> None:
    """End the game, which shows the word."""
    dom.close_dialog()
    app.move(GIVE_UP)


@action("say-word")
def say_word(app: App, _: Element) -> None:
    """Say the word aloud, and its article too once that cannot be taken for a part of it."""
    if board := app.showing(BoardScreen):
        play = board.state
        word = play.is_over and play.opening.with_article
        sounds.speak(word or play.game.secret, board.link.language_code)


@action("dismiss")
def dismiss(app: App, button: Element) -> None:
    """Put a notice away."""
    button.closest(".notice").hidden = True
    app.keep_focus()


@action("retry")
def retry(app: App, _: Element) -> None:
    """Load the page again."""
    window.location.reload()


@action("apply-update")
async def apply_update(app: App, _: Element) -> None:
    """Switch to the new version. The game is saved and its link is in the address."""
    with dom.busy():
        await loader.applyUpdate()


@action("allow-offline")
def allow_offline(app: App, button: Element) -> None:
    """Fetch the rest of the game, though the player is saving data."""
    loader.allowOffline()
    button.remove()
    app.keep_focus()
