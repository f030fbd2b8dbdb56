"""The one controller: it opens a link, makes a move, saves, redraws and follows other tabs."""

from datetime import date
from functools import reduce
from traceback import format_exception
from typing import Any, TypeVar

from hangman.engine.languages import ENGLISH
from hangman.engine.moves import Moves
from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.links.errors import LinkError
from hangman.links.fields import unwrapped
from hangman.links.link import Link
from hangman.links.modes.topic import TopicLink
from hangman.links.openings import with_opening
from hangman.links.table import (
    DOORS,
    Mode,
    class_named,
    link_in,
    mode_of,
    module_in,
    parse,
    settled,
)
from hangman.shell import problems
from hangman.shell.actions import HANDLERS
from hangman.shell.cues import Cue
from hangman.shell.messages import Message
from hangman.shell.ports import Canvas, Device, DownloadError, Drawing, Voice
from hangman.shell.screen import Screen
from hangman.shell.supplies import Supplies
from hangman.shell.takeover import take_over
from hangman.shell.tasks import Tasks, drive
from hangman.storage.library import Library
from hangman.storage.records import Save, Settings
from hangman.storage.rivals import with_friends_result
from hangman.storage.saves import LAST, Saves
from hangman.storage.settings import SETTINGS, load_settings
from hangman.storage.store import Backend, Store
from hangman.variants.setup import SetupError
from hangman.variants.topics import ANY

MINUTES_TO_FINISH = 60
"""How long after midnight a daily game that was begun in time may still be won in time."""

Kind = TypeVar("Kind", bound=Screen[Any])


