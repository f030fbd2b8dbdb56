"""One game in progress. Each input returns the next state and leaves the old one as it was."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from hangman.engine.candidates import Candidates, Family, WordIndex
from hangman.engine.language import Language
from hangman.engine.letters import GAP
from hangman.engine.moves import GIVE_UP, HINT, NOT_A_LETTER, WHOLE_WORD, Moves, answer_in
from hangman.engine.rules import Rules
from hangman.engine.turns import Choice, Help, Outcome, Turn


class Status(StrEnum):
    """Where a game stands."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Opponent(NamedTuple):
    """A way to answer a new letter, given the game so far and the letter's families."""

    choose: Callable[["Game", str, tuple[Family, ...]], Choice]
    cheats: bool = False
    dodges_words: bool = False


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
    pool: WordIndex | None = field(default=None, repr=False, compare=False)
    """The words that the secret was drawn from, if they are fewer than the dictionary's."""
    allowance: int = field(repr=False)
    guesses_left: int
    warnings_left: int
    guessed: str = ""
    """The distinct letters tried, in the order of play."""
    helps: tuple[Help, ...] = field(default=(), repr=False)
    """The steps of help still to be had, in order."""
    status: Status = Status.PLAYING
    turns: tuple[Turn, ...] = field(default=(), repr=False)
    last: Turn | None = field(default=None, repr=False, compare=False)
    """The latest input, even one that was refused."""

    @property
    def language(self) -> Language:
        """Return the language of the words."""
        return self.candidates.index.language

    @cached_property
    def secret(self) -> str:
        """Return the word; a cheater picks anew from its family after each new letter."""
        if self.fixed_secret is not None:
            return self.fixed_secret
        return self.candidates.pick(self.seed, "secret", self.guessed)

    @property
    def pattern(self) -> str:
        """Return the word as the player sees it, such as "ta_t"."""
        if self.fixed_secret is None or self.opponent.cheats:
            return self.shown
        slots = zip(self.shown, self.language.cells(self.fixed_secret), strict=True)
        return "".join(GAP if shown == GAP else cell for shown, cell in slots)

    @property
    def score(self) -> int:
        """Return guesses left × distinct letters after a win, and otherwise 0."""
        distinct = len(self.language.letters.intersection(self.shown))
        return self.guesses_left * distinct if self.status is Status.WON else 0

    @property
    def letter_count(self) -> int:
        """Count the word's letters, leaving out spaces, digits and punctuation."""
        return sum(map(self._is_letter_slot, self.shown))

    @property
    def available(self) -> str:
        """Return the unguessed letters in alphabetical order."""
        return unguessed(self.keys, self.guessed)

    @property
    def missed(self) -> str:
        """Return the letters known not to be in the word, in the order of play."""
        return unguessed(self.guessed, self.shown)

    @property
    def newest(self) -> tuple[int, ...]:
        """Return the places of the letter that was tried last."""
        return tuple(n for n, cell in enumerate(self.shown) if cell == self.guessed[-1:])

    @property
    def wanted(self) -> str:
        """Return the first letter that is still hidden."""
        return self.language.fold(self.secret)[self.shown.index(GAP)]

    @property
    def matches(self) -> Candidates:
        """Return MIT's hint list, which unlike `candidates` ignores missed letters."""
        return self.candidates.index.matching(self.shown).spelled_with(self.keys)

    @cached_property
    def likely(self) -> Candidates:
        """Return the candidates that the secret can really be: those of its pool."""
        if not self.pool:
            return self.candidates
        words = self.pool.matching(self.shown).spelled_with(unguessed(self.keys, self.missed))
        if self.status is Status.LOST and self.turns[-1].outcome is Outcome.WRONG_WORD:
            return words - words.only(self.key_of(answer_in(self.turns[-1].move)))
        return words

    @property
    def moves(self) -> Moves:
        """Return what `play` needs to rebuild this state from the start."""
        return tuple(turn.move for turn in self.turns)

    @property
    def dodged(self) -> list[tuple[str, str]]:
        """Return each right guess that a cheater made wrong, with the word that it held."""
        words, guessed = [], self.guessed
        for turn in reversed(self.turns if self.opponent.cheats else ()):
            guessed = guessed.removesuffix(turn.move) if turn.families else guessed
            if turn.among and turn.outcome is not Outcome.HIT:
                held = turn.among.pick(self.seed, "secret", guessed)
                letters = self.language.letters_of(held)
                if turn.move in letters or answer_in(turn.move) == letters:
                    words.append((turn.move, held))
        return words[::-1]

    def cost(self, letter: str) -> int:
        """Return the guesses lost if `letter` is wrong."""
        return self.rules.vowel_cost if letter in self.language.vowels else 1

    def key_of(self, answer: str) -> str:
        """Lay the letters of a whole-word answer among the board's spaces and punctuation."""
        letters = iter(answer)
        return "".join(next(letters) if self._is_letter_slot(c) else c for c in self.shown)

    def guess(self, text: str) -> "Game":
        """Answer anything that the player types."""
        if self.status is not Status.PLAYING:
            return self
        typed = self.language.fold(text.strip())
        if len(typed) == 1 and typed in self.keys:
            if typed in self.guessed:
                return self._penalise(typed, Outcome.REPEAT)
            return self._try_letter(typed)
        if typed == HINT and self.helps:
            return self._give_help()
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
        answer = self.language.letters_of(text)
        if not self.rules.has_whole_word or not set(answer) <= set(self.keys):
            return self._reject()
        readings = self.language.readings(answer, self.letter_count)
        if not readings:
            return replace(self, last=Turn(WHOLE_WORD + answer, Outcome.WRONG_LENGTH))
        answer = max(readings, key=self.language.letters_of(self.secret).__eq__)
        move, key = WHOLE_WORD + answer, self.key_of(answer)
        named = self.candidates.only(key)
        others = self.candidates - named
        dodged = replace(self, candidates=others) if self.opponent.dodges_words and others else self
        state = replace(self, fixed_secret=dodged.secret)
        if key == self.language.fold(state.secret):
            state = replace(state, shown=key, candidates=named)
            return state._record(Turn(move, Outcome.RIGHT_WORD))
        state = replace(state, status=Status.LOST, candidates=others)
        return state._record(Turn(move, Outcome.WRONG_WORD, among=self.candidates))

    def give_up(self) -> "Game":
        """End the game as a loss, which shows the word."""
        if self.status is not Status.PLAYING:
            return self
        return replace(self, status=Status.LOST)._record(Turn(GIVE_UP, Outcome.GAVE_UP))

    def play(self, *moves: str) -> "Game":
        """Replay recorded moves, such as those of `Game.moves`."""
        state = self
        for move in moves:
            if answer := answer_in(move):
                state = state.guess_word(answer)
            else:
                state = state.give_up() if move == GIVE_UP else state.guess(move)
        return state

    def _is_letter_slot(self, shown: str) -> bool:
        """Tell a letter or a gap from the spaces and punctuation that show from the start."""
        return shown == GAP or shown in self.language.letters

    def _try_letter(self, letter: str) -> "Game":
        """Let the opponent answer a letter not tried before."""
        listed = self.candidates.families(self.shown, letter)
        families = tuple(family for family in listed if family.words)
        (shown, candidates), reason = self.opponent.choose(self, letter, listed)
        if self.opponent.cheats and not candidates:  # It chose a family of withdrawn words.
            (shown, candidates), reason = self.opponent.choose(self, letter, families)
        hit = shown != self.shown
        state = replace(self, shown=shown, candidates=candidates, guessed=self.guessed + letter)
        outcome, cost = (Outcome.HIT, 0) if hit else (Outcome.MISS, self.cost(letter))
        return state._record(Turn(letter, outcome, cost, families, reason, among=self.candidates))

    def _give_help(self) -> "Game":
        """Take the next step of help."""
        step, state = self.helps[0], self
        if step is Help.LETTER:
            state = self._try_letter(self.wanted)
        state = replace(state, helps=self.helps[1:], turns=self.turns)
        return state._record(Turn(HINT, Outcome.HINT, help=step))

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
