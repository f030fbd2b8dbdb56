"""The team game's dialog, and the teacher's buttons that are no moves."""

from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import BrowserError, Element, document, or_none
from hangman.teach import workspace
from hangman.teach.frames import sends_outside
from hangman.teach.lists.material import offer, packed
from hangman.teach.teams import view
from hangman.teach.teams.screen import TeamsScreen
from hangman.translation import tr


@action("team-word")
def ask_for_word(app: App, _: Element) -> None:
    """Ask for the whole word."""
    if screen := app.showing(TeamsScreen):
        dom.show_dialog("team-word", view.word_form(screen.state))


@action("spell")
def spell(app: App, key: Element) -> None:
    """Add a tapped letter to the answer, or rub the last one out."""
    answer = dom.field(key.form, "answer")
    answer.value = answer.value + key.dataset.value if key.dataset.value else answer.value[:-1]


@action("team-answer")
def answer(app: App, button: Element) -> None:
    """Play the whole word, or keep the dialog open if it cannot be the word."""
    field, screen = dom.field(button.form, "answer"), app.showing(TeamsScreen)
    if screen and (move := screen.state.word_move(field.value)):
        dom.close_dialog()
        app.move(move)
        app.take_focus()
    elif screen:
        dom.feedback(view.unfit_answer(screen.state))
        field.focus()


@action("team-again")
def play_again(app: App, _: Element) -> None:
    """Start a new game for the same teams."""
    if screen := app.showing(TeamsScreen):
        app.go(screen.state.link.again(app.device.fresh_seed()))


@action("keep-hard-words")
async def keep_hard_words(app: App, _: Element) -> None:
    """Make a list of the words to go over."""
    if screen := app.showing(TeamsScreen):
        link, hard = screen.state.link, screen.state.to_go_over
        if not sends_outside(app):
            own = await packed([each.entry for each in hard], link.language_code)
            offer(app, own, tr("Practice: {title}", title=link.name_parts()[0]))
            workspace.go(app, f"list/{own.id}")


@action("full-screen")
async def toggle_full_screen(app: App, _: Element) -> None:
    """Fill the screen, or stop filling it."""
    try:
        if or_none(document.fullscreenElement):
            await document.exitFullscreen()
        else:
            await document.documentElement.requestFullscreen()
    except (AttributeError, BrowserError):
        app.voice.say(view.no_full_screen())
