"""The pupil's Hand in dialog."""

from hangman.app.app import App
from hangman.links.handin import LONGEST_NAME
from hangman.lists.entries import tidy
from hangman.modes.homework import handing_in
from hangman.page import dom
from hangman.page.actions import action
from hangman.page.browser import Element, document
from hangman.page.dialogs import share
from hangman.page.teach import shell
from hangman.translation import tr
from hangman.views import homework as view


@action("hand-in")
async def show(app: App, _: Element) -> None:
    """Show the first round's result, and ask for the pupil's name."""
    if app.play and (results := app.play.first_round):
        await shell.show(
            app, "hand-in", tr("Hand in"), view.hand_in_form([] if app.play.is_covered else results)
        )


@action("first-round-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the first round's words."""
    if app.play:
        summary = view.first_round(app.play.first_round, int(button.dataset.value))
        dom.fill(document.getElementById("first-round"), summary)


@action("make-hand-in")
async def make(app: App, button: Element) -> None:
    """Turn the first round and the name into a link."""
    name = tidy(dom.field(button.form, "pupil").value)[:LONGEST_NAME].strip()
    if not name:
        dom.feedback(tr("Type your name first."))
    elif (play := app.play) and play.first_round:
        steps = handing_in(play.link, play.sources, play.moves, name, app.device.today())
        hand_in = await dom.with_progress(steps)
        about = tr("Nothing is sent yet. Send your teacher this link, or show them the code.")
        app.note_hand_in()
        share.show_hand_in(app, hand_in.link, f"{name} · {play.link.name()}", about)
