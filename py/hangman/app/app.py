"""The page's state, and the one step that saves and redraws it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from traceback import format_exception

from hangman.app.ports import Board, Device, DownloadError, Screen, Voice
from hangman.app.supplies import Supplies
from hangman.app.tasks import Tasks, drive
from hangman.engine.game import Game, Status
from hangman.engine.languages import ENGLISH
from hangman.engine.moves import AGAIN, Moves
from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.engine.turns import Outcome, Turn
from hangman.games.setup import SetupError
from hangman.games.topics import ANY
from hangman.links.errors import LinkError
from hangman.links.packing import OwnList
from hangman.links.result import Result
from hangman.meanings import senses, shard_name
from hangman.modes.link import Link, Sources
from hangman.modes.table import link_in, parse
from hangman.modes.topic import TopicLink
from hangman.play.keys import Typing
from hangman.play.playthrough import Playthrough, replaying, settled
from hangman.play.rivals import with_friends_result
from hangman.play.today import Today, looking_up
from hangman.storage.library import Library
from hangman.storage.records import Save, Settings
from hangman.storage.saves import GAME, Saves
from hangman.storage.settings import load_settings
from hangman.storage.store import Backend, Store
from hangman.strategy.coach import advise
from hangman.views import messages, problems
from hangman.views.cues import cue_for
from hangman.views.meanings import sense_list
from hangman.views.offers import has_offers, is_homework_begun, offers, own_tab
from hangman.views.panel import Hint, HintStep
from hangman.views.templates import NOTHING

MINUTES_TO_FINISH = 60
"""How long after midnight a daily game that was begun in time may still be won in time."""


class App:
    """The game on screen. `play` is None while one is opening, or when it could not be.

    A game that the usual board cannot show is a `screen` instead, which `make_screen` supplies.
    """

    make_screen: Callable[[Link, Sources], Awaitable[Screen]]

    def __init__(self, storage: Backend, board: Board, voice: Voice, device: Device) -> None:
        """Start with no game."""
        self.board, self.voice, self.device = board, voice, device
        self.tasks = Tasks(self.report_fault)
        self.store = Store(storage, lambda trouble: voice.notice(problems.of_storage(trouble)))
        self.saves = Saves(self.store)
        self.library = Library(self.store)
        self.supplies = Supplies(device, self.library)
        self.play: Playthrough | None = None
        self.screen: Screen | None = None
        self.hint = Hint()
        self._game_id = ""
        self._typing = Typing()
        self._is_first_game = self._is_arrival = True
        self._opened_on = date.min
        self._has_asked_to_see = False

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
        """Return the stored state of the game on screen, which another tab may have changed."""
        return self.saves.get(self._game_id)

    def go(self, link: Link | str) -> None:
        """Open a link as a new step in the history, so that Back returns to this game."""
        self.board.close_dialog()
        self.go_behind_dialog(link)

    def go_behind_dialog(self, link: Link | str) -> None:
        """Open a link, leaving any dialog in front of it."""
        self.device.set_address(str(link), is_new_step=True)
        self.follow_address()

    def topic_link(self, topic: str = ANY) -> Link:
        """Return a new round of a topic, at the player's level and in their words' language."""
        seed, list_id = self.device.fresh_seed(), self.dictionary.id
        return TopicLink(topic=topic, level=self.settings.level, seed=seed, list_id=list_id)

    def go_on(self) -> None:
        """Open the game that follows this one, or else the default game."""
        play, seed = self.play, self.device.fresh_seed()
        self.go((play and play.link.following(play.sources, seed)) or self.topic_link())

    def follow_address(self) -> None:
        """Open the game that the address names."""
        self.wait()
        self._opened_on, self._has_asked_to_see = self.device.today(), False
        self.tasks.restart("open", self._open_address())

    def wait(self) -> None:
        """Take no input until the next board is drawn."""
        if self.screen:
            self.screen.close()
        self.play = self.screen = None
        self.board.wait()

    def fail(self, problem: problems.Problem) -> None:
        """Show a problem in place of a game."""
        self._is_first_game = False
        self.board.fail()
        self.voice.problem(problem)

    def report_fault(self, error: BaseException) -> None:
        """Tell the player of an error that nothing expected, and log it."""
        if not isinstance(error, DownloadError):
            self.device.log("".join(format_exception(error)))
        if self.play or self.screen:
            self.board.close_dialog()
            self.voice.notice(problems.of_action(error))
            self.voice.say(messages.Message(""))
        else:
            self.fail(problems.of_opening(error))

    def move(self, make: Callable[[Game], Game]) -> Game | None:
        """Make a move, then save and redraw. Return the new state, if there is one."""
        before, save = self.play, self.saved
        if not before or self._follow(save) or before.game.status is not Status.PLAYING:
            return None
        game = make(before.game)
        self.play, self._is_arrival = before.advanced_to(game), False
        if self.play.moves != before.moves:
            self._save(self.play, save)
        if game.last and not _opens_something(game.last):
            had_hint, self.hint = self.hint.step, Hint()
            self._draw(self.play, messages.on_move(self.play))
            if cue := cue_for(game):
                self.voice.cue(cue, self.settings.feedback)
            if game.status is not Status.PLAYING:
                self.board.close_dialog()
                self.board.take_focus()
            elif had_hint:
                self.board.keep_focus()
        return game

    def enter(self, text: str, first_hint: HintStep = HintStep.WORDS) -> Outcome | None:
        """Play a key. Typing * lists the words at once; the Hint button goes by steps."""
        if not self.play or self.play.is_over:
            return None
        if reason := self._typing.excuse(self.play.game, text):
            self.voice.say(messages.on_free_key(self.play.game, text, reason))
            return None
        game = self.move(lambda game: game.guess(text))
        if not (game and game.last):
            return None
        if game.last.outcome is Outcome.HINT and not game.last.help:
            self._step_hint(game, first_hint)
        return game.last.outcome

    def add_marks(self, *marks: str) -> None:
        """Go on to another board of the same link: a replay, or a class list's next word."""
        self.board.close_dialog()
        if (play := self.play) and not self.catch_up():
            self._has_asked_to_see &= AGAIN not in marks
            self._reopen(play, play.moves + marks, is_new=True)

    def set_challenge(self, link: Link, own: OwnList) -> None:
        """Keep a word that was set here among My games, and out of the statistics."""
        self.saves.mark_seen(link)
        self.library.keep(own, "", listed=False)
        language = own.words.language
        blanks = language.reveal(language.fold(own.entries[0].word))
        save = Save(str(replace(link, data="")), "", blanks, False, self.device.now(), "", 0)
        self.store.write(GAME + link.game_id, save)

    def note_hand_in(self) -> None:
        """Hide a class list's words, now and whenever it is opened, until someone asks for them."""
        if (play := self.play) and (save := self.saved):
            self.saves.put(self._game_id, save._replace(handed_in=play.moves.count(AGAIN) + 1))
            self.show_words(shown=False)

    def show_words(self, *, shown: bool) -> None:
        """Show or hide the words of a list that has been handed in."""
        if play := self.play:
            self._has_asked_to_see = shown
            self._reopen(play, play.moves)

    def undo_start_over(self) -> None:
        """Go back to where a class list was before it was started over."""
        if (play := self.play) and not self.catch_up() and play.before_start_over:
            self._reopen(play, play.before_start_over, is_new=True)

    def catch_up(self) -> bool:
        """Follow any moves that another tab has made in this game; tell whether there were any."""
        return self.screen.catch_up() if self.screen else self._follow(self.saved)

    def show_hint(self, hint: Hint) -> None:
        """Change what the panel shows."""
        self.hint = hint
        if self.play:
            self.board.draw_panel(self.play, hint)

    def apply_settings(self) -> None:
        """Redraw with the stored settings."""
        if self.play:
            self.board.set_up(self.play, self.settings)
            self._draw(self.play)
        else:
            self.board.set_look(self.settings)

    async def look_up_today(self) -> Today:
        """Read the clock, and the saves of the daily word."""
        day, minutes = self.device.today(), self.device.minutes_to_midnight()
        return await drive(looking_up(self.saves, day, self.dictionary.id, minutes))

    def revise_offers(self) -> None:
        """Bring the offers up to date with the game and the clock."""
        self.tasks.cancel("offers")
        if self.play and self.device.is_framed() and is_homework_begun(self.play):
            self.board.draw_offers(own_tab(self.play))
        elif self.play and has_offers(self.play, self.device.today(), is_arrival=self._is_arrival):
            self.tasks.restart("offers", self._draw_offers(self.play))
        else:
            self.board.draw_offers(NOTHING)

    async def _open_address(self) -> None:
        """Open the game that the address names, or explain why not."""
        picked = self.board.take_first_topic()
        if not (fragment := link_in(*self.device.address())):
            unfinished = None if picked else self.saves.latest_unfinished()
            fragment = unfinished.link if unfinished else str(self.topic_link(picked or ANY))
            self.device.set_address(fragment)
        try:
            asked = parse(fragment, self.device.fresh_seed())
            sources = await self.supplies.sources(asked, self.board.show_progress)
            link = settled(asked, sources)
            if notice := asked.notice():
                self.voice.notice(notice)
            if link.testing:
                self.saves.mark_seen(link)
            self._game_id = link.game_id
            save = self.saved
            link = with_friends_result(link, save)
            self.device.set_address(str(link))
            if link.has_own_screen:
                await self._hand_over(link, sources)
            else:
                await self._resume(link, sources, save.move_list if save else ())
        except (LinkError, SetupError) as error:
            self.fail(problems.of_opening(error))

    async def _hand_over(self, link: Link, sources: Sources) -> None:
        """Open a game that has a screen of its own."""
        self.tasks.cancel("meaning")
        screen = await self.make_screen(link, sources)
        self.board.clear()
        screen.show()
        self.screen = screen
        self.board.set_look(self.settings)
        self.revise_offers()
        self._welcome()

    def _welcome(self) -> None:
        """Focus a new board. On arrival the focus belongs at the top, as on any other page."""
        if not self._is_first_game:
            self.board.take_focus()
        self._is_first_game = False

    def _follow(self, save: Save | None) -> bool:
        """Reopen the game if its save has other moves than the board; tell whether it has."""
        if not (self.play and save) or save.move_list == self.play.moves:
            return False
        self._reopen(self.play, save.move_list)
        return True

    def _reopen(self, play: Playthrough, moves: Moves, *, is_new: bool = False) -> None:
        """Replace the board with the one that other moves of the same link lead to."""
        self.wait()
        self.tasks.restart("open", self._resume(play.link, play.sources, moves, is_new=is_new))

    async def _resume(
        self, link: Link, sources: Sources, moves: Moves, *, is_new: bool = False
    ) -> None:
        """Replay moves and draw the result. `is_new` moves have not been saved yet."""
        play = await drive(replaying(link, sources, moves))
        save = self.saved
        if play.is_replay and not play.lesson and save and save.result:
            play = play._replace(first_result=Result.parse(save.result))
        play = play._replace(earlier=tuple(await drive(self.saves.gathering_round(link))))
        play = play._replace(was_set_here=link.has_chosen_secret and self.saves.has_seen(link))
        if link.rival and play.is_setters:
            play = play.for_setter(link.rival)
        if is_new or not set(link.friends()) <= set(save.rivals() if save else ()):
            self._save(play, self.saved)
        if save := self.saved:
            play = play._replace(rivals=tuple(save.rivals().values()))
            is_handed_in = play.first_round and save.handed_in > moves.count(AGAIN)
            play = play.covered() if is_handed_in and not self._has_asked_to_see else play
        self.play, self.hint, self._typing = play, Hint(), Typing()
        self._is_arrival = self._is_first_game
        self.board.set_up(play, self.settings)
        self._draw(play, messages.on_opening(play))
        self._welcome()
        self.catch_up()  # Another tab may have moved again during the replay.

    def _save(self, play: Playthrough, earlier: Save | None) -> None:
        """Store the moves so far."""
        counts = play.is_done and self.saves.counts(play.link)
        day = max(self.device.today(MINUTES_TO_FINISH), date.min if earlier else self._opened_on)
        save = play.to_save(earlier, self.device.now(), day, counts)
        if play.sources.own and not earlier:
            self.library.hold(play.sources.own, play.link.title, save.played)
        self.saves.put(self._game_id, save)

    def _step_hint(self, game: Game, first: HintStep) -> None:
        """Show the next step of the hint: how many words fit, which, then the coach's letter."""
        assert self.play
        self.revise_offers()
        step = HintStep(min(HintStep.LETTER, max(first, self.hint.step + 1)))
        if step is HintStep.LETTER:
            advice = messages.advice(self.play, advise(game))
            self.show_hint(self.hint._replace(step=step, advice=advice))
            self.voice.say(messages.Message(advice))
        else:
            self.show_hint(Hint(step))
            self.voice.say(messages.on_hint(game, with_words=step is HintStep.WORDS))

    def _draw(self, play: Playthrough, message: messages.Message | None = None) -> None:
        """Draw the board and announce it. Once the game is over, fetch the word's meaning."""
        self.board.draw(play, self.hint)
        if message:
            self.voice.say(message)
        self.board.show_unsaved(self.store.has_unsaved)
        self.revise_offers()
        self.tasks.cancel("meaning")
        if play.is_over and not play.is_covered:
            self.tasks.restart("meaning", self._explain(play))

    async def _draw_offers(self, play: Playthrough) -> None:
        """Offer today's word and the cheater."""
        self.board.draw_offers(offers(play, await self.look_up_today()))

    async def _explain(self, play: Playthrough) -> None:
        """Add the senses of an English word that has no clue. Without a connection, it has none."""
        word, found = play.game.secret, []
        if play.link.language_code == ENGLISH and not play.clue and (shard := shard_name(word)):
            with suppress(DownloadError):
                found = senses(word, await self.device.text(shard))
        self.board.draw_meaning(sense_list(word, found))


def _opens_something(turn: Turn) -> bool:
    """Tell whether an input asks for the list of words or the whole-word dialog."""
    return turn.outcome in (Outcome.HINT, Outcome.ASKS_FOR_WORD) and not turn.help
