"""Types a script into a student's game, and answers whatever else the game asks."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hangman.engine.moves import WHOLE_WORD
from hangman.lab.checker.questions import ANSWERS, Asked, asked_by, yes_or_no
from hangman.lab.checker.screens import plain, prompt_of, shows
from hangman.lab.checker.scripts import Script
from hangman.lab.checker.solution import Solution
from hangman.lab.events import TOP_LEVEL, Finding
from hangman.lab.program import Failure, written_call

SETTINGS = frozenset([Asked.FILE, Asked.MODE, Asked.LEVEL, Asked.MISSES, Asked.LENGTH])

_MOST_QUESTIONS = 7
_CONFIRMING = frozenset(["sure", "confirm"])
_HINTS = frozenset(["hint", "hints"])
_OFFERING = _HINTS | {"whole", "full", "entire", "help", "quit"}


@dataclass
class Transcript:
    """What came of a script."""

    call: str = ""
    questions: list[tuple[Asked, str]] = field(default_factory=list)
    """What was asked before the first turn, and in what words."""
    answers: list[str] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    """Those answers, and every line after them."""
    screens: list[str] = field(default_factory=lambda: [""])
    """What was printed before the first move, and after each."""
    has_begun: bool = False
    """Whether it came to ask for a letter."""
    is_asking: bool = False
    """Whether it still wanted a line for this game after the last screen."""
    is_puzzled: bool = False
    """Whether it was left at a question, between turns, that we could not answer."""
    returned: str = ""
    """The text that it returned, which may have been meant to be printed."""
    failure: Finding | None = None
    """What stopped it during the last screen."""

    @property
    def asked(self) -> set[Asked]:
        """Return the kinds of question that came before the first turn."""
        return {asked for asked, _ in self.questions}


class Host(NamedTuple):
    """A way to play one of a file's games."""

    solution: Solution
    function: str
    """The game's function, or `TOP_LEVEL` for a whole program."""
    unknowns: tuple[Asked, ...] = ()
    """What to take the questions for whose words we do not know, in order."""
    modes: tuple[str, str] = ("", "")
    """The answers that choose playing mode and testing mode."""

    def play(self, script: Script) -> Transcript:
        """Play a script through a freshly loaded file."""
        sitting = _Sitting(self, script)
        transcript, seed = sitting.transcript, "".join(script.moves[:1])
        try:
            if self.function == TOP_LEVEL:
                result = self.solution.run_whole(seed, sitting.answer)
            else:
                arguments = [script.secret, script.option][: 1 + self.solution.course.has("help")]
                transcript.call = written_call(self.function, arguments)
                self.solution.restart(seed)
                result = self.solution.call(self.function, *arguments, player=sitting.answer)
        except Failure as failure:
            transcript.failure = replace(failure.finding, function=self.function)
        else:
            transcript.screens[-1] += "" if result.is_asking else result.screens[-1]
            transcript.returned = result.value if isinstance(result.value, str) else ""
        return transcript


class _Sitting:
    """One game at the keyboard."""

    def __init__(self, host: Host, script: Script) -> None:
        """Be ready for the first question."""
        self.transcript = Transcript()
        self._moves, self._unknowns = iter(script.moves), iter(host.unknowns)
        self._has_hints = host.function == "hangman_with_hints"
        self._is_program = host.function == TOP_LEVEL
        self._secret, self._word, self._asides = script.secret, "", 0
        self._answers = ANSWERS | {
            Asked.FILE: host.solution.course.words_file,
            Asked.MODE: host.modes[script.option],
            Asked.LEVEL: "e",
            Asked.MISSES: str(script.misses),
            Asked.LENGTH: str(len(script.secret)),
        }

    def answer(self, printed: str) -> str | None:
        """Return the next line to type, or None when the script or the game is over."""
        self.transcript.screens[-1] += printed + "\n"
        if (line := self._next_line(printed)) is not None:
            self.transcript.typed.append(line)
        return line

    def _next_line(self, printed: str) -> str | None:
        """Choose between an answer, the next move and the word that follows a `+`."""
        transcript, screen = self.transcript, plain(printed)
        asked = self._later_asked(screen) if transcript.has_begun else self._first_asked(screen)
        if asked is None or asked is Asked.AGAIN:
            transcript.is_asking = asked is None
            return None
        if self._word:
            word, self._word, transcript.screens[-1] = self._word, "", ""
            return word
        if not transcript.has_begun and asked is not Asked.LETTER:
            return self._set_up(asked, printed)
        transcript.has_begun = True
        if asked in (Asked.ENTER, Asked.YES):
            return self._aside(asked, printed)
        if (move := next(self._moves, None)) is None:
            transcript.is_asking = True
            return None
        transcript.screens.append("")
        self._asides = 0
        if move.startswith(WHOLE_WORD):
            move, self._word = WHOLE_WORD, move.removeprefix(WHOLE_WORD)
        return move

    def _first_asked(self, screen: str) -> Asked | None:
        """Tell what a prompt wants before the first turn, or None if a setting was refused."""
        transcript = self.transcript
        if not self._is_program:
            asked = asked_by(screen)
            return next(self._unknowns, asked) if asked is Asked.UNKNOWN else asked
        has_board = shows(self._secret, screen)
        has_board &= Asked.LENGTH in transcript.asked
        for asked, words in transcript.questions[-1:]:
            if (
                asked in SETTINGS
                and prompt_of(screen) == prompt_of(words) != [">"]
                and not has_board
            ):
                return None
        asked = asked_by(screen, SETTINGS - transcript.asked, has_board)
        return next(self._unknowns, asked) if asked in (Asked.UNKNOWN, Asked.YES) else asked

    def _later_asked(self, screen: str) -> Asked:
        """Tell what a prompt wants once the game has begun. The first question begins another."""
        openers = [prompt_of(words) for _, words in self.transcript.questions[:1]]
        is_opener = prompt_of(screen) in openers and len(openers[0]) > 1
        return Asked.AGAIN if is_opener and self._is_program else asked_by(screen)

    def _set_up(self, asked: Asked, printed: str) -> str | None:
        """Answer a question that comes before the first turn."""
        transcript, answer = self.transcript, self._answers[asked]
        if len(transcript.questions) == _MOST_QUESTIONS:
            transcript.is_asking = True
            return None
        if asked is Asked.YES:
            offers = _OFFERING.intersection(prompt_of(plain(printed)))
            is_offer = bool(offers) and not (self._has_hints and offers <= _HINTS)
            answer = yes_or_no(printed, is_yes=not is_offer)
        transcript.questions.append((asked, plain(printed)))
        transcript.answers.append(answer)
        if self._is_program:  # The numbers in its questions are not the game's.
            transcript.screens[0] = ""
        return answer

    def _aside(self, asked: Asked, printed: str) -> str | None:
        """Get past a pause or a question between turns, unless the answer might end the game."""
        self._asides += 1
        words = set(prompt_of(plain(printed)))
        if self._asides < _MOST_QUESTIONS:
            if asked is Asked.ENTER:
                return ANSWERS[asked]
            if words & (_CONFIRMING | _OFFERING):
                return yes_or_no(printed, is_yes=bool(words & _CONFIRMING))
        self.transcript.is_puzzled = True
        return None
