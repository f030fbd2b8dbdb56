"""The dialog that starts a match, and the form that sets each word."""

from hangman.engine.shipped import BY_LANGUAGE
from hangman.play.challenge import entry_in, why_unfit
from hangman.play.match.link import MatchLink, fit_names, setting
from hangman.play.match.screen import MatchScreen
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.forms import shipped_languages
from hangman.shell.messages import Message
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id


@action("match")
def show(app: App, _: Element) -> None:
    """Ask for the names. Those of the last match are still in their fields."""
    dom.fill(dom.field(by_id("match-form"), "language"), shipped_languages(app.dictionary.code))
    dom.show_dialog("match")


@action("start-match")
def start_match(app: App, button: Element) -> None:
    """Start the match that the form describes."""
    values = dom.form_values(button.form)
    link = MatchLink(
        rounds=int(values["rounds"]),
        names=fit_names(values["first"], values["second"]),
        seed=app.device.fresh_seed(),
        list_id=BY_LANGUAGE[values["language"]].id,
    )
    app.go(link)


@action("conceal")
def conceal(app: App, box: Element) -> None:
    """Hide the word as it is typed, or show it again."""
    dom.field(box.form, "word").classList.toggle("concealed", box.checked)


@action("set-word")
def set_word(app: App, button: Element) -> None:
    """Hand the word over, or say why it cannot be played."""
    entry = entry_in(dom.form_values(button.form))
    if (screen := app.showing(MatchScreen)) and screen.is_setting:
        if reason := why_unfit(entry, screen.link.language_code):
            app.voice.say(Message(reason))
        else:
            app.start_again((*screen.state.moves, *setting(entry)))
