"""The pupil's actions, and the Hand in dialog."""

from hangman.lists.entries import tidy
from hangman.play.share import page as share
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.templates import NOTHING
from hangman.steps import finish
from hangman.teach.homework.handin import LONGEST_NAME, bundled, unpack
from hangman.teach.homework.marking import handing_in
from hangman.teach.homework.screen import HomeworkScreen
from hangman.teach.homework.store import filing
from hangman.teach.homework.view import round_summary
from hangman.translation import plural, tr


@action("undo-start-over")
def undo_start_over(app: App, _: Element) -> None:
    """Bring back the run that was started over."""
    if (screen := app.showing(HomeworkScreen)) and screen.before_start_over:
        app.start_again(screen.before_start_over)


@action("show-words")
def show_words(app: App, _: Element) -> None:
    """Uncover a list that has been handed in."""
    if screen := app.showing(HomeworkScreen):
        screen.show_words()


@action("kept-hand-ins")
def show_kept(app: App, _: Element) -> None:
    """Offer one link for every pupil who has handed this list in here."""
    if hand_ins := [unpack(code) for code in (app.saved.hand_ins.split() if app.saved else ())]:
        about = plural(
            "This link holds the hand-in from {names}. Give it to your teacher.",
            "This one link holds all {n} hand-ins: {names}. Give it to your teacher.",
            len(hand_ins),
            names=", ".join(hand_in.name for hand_in in hand_ins),
        )
        share.show_address(app, bundled(hand_ins), tr("Hand-ins made here"), about)


@action("hand-in")
def show(app: App, _: Element) -> None:
    """Ask for the pupil's name, above the first round's words unless they are hidden."""
    if (screen := app.showing(HomeworkScreen)) and (results := screen.first_round):
        summary = NOTHING if screen.is_covered else round_summary(results, 0, "first-round-page")
        dom.fill(by_id("first-round"), summary)
        by_id("hand-in-form").reset()
        dom.show_dialog("hand-in")


@action("first-round-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the first round's words."""
    if screen := app.showing(HomeworkScreen):
        summary = round_summary(screen.first_round, int(button.dataset.value), "first-round-page")
        dom.fill(by_id("first-round"), summary)


@action("make-hand-in")
async def make(app: App, button: Element) -> None:
    """Turn the first round and the name into a link."""
    name = tidy(dom.field(button.form, "pupil").value)[:LONGEST_NAME].strip()
    if not name:
        dom.feedback(tr("Type your name first."))
    elif (screen := app.showing(HomeworkScreen)) and screen.first_round:
        link, moves = screen.link, screen.state.moves
        steps = handing_in(link, screen.sources, moves, name, app.device.today())
        hand_in = await dom.with_progress(steps)
        screen.note_hand_in(hand_in.code)
        dom.fill(by_id("first-round"), NOTHING)
        about = tr("Nothing is sent yet. Send your teacher this link, or show them the code.")
        if finish(filing(app.store, hand_in.link))[0].is_kept:
            about = tr("This is your teacher’s device, so they have it now. Pass it on.")
        share.show_hand_in(app, hand_in.link, f"{name} · {link.name()}", about)