class App:
    """The game on show. `screen` is None while one opens, if it could not, and on a `page`."""

    def __init__(self, storage: Backend, canvas: Canvas, voice: Voice, device: Device) -> None:
        """Start with no game."""
        self.canvas, self.voice, self.device = canvas, voice, device
        self.tasks = Tasks(self.report_fault)
        self.store = Store(storage, lambda trouble: voice.notice(problems.of_storage(trouble)))
        self.saves = Saves(self.store)
        self.library = Library(self.store)
        self.supplies = Supplies(device, self.library)
        self.screen: Screen[Any] | None = None
        self.page: Drawing = {}
        """What is drawn in place of a game, such as the teacher's workspace."""
        self.is_arriving = True
        self._opened_on = date.min

    @property
    def settings(self) -> Settings:
        """Return the stored settings."""
        return load_settings(self.store)

    @property
    def dictionary(self) -> Dictionary:
        """Return the words for a new game: the chosen language's, or else the browser's."""
        codes = (self.settings.words, *self.device.languages(), ENGLISH)
        return next(BY_LANGUAGE[code] for code in codes if code in BY_LANGUAGE)

    @property
    def saved(self) -> Save | None:
        """Return the stored state of the game on show, which another tab may have changed."""
        return self.saves.get(self.screen.link) if self.screen else None

    def showing(self, kind: type[Kind]) -> Kind | None:
        """Return the screen if it is of this kind. A feature's actions begin with this."""
        return self.screen if isinstance(self.screen, kind) else None

    def perform(self, name: str, control: object = None) -> None:
        """Run an action, first loading its code if that is in the late download."""
        if name not in HANDLERS:
            self.tasks.restart("late action", self._perform_late(name, control))
        elif work := HANDLERS[name](self, control):
            self.tasks.restart(name, work)

    # Opening a game.

    def go(self, link: Link | str) -> None:
        """Open a link as a new step in the history, so that Back returns to this game."""
        self.canvas.close_dialog()
        self.go_behind_dialog(link)

    def go_behind_dialog(self, link: Link | str) -> None:
        """Open a link, leaving any dialog in front of it."""
        self.device.set_address(str(link), is_new_step=True)
        self.follow_address()

    def go_on(self) -> None:
        """Open the game that follows this one, or else the default game."""
        screen, seed = self.screen, self.device.fresh_seed()
        self.go((screen and screen.link.following(screen.sources, seed)) or self.topic_link())

    def topic_link(self, topic: str = ANY) -> Link:
        """Return a new round of a topic, at the player's level and in their words' language."""
        seed, list_id = self.device.fresh_seed(), self.dictionary.id
        return TopicLink(topic=topic, level=self.settings.level, seed=seed, list_id=list_id)

    def follow_address(self) -> None:
        """Open the game that the address names. A door opens over the usual game."""
        self.wait()
        self._opened_on = self.device.today()
        self.tasks.restart("open", self._open_address())

    def wait(self) -> None:
        """Take no input until the next game is drawn."""
        self.screen = None
        self.canvas.set_state("loading")

    def show_page(self, name: str, drawing: Drawing) -> None:
        """Show something that has no game behind it, until another address opens."""
        self.page, self.is_arriving = {"html@data-screen": name} | drawing, False
        self.redraw()
        self.canvas.set_state(name)

    # Playing it.

    def press(self, key: str) -> bool:
        """Hand a key to the game, and tell whether it was taken."""
        return bool(self.screen and self.screen.read_key(key))

    def move(self, *moves: str) -> None:
        """Make moves, then save, redraw and announce. If another tab is ahead, follow that."""
        if not (screen := self.screen) or self.catch_up():
            return
        before = screen.state
        screen.state = reduce(screen.apply, moves, before)
        if screen.state.moves != before.moves:
            self._save(screen)
        if screen.state is not before:
            self.redraw()
            screen.announce(before, moves)

    def start_again(self, moves: Moves) -> None:
        """Save other moves in place of the game's, and open it where they lead."""
        if self.screen and not self.catch_up():
            self._reopen(self.screen, moves, is_new=True)

    def catch_up(self) -> bool:
        """Follow any moves that another tab has made in this game; tell whether there were any."""
        screen, save = self.screen, self.saved
        if not (screen and save) or save.move_list == screen.state.moves:
            return False
        self._reopen(screen, save.move_list, is_new=False)
        return True

    def redraw(self) -> None:
        """Draw the game under the stored settings."""
        if self.voice.is_muted:  # Keys are being replayed whose answers are on show already.
            return
        screen, settings = self.screen, self.settings
        summary = screen and screen.sum_up(screen.state)
        drawing: Drawing = {
            "html@data-theme": settings.theme,
            "html@data-keyboard": settings.keyboard,
            "html@data-picture": (screen and screen.link.picture) or settings.picture,
            "html@data-panel": "closed",
            "html@data-screen": "board",
            "html@data-unsaved": "yes" if self.store.has_unsaved else "no",
            "main@data-status": summary and summary.status,
        }
        if screen:
            drawing |= {"#heading": screen.link.name()} | screen.draw(screen.state)
        self.canvas.draw(drawing | self.page)
        if screen and summary:
            self.canvas.set_state(summary.status)
            # A still must never take the room that a save needs.
            is_kept = not (summary.is_done or self.store.has_unsaved) and screen.state.moves
            keys = (screen.link.shelf + screen.link.game_id, SETTINGS, LAST) if is_kept else ()
            self.canvas.keep_still(*keys, is_latest=self.saves.is_latest(screen.link))

    def cue(self, cue: Cue | None) -> None:
        """Mark a move with the sound or the buzz that the player has chosen."""
        if cue and not self.voice.is_muted:
            self.voice.cue(cue, self.settings.feedback)

    def take_focus(self) -> None:
        """Put the focus on what the player needs next."""
        self.canvas.focus(*(self.screen or Screen).focus)

    def keep_focus(self) -> None:
        """Take the focus if what had it has gone."""
        if not self.canvas.has_focus("body *"):
            self.take_focus()

    # When something goes wrong.

    def fail(self, problem: problems.Problem) -> None:
        """Show a problem in place of a game."""
        self.page, self.is_arriving = {}, False
        self.redraw()
        self.canvas.set_state("error")
        self.voice.problem(problem)

    def report_fault(self, error: BaseException) -> None:
        """Tell the player of an error that nothing expected, and log it."""
        if not isinstance(error, DownloadError):
            self.device.log("".join(format_exception(error)))
        if self.screen or self.page:
            self.canvas.close_dialog()
            self.voice.notice(problems.of_action(error))
            self.voice.say(Message(""))
        else:
            self.fail(problems.of_opening(error))

    async def _perform_late(self, name: str, control: object) -> None:
        """Load an action, and run it."""
        await self.device.load(name)
        self.voice.withdraw(problems.download_failed())
        if work := HANDLERS[name](self, control):
            self.tasks.restart(name, work)

    async def _open_address(self) -> None:
        """Open the game that the address names, or explain why not."""
        door = unwrapped(self.device.address()[0]).lower()
        if not (fragment := link_in(*self.device.address())):
            await self._load(mode_of(self.saves.latest_link()))
            fragment = self.saves.link_to_resume() or str(self.topic_link())
            self.device.set_address(fragment)
        if door in DOORS:  # It has left the address by now, so Back cannot open it again.
            self.perform(door)
        if (mode := mode_of(fragment)).action:
            self.perform(mode.action)
            return
        if self.page:
            self.page = {}
            self.redraw()
        await self._load(mode)
        try:
            asked = parse(fragment, self.device.fresh_seed())
            sources = await self.supplies.sources(asked, self.canvas.show_progress)
            link = settled(asked, sources)
            if notice := asked.notice():
                self.voice.notice(notice)
            if link.testing:
                self.saves.mark_seen(link)
            save = self.saves.get(link)
            link = with_friends_result(link, save)
            self.device.set_address(with_opening(link, sources))
            has_news = not set(link.friends()) <= set(save.rivals() if save else ())
            screen = class_named(mode.screen)(self, link, sources)
            await self._resume(screen, save.move_list if save else (), is_new=has_news)
        except (LinkError, SetupError) as error:
            self.fail(problems.of_opening(error))

    async def _load(self, mode: Mode) -> None:
        """Load a mode's code."""
        for name in (mode.link, mode.screen):
            if name and isinstance(name, str):
                await self.device.load(module_in(name))

    def _reopen(self, screen: Screen[Any], moves: Moves, *, is_new: bool) -> None:
        """Replace the game with what other moves of the same link lead to."""
        self.wait()
        self.tasks.restart("open", self._resume(screen, moves, is_new=is_new))

    async def _resume(self, screen: Screen[Any], moves: Moves, *, is_new: bool) -> None:
        """Replay moves and draw the result. What `is_new` has not been saved yet."""
        for name in set(screen.urgent_actions) - HANDLERS.keys():
            await self.device.load(name)
        screen.state = await drive(screen.start(moves))
        if is_new:
            self._save(screen)
        self.screen = screen
        take_over(self, screen)
        if not self.is_arriving:  # On arrival the focus belongs at the top, as on any other page.
            self.take_focus()
        self.is_arriving = False
        self.catch_up()  # Another tab may have moved again during the replay.

    def _save(self, screen: Screen[Any]) -> None:
        """Store the moves so far."""
        link, state, now = screen.link, screen.state, self.device.now()
        day = self.device.today(MINUTES_TO_FINISH)
        if not self.saves.get(link):
            day = max(day, self._opened_on)
            if screen.sources.own:
                self.library.hold(screen.sources.own, link.title, now)
        self.saves.record(link, state.moves, screen.sum_up(state), now, day)
