"""A link being played: the current board, and every move that led to it."""

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.opponents import NEMESIS
from hangman.engine.setup import GAMES, settle, start
from hangman.engine.shipped import LIST_ID
from hangman.engine.wordlist import WordList
from hangman.links.link import Kind, Link
from hangman.links.result import Result
from hangman.play import marks
from hangman.play.daily import daily_word
from hangman.storage.records import Save

if TYPE_CHECKING:
    from hangman.links.packing import OwnList
    from hangman.play.lesson import Lesson


class Deal(NamedTuple):
    """A settled link, with the lists that it names."""

    link: Link
    words: WordList
    own: "OwnList | None" = None


class Playthrough(NamedTuple):
    """The state of the page's game. `moves` spans replays and a class list's words."""

    deal: Deal
    opening: Game
    game: Game
    moves: tuple[str, ...]
    clue: str = ""
    lesson: "Lesson | None" = None
    first_result: Result | None = None
    """How the first attempt ended, if this is a replay."""

    @property
    def link(self) -> Link:
        """Return the link being played."""
        return self.deal.link

    @property
    def is_replay(self) -> bool:
        """Tell whether this link has been played to its end before."""
        return marks.AGAIN in self.moves

    @property
    def is_done(self) -> bool:
        """Tell whether there is nothing left to guess."""
        is_over = self.game.status is not Status.PLAYING
        return is_over and (self.lesson is None or self.lesson.is_last_word)

    @property
    def round_results(self) -> list[tuple[str, bool]]:
        """Return a finished round of a class list: each word, and whether it was won."""
        if not (self.lesson and self.is_done):
            return []
        last = (self.lesson.entry, self.game.status is Status.WON)
        return [(entry.word, won) for entry, won in (*self.lesson.earlier, last)]

    def advanced_to(self, game: Game) -> "Playthrough":
        """Take the state that a guess returned."""
        return self._replace(game=game, moves=self.moves + game.moves[len(self.game.turns) :])

    def to_save(self, earlier: Save | None, now: int, counts: bool) -> Save:
        """Make the record to store. Only the first ending gives a result."""
        result, counted = (earlier.result, earlier.counted) if earlier else ("", 0)
        if self.is_done and not result:
            result, counted = str(Result.of(self.game)), now if counts else 0
        link = str(self.link._replace(data=""))
        moves = " ".join(self.moves)
        return Save(link, moves, self.game.pattern, self.is_done, now, result, counted)


def needs_late_code(link: Link) -> bool:
    """Tell whether a link needs modules that the browser fetches after start-up."""
    return bool(link.own_list_id) or GAMES[link.setup.game].opponent is NEMESIS


def deal(link: Link, shipped: WordList, own: "OwnList | None" = None) -> Deal:
    """Check a link against its lists and spell out its settings. Raises `SetupError`."""
    words = own.words if own and not link.secrets_id else shipped
    if link.kind is Kind.SEEDED:
        link = link._replace(setup=settle(link.setup, words))
    return Deal(link._replace(data=own.link_data if own else ""), words, own)


def replaying(deal: Deal, moves: tuple[str, ...]) -> Generator[None, None, Playthrough]:
    """Rebuild the state after `moves`, pausing wherever that may take long."""
    link, words, own = deal
    clue, lesson = "", None
    if link.day:
        opening = yield from _dated_opening(link, words)
    elif own and link.secrets_id:
        entry = own.entries[0]
        if link.kind is Kind.CLASS:
            from hangman.play.lesson import follow

            seed = f"{own.id}|{moves.count(marks.AGAIN)}" if link.order == "shuffled" else None
            lesson = follow(own.entries, marks.since(moves, [marks.AGAIN]), seed)
            entry = lesson.entry
        clue = entry.clue if link.clues else ""
        opening = start(link.setup._replace(secret=entry.word), words, own.words.letters)
    else:
        opening = start(link.setup, words)
    if opening.opponent is NEMESIS or link.list_id != LIST_ID:
        from hangman.strategy.nemesis import preparing

        yield from preparing(opening)
    game = opening
    for move in marks.since(moves, marks.ALL):
        yield
        game = game.play(move)
    return Playthrough(deal, opening, game, moves, clue, lesson)


def _dated_opening(link: Link, words: WordList) -> Generator[None, None, Game]:
    """Return the opening board of a daily word or puzzle."""
    assert link.day
    if link.kind is Kind.DAILY:
        return start(link.setup._replace(secret=daily_word(words, link.day)), words)
    from hangman.strategy.puzzle import puzzle_steps

    return (yield from puzzle_steps(words, link.day))
