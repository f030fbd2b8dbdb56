"""The computer's side of a game in which the player holds the word."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from hangman.engine.candidates import Candidates
from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP
from hangman.engine.moves import ANSWERED, UNDO, Moves, answer_in
from hangman.strategy.coach import advise

# Replies that are not saved as they stand: Yes, No and the marks make up an `Answer`.
YES, NO, MARK = "yes", "no", "mark-"


class Stage(Enum):
    """What the computer is waiting for, or how the game ended."""

    ASKING = auto()
    NAMING = auto()
    NO_WORD_FITS = auto()
    OUT_OF_GUESSES = auto()
    UNTRUE = auto()
    GUESSED = auto()
    BEATEN = auto()


class Answer(NamedTuple):
    """A letter and its places, counted from 1. A whole word has every place, or none."""

    asked: str
    places: tuple[int, ...] = ()

    def __str__(self) -> str:
        """Write the move, such as "e:2,5"."""
        return self.asked + ANSWERED + ",".join(map(str, self.places))

    @property
    def is_word(self) -> bool:
        """Tell whether the computer named a whole word."""
        return len(self.asked) > 1


def true_answer(asked: str, key: str) -> Answer:
    """Return what a player who holds the word `key` should say to a letter or a word."""
    return Answer(asked, tuple(n for n, c in enumerate(key, 1) if asked in (c, key)))


@dataclass(frozen=True)
class Guessing:
    """A state of the game. `game` is the board that the computer sees, which has no secret."""

    game: Game
    answers: tuple[Answer, ...] = ()
    told: str = ""
    """The word, once the player has typed it."""
    before: "Guessing | None" = None
    """The state that Undo returns to."""

    @cached_property
    def stage(self) -> Stage:
        """Return where the game stands."""
        if self.told:
            return Stage.UNTRUE if self.untrue else Stage.BEATEN
        if self.answers and self.answers[-1].is_word and self.answers[-1].places:
            return Stage.GUESSED
        if not self.game.candidates:
            return Stage.NO_WORD_FITS
        if not self.game.guesses_left:
            return Stage.OUT_OF_GUESSES
        return Stage.NAMING if len(self.game.candidates) == 1 else Stage.ASKING

    @property
    def status(self) -> Status:
        """Return how it stands for the player."""
        return {Stage.GUESSED: Status.LOST, Stage.BEATEN: Status.WON}.get(
            self.stage, Status.PLAYING
        )

    @property
    def wants_word(self) -> bool:
        """Tell whether the computer has stopped guessing, and asks to be told."""
        return self.stage in (Stage.NO_WORD_FITS, Stage.OUT_OF_GUESSES)

    @cached_property
    def question(self) -> str:
        """Return the coach's letter, the key of the one word left, or "" if it asks neither."""
        if self.stage is Stage.NAMING:
            return self.game.language.fold(self.word)
        return advise(self.game).letter if self.stage is Stage.ASKING else ""

    @property
    def word(self) -> str:
        """Return the word that the player told, the first that fits, or the one they confirmed."""
        confirmed = self.game.shown if self.stage is Stage.GUESSED else ""
        return self.told or next(iter(self.game.candidates), confirmed)

    @property
    def gaps(self) -> tuple[int, ...]:
        """Return the places that have no letter yet."""
        return true_answer(GAP, self.game.shown).places

    @property
    def misses(self) -> tuple[Answer, ...]:
        """Return the computer's wrong guesses. Each is a point for the player."""
        return tuple(answer for answer in self.answers if not answer.places)

    @property
    def untrue(self) -> tuple[Answer, Answer] | None:
        """Return the first answer that does not fit the word told, and what it should have been."""
        key = self.game.language.fold(self.told)
        pairs = ((said, true_answer(said.asked, key)) for said in self.answers if key)
        return next(((said, truth) for said, truth in pairs if said != truth), None)

    @property
    def correction(self) -> Moves:
        """Return the moves that go back to the untrue answer, and give the true one."""
        if not self.untrue:
            return ()
        said, truth = self.untrue
        return (UNDO,) * (len(self.answers) - self.answers.index(said) + 1) + (str(truth),)

    def meant_by(self, typed: str) -> str:
        """Return the word that the player means: "Baer" is Bär if the word has three letters."""
        key, size = self.game.language.fold(typed), len(self.game.shown)
        readings = self.game.language.readings(key, size) if len(key) > size else []
        word = min(readings, key=lambda each: bool(replace(self, told=each).untrue), default=typed)
        return word.capitalize() if readings and typed.istitle() else word

    def play(self, *moves: str) -> "Guessing":
        """Make recorded moves. Raises ValueError for one that this game cannot have."""
        state = self
        for move in moves:
            if move == UNDO and state.before:
                state = state.before
            elif (word := answer_in(move)) and state.wants_word and state._fits_slots(word):
                state = replace(state, told=word, before=state)
            else:
                asked, places = move.split(ANSWERED)
                numbers = tuple(map(int, places.split(","))) if places else ()
                state = state._hear(Answer(asked, numbers))
        return state

    def _fits_slots(self, word: str) -> bool:
        """Tell whether a word has a letter of the language for each slot."""
        key = self.game.language.fold(word)
        return len(key) == len(self.game.shown) and self.game.language.letters >= set(key)

    def _hear(self, answer: Answer) -> "Guessing":
        """Keep the words that agree with an answer."""
        if not self._is_possible(answer):
            raise ValueError(f"impossible answer: {answer}")
        game, (asked, places) = self.game, answer
        words = game.candidates
        if answer.is_word:
            named = words.only(asked)
            game = replace(game, shown=asked) if places else game
            game = replace(game, candidates=named if places else words - named)
        else:
            where = sum(1 << place - 1 for place in places)
            kept = words.index.partition(words.listed, asked).get(where, 0)
            game = replace(
                game,
                shown="".join(asked if n in places else c for n, c in enumerate(game.shown, 1)),
                guessed=game.guessed + asked,
                candidates=Candidates(words.index, kept),
            )
        # Once the everyday words have run out, the coach goes by all that fit.
        pool = game.pool if game.likely else None
        game = replace(game, pool=pool, guesses_left=game.guesses_left - (not places))
        return Guessing(game, (*self.answers, answer), before=self)

    def _is_possible(self, answer: Answer) -> bool:
        """Tell whether this could be asked now, and so answered."""
        asked, places = answer
        # A save may have gone on to a word that has since been withdrawn.
        is_open = self.status is Status.PLAYING and not self.told and self.game.guesses_left
        if not (is_open and self.game.candidates.weight):
            return False
        if answer.is_word:
            fits = self.game.candidates.only(asked).weight
            return bool(fits) and answer in (Answer(asked), true_answer(asked, asked))
        return asked in set(self.game.available) and set(places) <= set(self.gaps)


class Questioning(NamedTuple):
    """What the page shows. `marked` are the places tapped for the letter being asked."""

    state: Guessing
    moves: Moves = ()
    marked: frozenset[int] = frozenset()
