"""A solution to an assignment, loaded with what it expects around it."""

import ast
import builtins
import inspect
import io
import os
import random
import re
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO, Any, NoReturn

from hangman.lab.checker.courses import Course
from hangman.lab.checker.questions import ANSWERS, Asked, asked_by
from hangman.lab.checker.words import WORDS
from hangman.lab.events import Finding, Verdict
from hangman.lab.program import MODULE, Failure, Player, Program, Result, Statement

GAMES = ("hangman", "hangman_with_hints")
RUNAWAY = (Verdict.ENDLESS, Verdict.FLOOD)

_TAKES_WORD_LIST = re.compile(r"word_?list|words", re.IGNORECASE)
_IS_WORD_LIST = re.compile(r"(word|dict)[^/\\]*\.txt$", re.IGNORECASE)
_MOST_QUESTIONS = 3
_TOO_FEW = ("IndexError", "AssertionError")
_STRING = vars(string).copy()


@contextmanager
def surroundings(course: Course) -> Iterator[None]:
    """Work in a folder that holds the course's word list, where every run goes the same way.

    Pauses take no time, the screen is not cleared, and exiting ends only the student's code.
    """
    ticks, seed, real_open = count(10**9, 0.25), random.seed, open

    def open_file(file: Any, mode: str = "r", *others: Any, **options: Any) -> IO[Any]:
        """Open a file. The word list is found even by its path on the student's own computer."""
        is_named = file == getattr(sys.modules.get(MODULE), "WORDLIST_FILENAME", None)
        is_words = "r" in mode and (is_named or _IS_WORD_LIST.search(str(file)))
        opened: IO[Any] = real_open(words_file if is_words else file, mode, *others, **options)
        return opened

    def leave(status: int) -> NoReturn:
        """Exit in the way that can be caught."""
        raise SystemExit(status)

    stand_ins: list[tuple[object, str, Callable[..., object]]] = [
        *((time, name, ticks.__next__) for name in ("time", "monotonic", "perf_counter")),
        (time, "sleep", lambda _: None),
        *((module, "open", open_file) for module in (builtins, io)),
        *((subprocess, name, lambda *_, **__: 0) for name in ("call", "run")),
        (os, "system", lambda _: 0),
        (os, "chdir", lambda _: None),
        (os, "_exit", leave),
        (random, "seed", lambda a=None: seed(a if isinstance(a, int | str) else 0)),
    ]
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        stack.enter_context(chdir(folder))
        words_file = Path(course.words_file).absolute()
        words_file.write_text(course.words_text(WORDS), "utf-8")
        stack.callback(vars(string).update, _STRING)
        for module, name, stand_in in stand_ins:
            stack.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, stand_in)
        yield


class Solution:
    """A student's file, read as an answer to one course."""

    def __init__(self, program: Program, course: Course) -> None:
        """Run none of it yet. The current folder must be its `surroundings`."""
        self.program, self.course = program, course
        self._statements = list(program.statements)
        self.blanks = _blank_functions(program.tree)
        self._modules = set(sys.modules)
        self.own_wording = _words_in_strings(program.tree)
        self.unwritten: set[str] = set()
        self.stand_ins: dict[str, Callable[..., object]] = {}
        """Functions of ours that take the place of the file's."""
        self.runaways: set[str] = set()
        """The functions that had to be stopped, and are too costly to call again."""
        self.slip: Finding | None = None
        """An error that the top level met in one of the assignment's functions."""

    def restart(self, seed: str = "") -> None:
        """Load the file afresh. It need play only one game, so may keep that in its globals."""
        program = self.program
        self._begin(seed)
        is_cut_short = False
        for statement in list(self._statements):
            try:
                is_cut_short |= self._run(statement)
            except Failure as failure:
                self._excuse(failure, statement, is_cut_short)
                is_cut_short = True
        # A file may bring a list of its own, or read ours as if it had a word on each line.
        if isinstance(program.names.get("wordlist"), list):
            program.names["wordlist"][:] = WORDS
        self.unwritten = {
            name
            for name in self.course.functions
            if not callable(program.names.get(name)) or name in self.blanks
        }
        for name in self.unwritten:
            program.names[name] = partial(program.halt, Verdict.WAITING, name)
        program.names |= self.stand_ins

    def run_whole(self, seed: str, player: Player) -> Result:
        """Run the file as a program."""
        self._begin(seed, __name__="__main__")
        return self.program.execute(self.program.statements, player)

    def call(self, name: str, *arguments: object, player: Player | None = None) -> Result:
        """Call a function, adding the word list if the student has made that a parameter."""
        if name in (*GAMES, "show_possible_matches"):
            later = list(self.parameters_of(name))[len(arguments) :]
            if later and _TAKES_WORD_LIST.fullmatch(later[0]):
                arguments = (*arguments, list(WORDS))
        return self.program.call(name, *arguments, player=player)

    def parameters_of(self, name: str) -> dict[str, inspect.Parameter]:
        """Return a function's parameters by name."""
        with suppress(TypeError, ValueError):
            return dict(inspect.signature(self.program.names[name]).parameters)
        return {}

    def _begin(self, seed: str, **names: object) -> None:
        """Forget the last run, with what it left in the student's other files or in `string`."""
        for name in sys.modules.keys() - self._modules - sys.stdlib_module_names:
            if "." not in name and not hasattr(sys.modules[name], "__path__"):
                del sys.modules[name]
        vars(string).update(_STRING)
        self.program.begin(seed, **names)

    def _run(self, statement: Statement) -> bool:
        """Run a statement until it starts a game, and tell whether it wanted a person.

        A question of its own is answered, since the game may use the player's name.
        """
        is_question = "input" in statement.names and statement.names.isdisjoint(GAMES)
        chances = iter(range(_MOST_QUESTIONS * is_question))

        def answer(screen: str) -> str | None:
            """Answer a few times."""
            reply = ANSWERS.get(asked_by(screen.lower()), ANSWERS[Asked.NAME])
            return next((reply for _ in chances), None)

        return self.program.execute([statement], answer).is_asking or is_question

    def _excuse(self, failure: Failure, statement: Statement, is_cut_short: bool) -> None:
        """Go on loading after an error that is ours, or that a function's own check will show."""
        finding = failure.finding
        if finding.verdict in RUNAWAY:
            self._statements.remove(statement)
        wants_more_words = "wordlist" in statement.names and finding.came.startswith(_TOO_FEW)
        if statement.is_main or is_cut_short or wants_more_words or "input" in statement.names:
            return
        if not any(line.function in self.course.functions for line in finding.lines):
            raise failure
        self.slip = finding


def _blank_functions(tree: ast.Module) -> set[str]:
    """Return the functions whose last definition has nothing in it yet."""
    bodies = {node.name: node.body for node in tree.body if isinstance(node, ast.FunctionDef)}
    return {name for name, body in bodies.items() if all(map(_is_placeholder, body))}


def _is_placeholder(statement: ast.stmt) -> bool:
    """Tell whether a statement is a docstring, `pass`, or the like."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def _words_in_strings(tree: ast.Module) -> set[str]:
    """Return the words that the file could print as part of its own sentences."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant))
    texts = (str(node.value).lower() for node in constants if node not in docstrings)
    return set(re.findall("[a-z]+", " ".join(text for text in texts if " " in text)))
