"""The Review dialog, which fills in move by move as it is worked out."""

from dataclasses import dataclass, field

from hangman.board.screen import BoardScreen
from hangman.play.review import view
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import Element, document
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import pause
from hangman.strategy.review import Step, review


@dataclass
class Review:
    """The steps so far. The place after the last step is the summary, once all are known."""

    steps: list[Step] = field(default_factory=list)
    is_complete: bool = False
    winning_line: tuple[str, ...] = ()
    place: int = 0


_review = Review()


@action("review")
async def show(app: App, _: Element) -> None:
    """Review the finished game on screen."""
    global _review
    if not (board := app.showing(BoardScreen)):
        return
    _review, play = Review(), board.state
    for step in review(play.opening.game, play.game.moves):
        _review.steps.append(step)
        await pause()
        if len(_review.steps) == 1:
            _draw_place()
            dom.show_dialog("review")
        _draw_moves()
        await pause()
    _review.winning_line, _review.is_complete = board.winning_line(), True
    _draw_moves()


@action("review-to")
def go_to(app: App, button: Element) -> None:
    """Show the move that was clicked."""
    _move_to(int(button.dataset.value))
    by_id("review-step").focus()


@action("review-by")
def go_by(app: App, button: Element) -> None:
    """Show the next or the previous move. The focus stays, so that Enter can step on."""
    _move_to(_review.place + int(button.dataset.value))


@action("review-page")
def turn_page(app: App, button: Element) -> None:
    """Show another page of the words."""
    _draw_place(int(button.dataset.value))
    document.querySelector("#review-step .word-list").scrollIntoView()


def _move_to(place: int) -> None:
    """Show a place, wrapping round at the ends."""
    _review.place = place % (len(_review.steps) + _review.is_complete)
    _draw_moves()
    _draw_place()
    by_id("review-step").scrollTop = 0
    opening_lines = by_id("review-step").querySelectorAll("h3 > span, #review-heading")
    by_id("review-said").textContent = ". ".join(line.textContent for line in opening_lines)


def _draw_moves() -> None:
    """Draw a button for each move."""
    strip = view.move_buttons(_review.steps, _review.place, is_complete=_review.is_complete)
    dom.fill(by_id("review-moves"), strip)


def _draw_place(page: int = 0) -> None:
    """Draw the current move, or the summary."""
    if _review.place < len(_review.steps):
        content = view.step_page(_review.steps[_review.place], _review.place, page)
    else:
        content = view.summary(_review.steps, _review.winning_line, page)
    dom.fill(by_id("review-step"), content)
    is_last = _review.place >= len(_review.steps)
    by_id("review-next").setAttribute("aria-disabled", "true" if is_last else "false")
