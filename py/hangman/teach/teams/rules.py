"""A team game. Teams take turns to guess, and get a point for each letter that they uncover."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP
from hangman.engine.moves import GIVE_UP, HINT, WHOLE_WORD, Moves, answer_in
from hangman.engine.turns import Outcome
from hangman.links.link import Opening, Sources
from hangman.lists.entries import Entry
from hangman.teach.teams.link import TeamsLink

# The teacher's moves. The teams' are letters and whole words.
SHOW_CLUE = HINT
SHOW_WORD = GIVE_UP
NEXT = ">"
"""Go on to the next word, skipping this one if it is not over."""
UNDO = "<"
END = "."


class Event(Enum):
    """What led to a state."""

    NEW_WORD = auto()
    LETTER = auto()
    RIGHT_WORD = auto()
    WRONG_WORD = auto()
    CLUE_SHOWN = auto()
    WORD_SHOWN = auto()
    UNDONE = auto()
    ENDED = auto()


class Played(NamedTuple):
    """A word that is over. A skipped one is not counted."""

    entry: Entry
    is_found: bool
    was_close: bool
    """Whether it took half of the misses allowed, or more."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Match:
    """Where a team game stands. Each move returns the next state, which remembers this one."""

    link: TeamsLink
    sources: Sources
    total: int
    card: Opening
    game: Game
    scores: tuple[int, ...]
    place: int = 0
    turn: int = 0
    played: tuple[Played, ...] = ()
    shows_picture: bool = False
    is_ended: bool = False
    event: Event = Event.NEW_WORD
    gain: int = 0
    """The points that the latest guess won."""
    before: "Match | None" = None
    moves: Moves = ()

    @classmethod
    def start(cls, link: TeamsLink, sources: Sources) -> "Match":
        """Return the state before any move."""
        card, total, scores = link.card(sources, 0), link.size(sources), (0,) * link.teams
        return cls(
            link=link, sources=sources, total=total, card=card, game=card.game, scores=scores
        )

    @property
    def is_guessing(self) -> bool:
        """Tell whether a team is to guess."""
        return not self.is_ended and self.game.status is Status.PLAYING

    @property
    def has_hidden_clue(self) -> bool:
        """Tell whether there is a clue still to show: its words, and then a topic's picture."""
        card = self.card
        has_words = bool(card.clue) and not card.shows_clue
        return self.is_guessing and (has_words or bool(card.emoji and not self.shows_picture))

    @property
    def picture(self) -> str:
        """Return the word's picture, if it is on show. It all but gives the word away."""
        return self.card.emoji if self.shows_picture or not self.is_guessing else ""

    @property
    def guesser(self) -> int:
        """Return the team that made the latest guess."""
        return (self.turn - 1) % len(self.scores)

    @property
    def winners(self) -> list[int]:
        """Return the teams with the most points."""
        return [team for team, score in enumerate(self.scores) if score == max(self.scores)]

    @property
    def to_go_over(self) -> list[Played]:
        """Return the words that were not found, then those that were close."""
        hard = (each for each in self.played if each.was_close or not each.is_found)
        return sorted(hard, key=lambda each: each.is_found)

    def play(self, move: str) -> "Match":
        """Make a move. One that does not apply returns this very state."""
        moves = (*self.moves, move)
        if move == UNDO:
            return replace(self.before, event=Event.UNDONE, moves=moves) if self.before else self
        state = None if self.is_ended else self._after(move)
        return replace(state, before=self, moves=moves) if state else self

    def word_move(self, answer: str) -> str:
        """Return the move that guesses the whole word, or "" if the answer cannot be the word."""
        last = self.game.guess_word(answer).last
        is_guess = last and last.outcome in (Outcome.RIGHT_WORD, Outcome.WRONG_WORD)
        return last.move if last and is_guess and self.is_guessing else ""

    def _after(self, move: str) -> "Match | None":
        """Return what a move leads to, if it applies."""
        if move in (NEXT, END):
            return self._leave_word(is_last=move == END or self.place + 1 == self.total)
        if not self.is_guessing:
            return None
        if move == SHOW_CLUE and self.has_hidden_clue:
            card, shows_picture = self.card._replace(shows_clue=True), self.card.shows_clue
            return replace(self, card=card, shows_picture=shows_picture, event=Event.CLUE_SHOWN)
        if move == SHOW_WORD:
            return replace(self, game=self.game.give_up(), event=Event.WORD_SHOWN)
        if move.startswith(WHOLE_WORD) and self.word_move(answer_in(move)):
            game = self.game.play(move)
            if game.status is Status.WON:
                return self._take_turn(game, Event.RIGHT_WORD)
            return self._take_turn(self.game, Event.WRONG_WORD)
        if move in set(self.game.available):
            return self._take_turn(self.game.guess(move), Event.LETTER)
        return None

    def _take_turn(self, game: Game, event: Event) -> "Match":
        """Score what a guess uncovered, and pass the turn on."""
        gain = self.game.shown.count(GAP) - game.shown.count(GAP)
        scores = tuple(score + gain * (team == self.turn) for team, score in enumerate(self.scores))
        turn = (self.turn + 1) % len(scores)
        return replace(self, game=game, scores=scores, turn=turn, event=event, gain=gain)

    def _leave_word(self, *, is_last: bool) -> "Match":
        """Note how the word went, and deal the next or end the game."""
        game, played = self.game, self.played
        if game.status is not Status.PLAYING:
            entry, is_found = Entry(game.secret, self.card.clue), game.status is Status.WON
            played += (Played(entry, is_found, 2 * game.guesses_left <= game.allowance),)
        if is_last:
            return replace(self, played=played, is_ended=True, event=Event.ENDED)
        place = self.place + 1
        card = self.link.card(self.sources, place)
        fresh = replace(self, card=card, game=card.game, shows_picture=False)
        return replace(fresh, played=played, place=place, event=Event.NEW_WORD)
