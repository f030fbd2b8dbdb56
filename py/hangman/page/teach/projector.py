"""Draws a team game on the usual board, and takes the teacher's taps and keys."""

from functools import cache, partial

from hangman.app.app import App
from hangman.app.material import packed
from hangman.app.projector import Projector, open_match
from hangman.modes.table import late_link
from hangman.page import dom
from hangman.page.actions import action
from hangman.page.board import set_number, set_state
from hangman.page.browser import BrowserError, Element, Event, document, or_none
from hangman.page.dom import by_id
from hangman.page.keyboard import typed_key
from hangman.page.teach import shell, use
from hangman.play.match import Match
from hangman.play.playthrough import Playthrough
from hangman.translation import tr
from hangman.views import teams as view
from hangman.views.panel import Hint
from hangman.views.templates import NOTHING, join

_PARTS = {"scoreboard": "ul", "team-picture": "div", "finale": "section", "team-tools": "div"}


class PageWall:
    """The usual word, keys and picture, with a scoreboard above and the teacher's tools below."""

    def __init__(self, app: App) -> None:
        """Draw with the app's board."""
        self._app = app

    def draw(self, match: Match) -> None:
        """Show the state of the game."""
        if not dom.find("#scoreboard"):
            _take_over()
        board, card = self._app.board, match.card
        play = Playthrough(match.link, match.sources, card._replace(emoji=""), match.game, ())
        board.set_up(play, self._app.settings)
        board.draw(play, Hint())
        root = document.documentElement
        root.toggleAttribute("data-ended", match.is_ended)
        root.toggleAttribute("data-long-clue", len(play.clue) > view.SHORT_CLUE)
        by_id("heading").textContent = view.heading(match)
        set_number(by_id("score"), match.scores[match.turn])
        dom.fill(_part("scoreboard"), view.scoreboard(match))
        dom.fill(_part("team-picture"), join([match.picture]))
        dom.fill(_part("finale"), view.finale(match) if match.is_ended else NOTHING)
        dom.fill(by_id("ending"), view.ending(match) if play.is_over else NOTHING)
        tools = _part("team-tools").children
        for button, is_usable in zip(tools, view.usable_tools(match), strict=True):
            button.setAttribute("aria-disabled", "false" if is_usable else "true")
        was_at_tools = _part("team-tools").contains(document.activeElement)
        if match.is_ended:
            set_state("won")
            _part("finale").focus()
        elif (play.is_over and not was_at_tools) or dom.has_lost_focus():
            board.take_focus()

    def ask_for_word(self, match: Match) -> None:
        """Ask for a team's guess at the whole word."""
        title, body = tr("Guess the whole word"), view.word_form(match)
        shell.show_styled("team-word", title, body, "roomy")

    def clear(self) -> None:
        """Give the board back."""
        for name in ("data-screen", "data-ended", "data-long-clue"):
            document.documentElement.removeAttribute(name)
        for name in _PARTS:
            _part(name).remove()


@action("open-teams")
def open_address(app: App, _: Element) -> None:
    """Open the team game in the address, unless that has changed while this code loaded."""
    key, fragment = late_link(*app.device.address())
    if key == "teams":
        app.tasks.restart("open", _open(app, fragment))


@action("team-move")
def make_move(app: App, button: Element) -> None:
    """Make one of the teacher's moves."""
    if projector := _projector(app):
        projector.move(button.dataset.move)


@action("team-word")
def ask_for_word(app: App, _: Element) -> None:
    """Ask for the whole word."""
    if projector := _projector(app):
        PageWall(app).ask_for_word(projector.match)


@action("spell")
def spell(app: App, key: Element) -> None:
    """Add a tapped letter to the answer, or rub the last one out."""
    answer = dom.field(key.form, "answer")
    answer.value = answer.value + key.dataset.value if key.dataset.value else answer.value[:-1]


@action("team-answer")
def answer(app: App, button: Element) -> None:
    """Play the whole word, or keep the dialog open if it cannot be the word."""
    field, projector = dom.field(button.form, "answer"), _projector(app)
    if projector and (move := projector.match.word_move(field.value)):
        dom.close_dialog()
        projector.move(move)
        app.board.take_focus()
    elif projector:
        dom.feedback(view.unfit_answer(projector.match))
        field.focus()


@action("team-again")
def play_again(app: App, _: Element) -> None:
    """Start a new game for the same teams."""
    if projector := _projector(app):
        shell.go(projector.match.link.again(app.device.fresh_seed()))


@action("keep-hard-words")
async def keep_hard_words(app: App, _: Element) -> None:
    """Make a list of the words to go over."""
    if projector := _projector(app):
        link, hard = projector.match.link, projector.match.to_go_over
        language = link.language_code
        own = await packed(list(dict.fromkeys(each.entry for each in hard)), language)
        await use.save_and_show(app, own, tr("Practice: {title}", title=link.name_parts()[0]))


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


async def _open(app: App, fragment: str) -> None:
    """Open a team game once its styles are here."""
    await shell.load_styles(app)
    _listen(app)
    await open_match(app, PageWall(app), fragment)
    if (projector := _projector(app)) and not projector.match.is_ended:
        app.board.take_focus()


def _take_over() -> None:
    """Add the parts that the usual board lacks."""
    document.documentElement.setAttribute("data-screen", "teams")
    main = dom.find("main")
    for name, tag in _PARTS.items():
        shell.element(tag, name, main)
    by_id("clue").before(_part("team-picture"))
    by_id("stage").before(_part("scoreboard"))
    _part("scoreboard").setAttribute("aria-label", tr("Scores"))
    _part("finale").tabIndex = -1
    dom.fill(_part("team-tools"), view.tools())


def _part(name: str) -> Element:
    """Return one of the parts that come and go with the team game."""
    return document.getElementById(name)


def _projector(app: App) -> Projector | None:
    """Return the team game on screen, if there is one."""
    return app.screen if isinstance(app.screen, Projector) else None


@cache
def _listen(app: App) -> None:
    """Listen once, for the life of the page."""
    dom.listen(document, "keydown", partial(_on_key, app))
    dom.listen(document, "click", partial(_on_tap, app))


def _on_key(app: App, event: Event) -> None:
    """Play a typed key."""
    if (projector := _projector(app)) and (key := typed_key(event, projector.match.game)):
        event.preventDefault()
        app.board.take_focus()  # Or the next Enter would press the tool that was clicked last.
        projector.enter(key)


def _on_tap(app: App, event: Event) -> None:
    """Play an on-screen key, unless the page has found the tap to be a stray one."""
    projector = None if event.defaultPrevented else _projector(app)
    if projector and (key := or_none(event.target.closest("[data-letter]"))):
        projector.enter(key.dataset.letter)
