"""The actions of the board itself, which all work from the first moment."""

from hangman.engine.game import Outcome, Status
from hangman.engine.rules import HINT, WHOLE_WORD
from hangman.engine.setup import reseeded
from hangman.links.link import Kind, Link
from hangman.page import device, dom, tasks
from hangman.page.actions import action
from hangman.page.app import DOWNLOAD_FAILED, App
from hangman.page.browser import BrowserError, Element, loader, to_js, window
from hangman.page.dom import by_id
from hangman.play import marks
from hangman.views import messages
from hangman.views.messages import Message
from hangman.views.panel import Hint, HintStep


def enter(app: App, text: str, first_hint: HintStep = HintStep.WORDS) -> None:
    """Play a key. Typing * lists the words at once, as the rules say; its button goes by steps."""
    game = app.guess(text)
    outcome = game.last.outcome if game and game.last else None
    if game and outcome is Outcome.ASKS_FOR_WORD:
        by_id("word-form").reset()
        retype_word(app, dom.field(by_id("word-form"), "answer"))
        by_id("word-reminder").textContent = game.pattern
        by_id("word-reminder").setAttribute("aria-label", messages.board_state(game))
        dom.show_dialog("word")
    elif game and outcome is Outcome.HINT:
        if app.hint.step >= HintStep.WORDS:
            tasks.restart("advice", _show_advice(app))
        else:
            app.show_hint(Hint(max(first_hint, HintStep(app.hint.step + 1))))
            app.voice.say(messages.on_hint(game, with_words=app.hint.step is HintStep.WORDS))
            # With large text the page scrolls, and the panel may be out of sight.
            by_id("panel").scrollIntoView(to_js({"block": "nearest"}))


async def _show_advice(app: App) -> None:
    """Give the hint's last step, the coach's letter."""
    try:
        await loader.loadLate()
    except BrowserError:
        app.voice.say(Message(DOWNLOAD_FAILED))
        return
    from hangman.strategy.coach import advise

    # A guess made while the coach was downloading has closed the hint.
    if app.play and app.hint.step:
        text = messages.advice(app.play, *advise(app.play.game))
        app.show_hint(app.hint._replace(step=HintStep.LETTER, advice=text))
        app.voice.say(Message(text))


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
    game = app.guess(answer.value, whole_word=True)
    if not (app.play and game):
        dom.close_dialog()
    elif game.status is Status.PLAYING:
        # The browser's own bubble is read out, and leaves the focus in the field.
        answer.setCustomValidity(messages.on_move(app.play).shown)
        answer.reportValidity()
        dom.feedback(answer.validationMessage, take_focus=False)


@action("retype-word")
def retype_word(app: App, answer: Element) -> None:
    """Let a changed answer be tried."""
    answer.setCustomValidity("")


@action("recap")
def recap(app: App, _: Element) -> None:
    """Repeat the state of the game."""
    if app.play:
        app.voice.say(messages.recap(app.play))


@action("another")
def another(app: App, _: Element) -> None:
    """Start a game like this one with a new word, or the default game if there is none."""
    link = app.play.link if app.play else Link()
    words = app.play.deal.words if app.play else app.words
    app.go(link._replace(setup=reseeded(link.setup, words, device.fresh_seed()), rival=None))


@action("replay")
def replay(app: App, _: Element) -> None:
    """Play this link again from its start."""
    app.add_marks(marks.AGAIN)


@action("next-word")
def next_word(app: App, _: Element) -> None:
    """Go on to a class list's next word."""
    if app.play:
        app.add_marks(marks.after(app.play.game))


@action("practise")
def practise(app: App, _: Element) -> None:
    """Begin a round of the words just missed."""
    if app.play:
        app.add_marks(marks.after(app.play.game), marks.PRACTISE)


@action("daily")
@action("puzzle")
def play_today(app: App, button: Element) -> None:
    """Open today's word or puzzle."""
    app.go(Link.for_day(Kind(button.dataset.action), device.today()))


@action("help")
def show_help(app: App, _: Element) -> None:
    """Show the rules."""
    dom.show_dialog("help")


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
def apply_update(app: App, _: Element) -> None:
    """Switch to the new version. The game is saved and its link is in the address."""
    loader.applyUpdate()
