"""One game in progress. Each input returns the next state and leaves the old one as it was."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from hangman.engine import seeds
from hangman.engine.candidates import Candidates, Family
from hangman.engine.letters import GAP, LETTERS, cells, fold
from hangman.engine.rules import HINT, WHOLE_WORD, Rules

NOT_A_LETTER = "?"


class Status(StrEnum):
    """Where a game stands."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Outcome(StrEnum):
    """What an input did."""

    HIT = auto()
    MISS = auto()
    REPEAT = auto()
    INVALID = auto()
    HINT = auto()
    RIGHT_WORD = auto()
    WRONG_WORD = auto()
    # These three change nothing, and are left out of a game's turns.
    REFUSED = auto()
    ASKS_FOR_WORD = auto()
    WRONG_LENGTH = auto()


class Choice(NamedTuple):
    """The family that an opponent keeps, and why, in a sentence for the player."""

    family: Family
    reason: str = ""


class Opponent(NamedTuple):
    """A way to answer a new letter, given the game so far and the letter's families."""

    choose: Callable[["Game", str, tuple[Family, ...]], Choice]
    cheats: bool = False
    dodges_words: bool = False


class Turn(NamedTuple):
    """One input and what came of it. `move` is the form that `Game.play` replays."""

    move: str
    outcome: Outcome
    cost: int = 0
    families: tuple[Family, ...] = ()
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Game:
    """The state of a game. Make one with `hangman.new_game`."""

    rules: Rules = field(repr=False)
    opponent: Opponent = field(repr=False)
    seed: str
    keys: str = field(repr=False)
    """The letters that may be guessed, in alphabetical order."""
    fixed_secret: str | None = field(repr=False)
    """The word that the opponent is bound to; a cheater has none until the end."""
    shown: str
    """The pattern without capitals or accents."""
    candidates: Candidates
    allowance: int = field(repr=False)
    guesses_left: int
    warnings_left: int
    guessed: str = ""
    """The distinct letters tried, in the order of play."""
    status: Status = Status.PLAYING
    turns: tuple[Turn, ...] = field(default=(), repr=False)
    last: Turn | None = field(default=None, repr=False, compare=False)
    """The latest input, even one that was refused."""

    @cached_property
    def secret(self) -> str:
        """Return the word; a cheater picks anew from its family after each new letter."""
        if self.fixed_secret is not None:
            return self.fixed_secret
        index = seeds.number(self.seed, "secret", self.guessed) % len(self.candidates)
        return next(islice(self.candidates, index, None))

    @property
    def pattern(self) -> str:
        """Return the word as the player sees it, such as "ta_t"."""
        if self.fixed_secret is None or self.opponent.cheats:
            return self.shown
        slots = zip(self.shown, cells(self.fixed_secret), strict=True)
        return "".join(GAP if shown == GAP else cell for shown, cell in slots)

    @property
    def score(self) -> int:
        """Return guesses left × distinct letters after a win, and otherwise 0."""
        won = self.status is Status.WON
        return self.guesses_left * len(LETTERS.intersection(self.shown)) if won else 0

    @property
    def letter_count(self) -> int:
        """Count the word's letters, leaving out spaces, digits and punctuation."""
        return sum(c == GAP or c in LETTERS for c in self.shown)

    @property
    def available(self) -> str:
        """Return the unguessed letters in alphabetical order."""
        return unguessed(self.keys, self.guessed)

    @property
    def matches(self) -> Candidates:
        """Return MIT's hint list, which unlike `candidates` ignores missed letters."""
        return self.candidates.shelf.matching(self.shown).spelled_with(self.keys)

    @property
    def moves(self) -> tuple[str, ...]:
        """Return what `play` needs to rebuild this state from the start."""
        return tuple(turn.move for turn in self.turns)

    def guess(self, text: str) -> "Game":
        """Answer anything that the player types."""
        if self.status is not Status.PLAYING:
            return self
        typed = fold(text.strip())
        if len(typed) == 1 and typed in self.keys:
            if typed in self.guessed:
                return self._penalise(typed, Outcome.REPEAT)
            return self._try_letter(typed)
        if typed == HINT and self.rules.has_hints:
            hint = Turn(HINT, Outcome.HINT)
            # Asking twice in a row tells nothing new, so a save need not grow.
            return replace(self, last=hint) if self.turns[-1:] == (hint,) else self._record(hint)
        if typed == WHOLE_WORD and self.rules.has_whole_word:
            return replace(self, last=Turn(typed, Outcome.ASKS_FOR_WORD))
        return self._reject()

    def guess_word(self, text: str) -> "Game":
        """Stake the game on the whole word. The scored rules see only a non-letter."""
        if self.status is not Status.PLAYING:
            return self
        answer = _letters_of(text)
        if not self.rules.has_whole_word or not set(answer) <= set(self.keys):
            return self._reject()
        move = WHOLE_WORD + answer
        if len(answer) != self.letter_count:
            return replace(self, last=Turn(move, Outcome.WRONG_LENGTH))
        state = self
        if self.opponent.dodges_words and (others := self.candidates.without(answer)):
            state = replace(self, candidates=others)
        if answer == _letters_of(state.secret):
            state = replace(state, shown=fold(state.secret), fixed_secret=state.secret)
            return state._record(Turn(move, Outcome.RIGHT_WORD))
        return replace(state, status=Status.LOST)._record(Turn(move, Outcome.WRONG_WORD))

    def play(self, *moves: str) -> "Game":
        """Replay recorded moves: letters, "?" for a non-letter, "*", or "+" and a word."""
        state = self
        for move in moves:
            is_word = move.startswith(WHOLE_WORD) and len(move) > 1
            state = state.guess_word(move[1:]) if is_word else state.guess(move)
        return state

    def _try_letter(self, letter: str) -> "Game":
        """Let the opponent answer a letter not tried before."""
        families = self.candidates.families(self.shown, letter)
        (shown, candidates), reason = self.opponent.choose(self, letter, families)
        hit = shown != self.shown
        cost = 0 if hit else self.rules.cost(letter)
        state = replace(self, shown=shown, candidates=candidates, guessed=self.guessed + letter)
        outcome = Outcome.HIT if hit else Outcome.MISS
        return state._record(Turn(letter, outcome, cost, families, reason))

    def _reject(self) -> "Game":
        """Answer something that is not one letter."""
        if self.rules.punishes_non_letters:
            return self._penalise(NOT_A_LETTER, Outcome.INVALID)
        return replace(self, last=Turn(NOT_A_LETTER, Outcome.REFUSED))

    def _penalise(self, move: str, outcome: Outcome) -> "Game":
        """Take a warning, or a guess when no warning is left."""
        if self.warnings_left:
            return replace(self, warnings_left=self.warnings_left - 1)._record(Turn(move, outcome))
        return self._record(Turn(move, outcome, cost=1))

    def _record(self, turn: Turn) -> "Game":
        """Add a turn, pay its cost and see whether the game is over."""
        left = max(0, self.guesses_left - turn.cost)
        status = Status.WON if GAP not in self.shown else self.status if left else Status.LOST
        return replace(self, guesses_left=left, status=status, turns=(*self.turns, turn), last=turn)


def unguessed(keys: str, guessed: Iterable[str]) -> str:
    """Return the keys that are not among `guessed`."""
    used = set(guessed)
    return "".join(key for key in keys if key not in used)


def _letters_of(text: str) -> str:
    """Reduce a word to its letters, so that "wifi" answers "Wi-Fi"."""
    return "".join(filter(LETTERS.__contains__, fold(text)))
