"""A student's file, loaded so that its functions can be called within limits."""

import ast
import random
import re
import reprlib
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from time import monotonic
from traceback import TracebackException, walk_tb
from types import CodeType, ModuleType
from typing import Any, NamedTuple, NoReturn

from hangman.lab.events import TOP_LEVEL, Calling, Finding, Line, Send, Verdict
from hangman.lab.imports import ABSENT_NAME, Absent, put_off_import_errors
from hangman.lab.limits import STEP_NAME, Keyboard, Meter, Screen, add_steps

Player = Callable[[str], str | None]
"""Reads what was printed since the last line, and returns the next to type, or None to stop."""

MODULE = "student"
FILE = "<student>"

_LINES_SHOWN = 4
_END_LINES = 10
_END_CHARACTERS = 300
_SECONDS_BETWEEN_SIGNS = 1

_PYTHON_2 = re.compile(r"parentheses in call to 'print'|'(raw_input|xrange|iteritems|has_key)'")

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 80
_BRIEF.maxlist, _BRIEF.maxdict = 8, 3


class Failure(Exception):
    """Ends the work on a function, with what was found."""

    def __init__(self, finding: Finding) -> None:
        """Carry the finding."""
        self.finding = finding


class Result(NamedTuple):
    """What a call did."""

    value: object
    screens: list[str]
    """What it printed before the first line was typed, and after each."""
    is_asking: bool
    """Whether it was stopped for wanting a line more than there was to type."""

    @property
    def printed(self) -> str:
        """Return all that it printed."""
        return "".join(self.screens)


class Statement(NamedTuple):
    """A statement of the top level."""

    code: CodeType
    names: frozenset[str]
    """The names that it uses as it runs."""
    is_main: bool
    """Whether it stands under `if __name__ == "__main__"`."""


class _PlayedKeyboard(Keyboard):
    """A keyboard whose every line is chosen after reading the screen."""

    def __init__(self, player: Player, screen: Screen, meter: Meter) -> None:
        """Start with nothing to type."""
        super().__init__((), screen, meter)
        self._player = player

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        """Type the player's next line."""
        if (line := self._player(self._screen.getvalue()[max(self.pauses, default=0) :])) is None:
            raise self._meter.stop(Verdict.ASKS)
        self.pauses.append(self._screen.tell())
        return line + "\n"


class Program:
    """A student's module. Whatever goes wrong in it is raised as a `Failure`."""

    def __init__(self, source: str, send: Send) -> None:
        """Parse the source, and run none of it."""
        source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self._lines = source.split("\n")
        self._send = send
        self._sign = ("", 0.0)
        self._lacking = ""
        self._meter = Meter()
        self.tree = self._parse(source)
        self.statements = _metered_statements(self._parse(source))
        self._path = str(Path("hangman.py").absolute())
        self.names: dict[str, Any] = {}

    def load(self) -> str:
        """Run the top level as an import would, and return what it printed.

        A statement that asks for input or exits is left, and the next one runs.
        """
        self.begin()
        printed = ""
        for statement in self.statements:
            try:
                printed += "" if statement.is_main else self.execute([statement]).printed
            except Failure as failure:
                printed = clipped(printed + failure.finding.printed)
                raise Failure(replace(failure.finding, printed=printed)) from None
        return printed

    def begin(self, seed: str = "", **given: object) -> None:
        """Start a new module, empty but for the `given` names."""
        # Dataclasses look their module up by name.
        sys.modules[MODULE] = module = ModuleType(MODULE)
        self.names = vars(module)
        self.names |= {
            "__file__": self._path,
            "exit": sys.exit,
            "quit": sys.exit,
            STEP_NAME: self._meter.step,
            ABSENT_NAME: partial(Absent, partial(self.halt, Verdict.NO_PACKAGE)),
            **given,
        }
        # With the same chances each time, a change in the results comes from a change in the code.
        random.seed(seed or 0)

    def execute(self, statements: Iterable[Statement], player: Player = lambda _: None) -> Result:
        """Run statements of the top level, until one exits or the player stops."""

        def work() -> None:
            """Run them in turn."""
            for statement in statements:
                exec(statement.code, self.names)

        return self._run(TOP_LEVEL, work, str, player)

    def call(self, name: str, *arguments: object, player: Player | None = None) -> Result:
        """Call a function. Unless it is given a player, it may not ask for input."""
        # The function gets copies, so that a report shows the arguments as they were.
        work = partial(self.names[name], *map(_copy, arguments))
        return self._run(name, work, partial(written_call, name, arguments), player)

    def halt(self, verdict: Verdict, lacking: str, *_: object, **__: object) -> NoReturn:
        """Stand in for a function or a package that is lacking, so its user is not blamed."""
        self._lacking = lacking
        raise self._meter.stop(verdict)

    def rest(self) -> None:
        """Say that the time from now until the next call is not the student's."""
        self._announce("")

    def _parse(self, source: str) -> ast.Module:
        """Return the tree of a source that compiles."""
        try:
            with _compiling():
                compile(source, FILE, "exec", dont_inherit=True)
                return ast.parse(source, FILE)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            number = getattr(error, "lineno", None)
            lines = [self._line(number, TOP_LEVEL)] if number else []
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            verdict = Verdict.PYTHON_2 if _PYTHON_2.search(message) else Verdict.SYNTAX
            raise Failure(Finding(TOP_LEVEL, verdict, came=message, lines=lines)) from None

    def _run(
        self,
        name: str,
        work: Callable[[], object],
        describe: Callable[[], str],
        player: Player | None,
    ) -> Result:
        """Do some of the student's work on a console of its own."""
        self._announce(name)
        self._meter.restart()
        screen = Screen(self._meter)

        def next_line(printed: str) -> str | None:
            """Ask the player. The limits are for a turn, however long the game."""
            self._announce(name)
            if self._meter.verdict or not player:
                return None
            self._meter.restart()
            return player(printed)

        keyboard = _PlayedKeyboard(next_line, screen, self._meter)
        value, error = None, None
        try:
            with _console(keyboard, screen):
                value = _until_exit(work)
        except KeyboardInterrupt:
            raise
        except BaseException as raised:
            error = raised
        text = screen.getvalue()
        screens = [text[start:end] for start, end in pairwise([0, *keyboard.pauses, len(text)])]
        verdict = self._meter.verdict or (Verdict.ERROR if error else None)
        if verdict is None or (verdict is Verdict.ASKS and player):
            return Result(value, screens, is_asking=verdict is Verdict.ASKS)
        if verdict is Verdict.WAITING:
            raise Failure(Finding(name, verdict, expected=self._lacking))
        came = _message(error) if error and verdict is Verdict.ERROR else ""
        raise Failure(
            Finding(
                name,
                Verdict.PYTHON_2 if _PYTHON_2.search(came) else verdict,
                describe(),
                came=came,
                expected=self._lacking if verdict is Verdict.NO_PACKAGE else "",
                printed=clipped(screens[-1]),
                lines=self._lines_of(error),
            )
        )

    def _announce(self, name: str) -> None:
        """Give a sign of life when the function changes, and otherwise now and then."""
        last_name, last_time = self._sign
        if name != last_name or monotonic() > last_time + _SECONDS_BETWEEN_SIGNS:
            self._sign = (name, monotonic())
            self._send(Calling(name))

    def _lines_of(self, error: BaseException | None) -> list[Line]:
        """Return the innermost of the student's own lines in a traceback, each once."""
        frames = walk_tb(error.__traceback__ if error else None)
        lines = [
            self._line(number, frame.f_code.co_name)
            for frame, number in frames
            if frame.f_code.co_filename == FILE and number
        ]
        if isinstance(error, RecursionError):
            lines = lines[:-1] or lines  # The last is only where the room ran out.
        return list(dict.fromkeys(lines))[-_LINES_SHOWN:]

    def _line(self, number: int, function: str) -> Line:
        """Return a line of the source."""
        return Line(number, function, clipped("".join(self._lines[number - 1 : number])))


