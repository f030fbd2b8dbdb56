"""Runs a student's program for someone who types its input a line at a time.

A worker can wait for a key only on a page with cross-origin isolation, which many hosts lack.
So the program is stopped when it asks for a line, and is run again from the top once there is one.
Chance and the clock give each run the same answers, so it takes the same path.
"""

import ast
import builtins
import linecache
import os
import random
import re
import sys
import time
import traceback
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from hangman.lab.checker.courses import COURSES
from hangman.lab.events import TOP_LEVEL, Calling, Finding, Line, Send, Verdict
from hangman.lab.limits import STEP_NAME, Keyboard, Meter, Screen, add_steps
from hangman.lab.workspace import workspace

_FILE = "your_code.py"
_RUNAWAY_CHARACTERS = 2000
_TERMINAL_CODE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")

_answers: defaultdict[str, list[Any]] = defaultdict(list)
"""What each source of chance has answered in this game."""


def play(source: str, typed: Sequence[str], words: Sequence[str], send: Send) -> None:
    """Send a finding with what the program prints after the last typed line, and how it stops.

    With nothing typed, this is a new game.
    """
    if not typed:
        _answers.clear()
    meter = Meter()
    screen = Screen(meter)
    keyboard = _Typist(typed, screen, meter, send)
    error = None
    send(Calling(TOP_LEVEL))
    with workspace(()), _modules_restored():
        _offer_word_lists(words)
        _repeat_chances()
        sys.stdin, sys.stdout, sys.stderr = keyboard, screen, screen
        try:
            _run(source, meter, screen)
        except BaseException as raised:
            error = raised
    text = _TERMINAL_CODE.sub("", screen.getvalue()[max(keyboard.pauses, default=0) :])
    verdict = meter.verdict or (Verdict.ERROR if error else Verdict.LOADED)
    if verdict in (Verdict.ENDLESS, Verdict.FLOOD):
        text = text[:_RUNAWAY_CHARACTERS]
    came, lines = _explained(error) if error else ("", [])
    send(Finding(TOP_LEVEL, verdict, printed=text, came=came, lines=lines))


class _Typist(Keyboard):
    """A keyboard that gives each turn the whole of the limits."""

    def __init__(self, lines: Sequence[str], screen: Screen, meter: Meter, send: Send) -> None:
        """Hold the lines to type."""
        super().__init__(lines, screen, meter)
        self._send = send

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        """Type the next line, unless the program has been stopped."""
        line = super().readline(size)
        if not self._meter.verdict:
            self._meter.restart()
            self._send(Calling(TOP_LEVEL))
        return line


def _run(source: str, meter: Meter, screen: Screen) -> None:
    """Run a program as `python FILE` would, with its steps counted."""
    linecache.cache[_FILE] = (len(source), None, source.splitlines(keepends=True), _FILE)
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, _FILE)
        add_steps(tree)
        code = compile(tree, _FILE, "exec", dont_inherit=True)
    sys.modules["__main__"] = module = ModuleType("__main__")
    sys.argv = [_FILE]
    vars(os)["_exit"] = sys.exit  # The real one would take what was printed with it.
    vars(module).update({"__file__": str(Path(_FILE).absolute()), STEP_NAME: meter.step})
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code, file=screen)


def _explained(error: BaseException) -> tuple[str, list[Line]]:
    """Return Python's report of an error without our own lines, and the line where it arose."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == _FILE]
    numbers = [frame.lineno for frame in report.stack]
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        numbers.append(error.lineno)
    text = "".join(report.format(chain=False))[-_RUNAWAY_CHARACTERS:]
    text = text.replace("character U+00A0", "character U+00A0 (a no-break space)")
    return text, [Line(number, TOP_LEVEL, "") for number in numbers[-1:] if number]


@contextmanager
def _modules_restored() -> Iterator[None]:
    """Undo what a run assigns in modules, be it `sys.stdout` or `string.ascii_lowercase`."""
    main = sys.modules["__main__"]
    modules = [each for each in sys.modules.values() if type(each) is ModuleType]
    saved = [(vars(module), vars(module).copy()) for module in modules]
    try:
        yield
    finally:
        for names, earlier in saved:
            names.update(earlier)
        sys.modules["__main__"] = main


def _offer_word_lists(words: Sequence[str]) -> None:
    """Write each course's list, to be found even by its path on the student's own computer."""
    courses = {course.words_file: course for course in COURSES.values()}
    paths = {name: Path(name).absolute() for name in courses}
    for name, path in paths.items():
        path.write_text(courses[name].words_text(words), "utf-8")
    real_open = open

    def open_anywhere(file: Any, *arguments: Any, **options: Any) -> IO[Any]:
        """Open a file."""
        name = re.split(r"[/\\]", str(file))[-1].lower()
        opened: IO[Any] = real_open(paths.get(name, file), *arguments, **options)
        return opened

    vars(builtins)["open"] = open_anywhere


def _repeat_chances() -> None:
    """Make random numbers and the time come out as they did in this game's earlier runs."""
    fresh_bytes = os.urandom
    seed_for = _repeating("seed", lambda given: fresh_bytes(16) if given is None else given)
    real_seed = random.seed

    class Random(random.Random):
        """A generator of the program's own."""

        def seed(self, a: Any = None, version: int = 2) -> None:
            """Start where it started before."""
            super().seed(seed_for(a), version)

    for module, name in ((os, "urandom"), (random, "_urandom"), (time, "time"), (time, "time_ns")):
        setattr(module, name, _repeating(name, getattr(module, name)))
    vars(random).update(Random=Random, seed=lambda a=None: real_seed(seed_for(a)))
    random.seed()


def _repeating(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Return a function whose nth call gives what the nth call gave before."""
    answers, calls = _answers[name], count()

    def repeated(*arguments: object) -> Any:
        """Call the function only for an answer that is new."""
        with suppress(IndexError):
            return answers[next(calls)]
        answers.append(function(*arguments))
        return answers[-1]

    return repeated
