"""A solution to the problem set, loaded with the files that it expects around it."""

import ast
import inspect
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from hangman.engine.wordlist import WordList
from hangman.lab.checker.courses import MIT
from hangman.lab.program import Program, Result
from hangman.lab.workspace import WORDS_FILE

_TAKES_WORD_LIST = re.compile(r"word_?list|words")


class Solution:
    """A loaded solution, and the words that it was given."""

    def __init__(self, program: Program, words: WordList) -> None:
        """Run the file's top level. The current folder must be a `workspace`."""
        self.program, self.words = program, words
        self._words_file = Path(WORDS_FILE).absolute()
        self._listed = list(words)
        self.agreed: set[str] = set()
        """The functions that have passed their checks so far."""
        self.own_wording = _words_in_strings(program.tree)
        self.restart()

    def restart(self) -> None:
        """Load the file afresh. It need play only one game, so may keep that in its globals."""
        program = self.program
        program.load(open=self._open)
        # A file may bring a list of its own, or read ours as if it had a word on each line.
        if isinstance(program.names.get("wordlist"), list):
            program.names["wordlist"][:] = self._listed
        blanks = _blank_functions(program.tree)
        self.unwritten = {f for f in MIT.functions if f not in program.names or f in blanks}
        for name in self.unwritten:
            program.names[name] = partial(program.wait_for, name)

    def call(self, name: str, *arguments: object, typed: Sequence[str] | None = None) -> Result:
        """Call a function, adding the word list if the student has made that a parameter."""
        if name not in ("show_possible_matches", "hangman", "hangman_with_hints"):
            return self.program.call(name, *arguments, typed=typed)
        with suppress(TypeError, ValueError):
            later = list(inspect.signature(self.program.names[name]).parameters)[len(arguments) :]
            if later and _TAKES_WORD_LIST.fullmatch(later[0]):
                arguments = (*arguments, self._listed)
        return self.program.call(name, *arguments, typed=typed)

    def _open(self, file: Any, *arguments: Any, **options: Any) -> IO[Any]:
        """Open a file. The word list is found even by its path on the student's own computer."""
        is_word_list = str(file).lower().endswith(WORDS_FILE)
        if is_word_list or file == self.program.names.get("WORDLIST_FILENAME"):
            file = self._words_file
        opened: IO[Any] = open(file, *arguments, **options)  # noqa: PTH123, SIM115
        return opened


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
    text = " ".join(str(node.value) for node in constants if node not in docstrings)
    return set(re.findall("[a-z]+", text.lower()))