def brief(value: object) -> str:
    """Write a value as Python does, with the middle of a long one left out."""
    return _BRIEF.repr(value)


def written_call(name: str, arguments: Iterable[object]) -> str:
    """Write a call as the student could type it."""
    return f"{name}({', '.join(map(brief, arguments))})"


def clipped(text: str) -> str:
    """Return text that any console can encode, without its middle if it is too long to show."""
    text = text.strip()
    start = "\n".join(text[:_END_CHARACTERS].split("\n")[:_END_LINES])
    end = "\n".join(text[-_END_CHARACTERS:].split("\n")[-_END_LINES:])
    shown = text if len(start) + len(end) + 1 >= len(text) else f"{start} ... {end}"
    return shown.encode(errors="backslashreplace").decode()


def _until_exit(work: Callable[[], object]) -> object:
    """Do some work. If it exits with a message, print that, as Python would."""
    try:
        return work()
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code)
        return None


def _message(error: BaseException) -> str:
    """Return the end of Python's own report, which may suggest the name that was meant."""
    report = TracebackException.from_exception(error, limit=0)
    return clipped("".join(report.format_exception_only()))


def _copy(argument: object) -> object:
    """Copy a list of strings, or a dictionary of those."""
    if isinstance(argument, dict):
        return {key: _copy(value) for key, value in argument.items()}
    return argument.copy() if isinstance(argument, list) else argument


def _metered_statements(tree: ast.Module) -> list[Statement]:
    """Compile each top-level statement on its own, with its steps counted."""
    futures = [s for s in tree.body if getattr(s, "module", None) == "__future__"]
    put_off_import_errors(tree)
    add_steps(tree)
    statements = []
    for outer in tree.body:
        main = _main_block(outer)
        for node in main or [outer]:
            with _compiling():
                code = compile(ast.Module([*futures, node], []), FILE, "exec")
            statements.append(Statement(code, frozenset(code.co_names), bool(main)))
    return statements


def _main_block(statement: ast.stmt) -> list[ast.stmt]:
    """Return the body of `if __name__ == "__main__"`, or nothing for any other statement."""
    tests = ("__name__ == '__main__'", "'__main__' == __name__")
    is_main = isinstance(statement, ast.If) and ast.unparse(statement.test) in tests
    return statement.body if isinstance(statement, ast.If) and is_main else []


def _compiling() -> AbstractContextManager[None]:
    """Silence the compiler's warnings, such as those about the backslashes of a Windows path."""
    return warnings.catch_warnings(action="ignore")


@contextmanager
def _console(keyboard: Keyboard, screen: Screen) -> Iterator[None]:
    """Put a keyboard and a screen in place of the standard streams."""
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = keyboard, screen, screen
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
