"""The Learn dialog."""

from dataclasses import replace

from hangman.play.learn import view
from hangman.play.learn.choice import carrying_on, progressing, usual_choice
from hangman.play.learn.link import LearnLink
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.tasks import drive
from hangman.shell.templates import Html
from hangman.translation import spoken_in


@action("learn")
async def show(app: App, _: Element) -> None:
    """Show the themes, under the choices of the round on show, or else of the last one."""
    choice = app.screen and app.screen.link
    if not isinstance(choice, LearnLink):
        choice = await drive(usual_choice(app.saves, spoken_in()))
    dom.show_dialog("learn", view.form(choice, await _themes(app, choice)))


@action("learn-language")
async def show_language(app: App, button: Element) -> None:
    """Show the themes of the button's language, for someone who speaks the page's."""
    choice = LearnLink(learns=button.dataset.value, speaks=spoken_in(), seed="")
    dom.show_dialog("learn", view.form(choice, await _themes(app, choice)))


@action("revise-learning")
async def revise(app: App, _: Element) -> None:
    """Show what has been collected in the chosen language."""
    dom.fill(dom.find("#themes"), await _themes(app, _chosen()))


@action("start-theme")
async def start(app: App, button: Element) -> None:
    """Start a theme, or carry on with it."""
    fresh = replace(_chosen(), theme=button.dataset.value, seed=app.device.fresh_seed())
    app.go(await drive(carrying_on(app.saves, fresh)))


def _chosen() -> LearnLink:
    """Read the form."""
    values = dom.form_values(dom.find("#learn-form"))
    return LearnLink(learns=values["learns"], speaks=values["speaks"], game=values["game"], seed="")


async def _themes(app: App, choice: LearnLink) -> Html:
    """Draw the themes."""
    pack = await app.device.text(choice.pack)
    return view.themes(choice, pack, await drive(progressing(app.saves, choice, pack)))
