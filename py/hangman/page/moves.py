"""The actions of the board itself, which all work from the first moment."""

from hangman.app.app import App
from hangman.engine.game import Game, Status
from hangman.engine.moves import AGAIN, HINT, LOST, PRACTISE, WHOLE_WORD, WON
from hangman.engine.turns import Outcome
from hangman.page import dom, sounds
from hangman.page.actions import action
from hangman.page.browser import Element, loader, to_js, window
from hangman.page.dom import by_id
from hangman.views import messages
from hangman.views.panel import Hint, HintStep


def enter(app: App, text: str, first_hint: HintStep = HintStep.WORDS) -> None:
    """Play a key, and bring up whatever it asks for."""
    outcome = app.enter(text, first_hint)
    if app.play and outcome is Outcome.ASKS_FOR_WORD:
        game = app.play.game
        by_id("word-form").reset()
        by_id("word-reminder").textContent = game.pattern
        by_id("word-reminder").setAttribute("aria-label", messages.board_state(game))
        by_id("word-dodges").hidden = not game.opponent.dodges_words
        dom.show_dialog("word")
    elif outcome is Outcome.HINT and app.hint.step:
        # With large text the page scrolls, and the panel may be out of sight.
        by_id("panel").scrollIntoView(to_js({"block": "nearest"}))


@action("hint")
def hint(app: App, _: Element) -> None:
    """Take the next step of the hint."""
    enter(app, HINT, HintStep.COUNT)


@action("close-hint")
def close_hint(app: App, _: Element) -> None:
    """Put the hint away."""
    app.show_hint(Hint())
    by_id("hint-key").focus()


@action("panel-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the panel's words."""
    app.show_hint(app.hint._replace(page=int(button.dataset.value)))


@action("ask-word")
def ask_word(app: App, _: Element) -> None:
    """Ask for the whole word."""
    enter(app, WHOLE_WORD)


@action("guess-word")
def guess_word(app: App, _: Element) -> None:
    """Play the whole word, or keep the dialog open if it was refused."""
    answer = dom.field(by_id("word-form"), "answer")
    game = app.move(lambda game: game.guess_word(answer.value))
    if not (app.play and game):
        dom.close_dialog()
    elif game.status is Status.PLAYING:
        # The line describes the field, so coming back to the field has it read out.
        dom.feedback(messages.on_move(app.play).shown)
        app.voice.say(messages.Message(""))
        answer.focus()


@action("recap")
def recap(app: App, _: Element) -> None:
    """Repeat the state of the game."""
    if app.play:
        app.voice.say(messages.recap(app.play))


@action("another")
def another(app: App, _: Element) -> None:
    """Start the game that follows this one."""
    app.go_on()


@action("replay")
def replay(app: App, _: Element) -> None:
    """Play this link again from its start."""
    app.add_marks(AGAIN)


@action("show-words")
def show_words(app: App, _: Element) -> None:
    """Uncover a list that has been handed in."""
    app.show_words(shown=True)


@action("undo-start-over")
def undo_start_over(app: App, _: Element) -> None:
    """Bring back the run that was started over."""
    app.undo_start_over()


@action("next-word")
@action("practise")
def next_word(app: App, button: Element) -> None:
    """Go on to a class list's next word, or to a round of the words just missed."""
    if app.play:
        ending = WON if app.play.game.status is Status.WON else LOST
        app.add_marks(ending, *[PRACTISE] * (button.dataset.action == "practise"))


@action("give-up")
def give_up(app: App, _: Element) -> None:
    """End the game, which shows the word."""
    dom.close_dialog()
    app.move(Game.give_up)


@action("say-word")
def say_word(app: App, _: Element) -> None:
    """Say the word aloud."""
    if app.play:
        sounds.speak(app.play.game.secret, app.play.link.language_code)


@action("dismiss")
def dismiss(app: App, button: Element) -> None:
    """Put a notice away."""
    button.closest(".notice").hidden = True
    app.board.keep_focus()


@action("retry")
def retry(app: App, _: Element) -> None:
    """Load the page again."""
    window.location.reload()


@action("apply-update")
async def apply_update(app: App, _: Element) -> None:
    """Switch to the new version. The game is saved and its link is in the address."""
    with dom.busy():
        await loader.applyUpdate()
