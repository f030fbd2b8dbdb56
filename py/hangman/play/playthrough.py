"""A link being played: the current board, and every move that led to it."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.moves import AGAIN, MARKS, Moves, since, write
from hangman.engine.turns import Help
from hangman.links.result import Result
from hangman.modes.lesson import Lesson
from hangman.modes.link import Link, Opening, Sources
from hangman.modes.table import L
from hangman.steps import Steps
from hangman.storage.records import Save
from hangman.strategy.nemesis import preparing

# With more candidates than this, indexing a letter in the middle of a move would be felt.
_MANY_WORDS = 15_000


class Playthrough(NamedTuple):
    """The state of the page's game. `moves` spans replays and a class list's words."""

    link: Link
    sources: Sources
    opening: Opening
    game: Game
    moves: Moves
    first_result: Result | None = None
    """How the first attempt ended, if this is a replay."""
    earlier: tuple[Result, ...] = ()
    """The results of the round's earlier words."""
    was_set_here: bool = False
    """Whether the word was chosen on this device."""
    rivals: tuple[Result, ...] = ()
    """The results that friends have sent, in the order in which they came."""
    is_covered: bool = False
    """Whether the words are hidden from the next pupil, since the list has been handed in."""

    @property
    def is_setters(self) -> bool:
        """Tell whether this shows a friend's result to the player who set the word."""
        return self.was_set_here and bool(self.link.rival) and not self.moves

    @property
    def lesson(self) -> Lesson | None:
        """Return the pupil's place, if the link is a list of words."""
        return self.opening.lesson

    @property
    def clue(self) -> str:
        """Return the clue, if it is on show."""
        return self.opening.clue if self.opening.shows_clue or self._may_see(Help.CLUE) else ""

    @property
    def emoji(self) -> str:
        """Return the picture of the word, if it is on show."""
        return self.opening.emoji if self._may_see(Help.PICTURE) else ""

    @property
    def is_over(self) -> bool:
        """Tell whether the word on the board has been won or lost."""
        return self.game.status is not Status.PLAYING

    @property
    def result(self) -> Result | None:
        """Return how the first attempt ended, if it has."""
        return self.first_result or (Result.of(self.game) if self.is_done else None)

    @property
    def round_so_far(self) -> tuple[Result, ...]:
        """Return the results that make up the running total, which starts with a second word."""
        return (*self.earlier, *filter(None, [self.result])) if self.earlier else ()

    @property
    def is_replay(self) -> bool:
        """Tell whether this link has been played to its end before."""
        return AGAIN in self.moves

    @property
    def is_done(self) -> bool:
        """Tell whether there is nothing left to guess."""
        return self.is_over and (self.lesson is None or self.lesson.is_last_word)

    @property
    def round_results(self) -> list[tuple[str, bool]]:
        """Return a finished round of a class list: each word, and whether it was won."""
        if not (self.lesson and self.is_done):
            return []
        last = (self.lesson.entry, self.game.status is Status.WON)
        return [(entry.word, won) for entry, won in (*self.lesson.earlier, last)]

    @property
    def first_round(self) -> list[tuple[str, bool]]:
        """Return the same for the first round, whatever practice has followed it."""
        first = self.lesson.first if self.lesson else ()
        return [(entry.word, won) for entry, won in first] or self.round_results

    @property
    def before_start_over(self) -> Moves:
        """Return a class list's moves as they were, if it was started over within this word."""
        word = since(self.moves, MARKS)
        rest = self.moves[: len(self.moves) - len(word)]
        return rest[:-1] if self.lesson and rest[-1:] == (AGAIN,) else ()

    def advanced_to(self, game: Game) -> "Playthrough":
        """Take the state that a guess returned."""
        return self._replace(game=game, moves=self.moves + game.moves[len(self.game.turns) :])

    def for_setter(self, theirs: Result) -> "Playthrough":
        """Show the word as a friend ended it, for the player who has no need to guess it."""
        key = self.game.language.fold(self.game.secret)
        left = theirs.score // len(self.game.language.letters.intersection(key))
        status = Status.WON if theirs.won else Status.LOST
        game = replace(self.game, shown=key, guesses_left=left, status=status)
        return self._replace(game=game)

    def covered(self) -> "Playthrough":
        """Put the word, its clue and the keys away. The moves stay as they are."""
        blank, status = self.opening.game, self.game.status if self.is_over else Status.WON
        game = replace(blank, fixed_secret=blank.shown, status=status)
        return self._replace(game=game, opening=self.opening._replace(clue=""), is_covered=True)

    def to_save(self, earlier: Save | None, now: int, day: date, counts: bool) -> Save:
        """Make the record to store of a move on `day`. Only the first ending gives a result."""
        link, moves = str(replace(self.link, data="")), write(self.moves)
        save = earlier or Save(link, "", "", False, now, "", 0)
        if not save.result:
            save = save._replace(late=save.late or day > (self.link.streak_day or day))
            if self.is_done and not self.is_setters:
                save = save._replace(result=str(Result.of(self.game)), counted=now * counts)
        friends = " ".join(save.rivals() | dict.fromkeys(self.link.friends()))
        return save._replace(
            link=link,
            moves=moves,
            pattern=self.game.pattern,
            done=self.is_done,
            played=now,
            friends=friends,
        )

    def _may_see(self, step: Help) -> bool:
        """Tell whether a step of help has been given, or can no longer spoil anything."""
        return self.is_over or any(turn.help is step for turn in self.game.turns)


def settled(link: L, sources: Sources) -> L:
    """Check a link against its words and spell out its settings. Raises `SetupError`."""
    return replace(link.settled(sources), data=sources.own.link_data if sources.own else "")


def replaying(link: Link, sources: Sources, moves: Moves) -> Steps[Playthrough]:
    """Rebuild the state after `moves`, pausing wherever that may take long."""
    opening = yield from link.opening(sources, moves)
    game = opening.game
    if game.opponent.dodges_words or len(game.candidates) > _MANY_WORDS:
        yield from preparing(game)
    for move in since(moves, MARKS):
        yield None
        game = game.play(move)
    return Playthrough(link, sources, opening, game, moves)
