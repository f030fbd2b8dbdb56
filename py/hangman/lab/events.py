"""The facts that a run of a student's code sends back, from its own process or worker."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, TypeAlias

TOP_LEVEL = "<module>"
"""Python's own name for the code that is outside every function."""


class Mark(StrEnum):
    """How a rule, or a whole file, fared."""

    PASSED = "passed"
    FAILED = "failed"
    NOT_REACHED = "not reached"
    CANNOT_TELL = "cannot tell"


class Verdict(StrEnum):
    """What came of trying a function."""

    LOADED = auto()
    AGREES = auto()
    UNWRITTEN = auto()
    WAITING = auto()
    BLOCKED = auto()
    SUPPLIED = auto()
    NOT_SET = auto()
    # The checker cannot tell.
    UNKNOWN_WORDING = auto()
    UNANSWERED = auto()
    UNTESTED = auto()
    NO_PACKAGE = auto()
    PYTHON_2 = auto()
    # The code did not run to its end.
    SYNTAX = auto()
    ERROR = auto()
    ENDLESS = auto()
    FLOOD = auto()
    ASKS = auto()
    CRASH = auto()
    # One of the usual causes.
    SIGNATURE = auto()
    IGNORES = auto()
    PRINTS = auto()
    RETURNS = auto()
    NO_RETURN = auto()
    REMEMBERS = auto()
    # A helper function differs.
    RESULT = auto()
    SPACING = auto()
    MISSING_WORD = auto()
    EXTRA_WORD = auto()
    SAYS_NONE = auto()
    SILENT = auto()
    # A game differs.
    NEVER_ASKS = auto()
    LENGTH = auto()
    GUESSES = auto()
    WARNINGS = auto()
    LETTERS = auto()
    PATTERN = auto()
    DASHES = auto()
    NOT_REVEALED = auto()
    SCORE = auto()
    SECRET = auto()
    ENDED_EARLY = auto()
    WENT_ON = auto()
    SAYS_RIGHT = auto()
    SAYS_WRONG = auto()
    SAYS_WON = auto()
    SAYS_LOST = auto()
    NO_MESSAGE = auto()
    # A cheater differs.
    NOT_ASKED = auto()
    REFUSES = auto()
    NOT_LARGEST = auto()
    NO_WORD_FITS = auto()
    HIDES_SECRET = auto()
    HIDES_COUNT = auto()
    HIDES_FAMILIES = auto()
    GIVES_AWAY = auto()
    # A bot or an opponent cannot be played.
    UNDEFINED = auto()
    NOT_A_LETTER = auto()
    REPEATED = auto()
    NO_FAMILY = auto()


_MARKS = {
    Verdict.LOADED: Mark.PASSED,
    Verdict.AGREES: Mark.PASSED,
    Verdict.UNWRITTEN: Mark.NOT_REACHED,
    Verdict.WAITING: Mark.NOT_REACHED,
    Verdict.BLOCKED: Mark.NOT_REACHED,
    Verdict.SUPPLIED: Mark.NOT_REACHED,
    Verdict.NOT_SET: Mark.NOT_REACHED,
    Verdict.UNKNOWN_WORDING: Mark.CANNOT_TELL,
    Verdict.UNANSWERED: Mark.CANNOT_TELL,
    Verdict.UNTESTED: Mark.CANNOT_TELL,
    Verdict.NO_PACKAGE: Mark.CANNOT_TELL,
    Verdict.PYTHON_2: Mark.CANNOT_TELL,
}


@dataclass(frozen=True)
class Line:
    """A line of the student's file."""

    number: int
    function: str
    text: str


@dataclass(frozen=True)
class Finding:
    """The verdict on one function, with the evidence if something is wrong."""

    function: str
    verdict: Verdict
    call: str = ""
    typed: Sequence[str] = ()
    came: str = ""
    expected: str = ""
    printed: str = ""
    lines: Sequence[Line] = ()
    """Where it went wrong, outermost call first."""
    rule: str = ""
    """The key of the course's rule that this is about, if it is about one."""
    part: str = ""
    """Where that rule is to keep several others, the key of the one that was broken."""

    @property
    def mark(self) -> Mark:
        """Return what the verdict comes to."""
        return _MARKS.get(self.verdict, Mark.FAILED)

    @property
    def is_failure(self) -> bool:
        """Tell a mistake from agreement and from work that is still to do."""
        return self.mark is Mark.FAILED


@dataclass(frozen=True)
class Step:
    """A guess, the pattern and the count of words after it, and what the student's code printed."""

    letter: str
    pattern: str
    words_left: int
    printed: str = ""

    @property
    def is_miss(self) -> bool:
        """Tell whether the letter was wrong."""
        return self.letter not in self.pattern


@dataclass(frozen=True)
class Played:
    """A whole game, played on until the word is complete."""

    guesser: str
    opponent: str
    word_count: int
    steps: Sequence[Step]

    @property
    def word(self) -> str:
        """Return the word that the game ended on."""
        return self.steps[-1].pattern

    @property
    def misses(self) -> int:
        """Count the wrong letters."""
        return sum(step.is_miss for step in self.steps)


@dataclass(frozen=True)
class Checking:
    """A check's first event: the key of the course that the file is judged by."""

    course: str


@dataclass(frozen=True)
class Calling:
    """A sign of life: the student's function that is about to run, or "" for our own code."""

    function: str


@dataclass(frozen=True)
class Done:
    """The run has reached its end."""


Event: TypeAlias = Finding | Played | Checking | Calling | Done
Send: TypeAlias = Callable[[Event], object]

_KINDS = {kind.__name__: kind for kind in (Line, Finding, Step, Played, Checking, Calling, Done)}


def encode(event: Event) -> str:
    """Return an event as one line of JSON."""
    return json.dumps(event, default=lambda fact: {"kind": type(fact).__name__, **vars(fact)})


def decode(text: str) -> Event:
    """Return the event in a line of JSON."""

    def rebuild(fields: dict[str, Any]) -> object:
        """Make the fact that an object names."""
        return _KINDS[fields.pop("kind")](**fields)

    event: Event = json.loads(text, object_hook=rebuild)
    return event


@dataclass
class Report:
    """All that a run has sent so far."""

    findings: list[Finding] = field(default_factory=list)
    games: list[Played] = field(default_factory=list)
    course: str = ""
    calling: str = ""
    has_begun: bool = False
    is_done: bool = False

    def add(self, event: Event) -> None:
        """Take in an event."""
        self.has_begun = True
        match event:
            case Finding():
                self.findings.append(event)
            case Played():
                self.games.append(event)
            case Checking(course):
                self.course = course
            case Calling(function):
                self.calling = function
            case Done():
                self.is_done = True

    def cut_short(self, verdict: Verdict) -> None:
        """Lay the blame for a run that hung or died on the function that it was in."""
        self.findings.append(Finding(self.calling or TOP_LEVEL, verdict))

    @property
    def failures(self) -> list[Finding]:
        """Return the findings that are mistakes."""
        return [finding for finding in self.findings if finding.is_failure]
