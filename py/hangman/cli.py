"""The `hangman` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from hangman import publish
from hangman.console.commands import COLUMN_NAMES, fresh_seed, play_game, show_words
from hangman.console.questions import MODES
from hangman.engine.languages import LanguageError
from hangman.lab.checker.courses import COURSES
from hangman.lab.command import check_path
from hangman.lab.sandbox import SandboxError
from hangman.lab.source import SourceError
from hangman.lists.entries import ListError, tidy
from hangman.lists.reader import Columns, Options
from hangman.variants.setup import POOLS, Setup, SetupError
from hangman.variants.table import GAMES

FAILED = 1
MISUSED = 2
# What a shell reports for a program that SIGINT or SIGPIPE ends.
INTERRUPTED = 130
PIPE_CLOSED = 141

_EXPLAINED = (SetupError, ListError, SourceError, SandboxError, LanguageError, publish.PublishError)


class _Parser(argparse.ArgumentParser):
    """A parser whose errors are one line, like the command's other errors."""

    def error(self, message: str) -> NoReturn:
        """Report a misuse and exit."""
        self.exit(MISUSED, f"hangman: {tidy(message)} (see `{self.prog} --help`)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = _parser()
    options = parser.parse_args(argv)
    if getattr(options, "clue_column", None) is not None and options.word_column is None:
        parser.error("--clue-column needs --word-column")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        status: int = options.run(options)
        # Flushed here so that a closed pipe or a full disk is met inside this block.
        print(end="", flush=True)
    except _EXPLAINED as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        if error.filename is not None:
            return _fail(f"{error.filename}: {error.strerror}")
        _discard_output()
        return _fail(error.strerror or str(error))
    return status


def _fail(message: str) -> int:
    """Report an error."""
    print(f"hangman: {message}", file=sys.stderr)
    return FAILED


def _discard_output() -> None:
    """Drop output that cannot be written, or Python would try again on exit and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    """Describe the commands and their options."""
    parser = _Parser(prog="hangman", description="Hangman, with honest and cheating opponents.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    serve = commands.add_parser("serve", help="serve the game to this machine's browser")
    serve.add_argument("--port", type=_port, metavar="N", help="default: 8000, or any free port")
    serve.set_defaults(run=_publish, folder=None)

    build = commands.add_parser("build", help="write the site, ready to deploy")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=_publish)

    play = commands.add_parser("play", help="play on the console")
    play.add_argument("--game", choices=GAMES, default="hints", help="default: hints")
    play.add_argument("--words", metavar="FILE", help="a word list to use")
    play.add_argument("--length", type=int, metavar="N", help="the length of the word")
    play.add_argument("--misses", type=int, metavar="N", help="misses allowed under plain rules")
    play.add_argument("--seed", metavar="S", help="any text; the same seed gives the same game")
    play.add_argument("--secret", type=tidy, metavar="W", help="the word, in an honest game")
    play.add_argument("--mode", choices=MODES, help="test shows the secret and the families")
    play.add_argument("--pool", choices=POOLS, default="everyday", help="the words to draw from")
    play.set_defaults(run=_play)

    words = commands.add_parser("words", help="print a word list as it is understood")
    words.add_argument("file", metavar="FILE")
    words.set_defaults(run=_words)

    check = commands.add_parser("check", help="check a student's solution, or a whole class's")
    check.add_argument("path", type=Path, metavar="FILE_OR_FOLDER")
    check.add_argument("--course", type=_course, choices=COURSES, help="default: told by each file")
    check.add_argument("--csv", type=Path, metavar="OUT", help="write a row for each file")
    check.add_argument("--gradescope", type=Path, metavar="OUT", help="write results.json")
    check.add_argument(
        "--no-sandbox", action="store_true", help="run the code with your own permissions"
    )
    check.set_defaults(run=_check)

    for command in (play, words):
        command.add_argument("--language", metavar="CODE", help="the list's language, such as tr")
        command.add_argument("--encoding", metavar="NAME", help="its encoding, such as cp1250")
        command.add_argument(
            "--header",
            action=argparse.BooleanOptionalAction,
            help="whether the list's first row is a header",
        )
        command.add_argument(
            "--word-column",
            type=_word_column,
            metavar="N",
            help="the list's column of words, from 1; `all` for every cell, `line` for whole lines",
        )
        command.add_argument("--clue-column", type=_column, metavar="N", help="its column of clues")
    return parser


def _port(text: str) -> int:
    """Parse a port number."""
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _course(text: str) -> str:
    """Parse a course's key, or a word of its name that is its alone, such as "edX"."""
    named = [key for key, course in COURSES.items() if text.lower() in course.name.lower().split()]
    return named[0] if len(named) == 1 else text


def _column(text: str) -> int:
    """Parse a column counted from 1 into one counted from 0."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"a column is a number from 1 up, not {text!r}")
    return int(text) - 1


def _word_column(text: str) -> int:
    """Parse the column of words, which may also be a name."""
    return COLUMN_NAMES[text] if text in COLUMN_NAMES else _column(text)


def _columns(options: argparse.Namespace) -> Columns | None:
    """Return the columns that the user gave, if any."""
    word = options.word_column
    return None if word is None else Columns(word, options.clue_column)


def _list_options(options: argparse.Namespace) -> Options:
    """Return what else the user said of the list."""
    return Options(header=options.header, language=options.language, encoding=options.encoding)


def _play(options: argparse.Namespace) -> int:
    """Run `hangman play`."""
    seed = fresh_seed() if options.seed is None else options.seed
    setup = Setup(options.game, seed, options.length, options.misses, options.pool, options.secret)
    play_game(setup, options.mode, options.words, _columns(options), **_list_options(options))
    return 0


def _words(options: argparse.Namespace) -> int:
    """Run `hangman words`."""
    show_words(options.file, _columns(options), **_list_options(options))
    return 0


def _check(options: argparse.Namespace) -> int:
    """Run `hangman check`."""
    outputs = (options.csv, options.gradescope)
    passes = check_path(options.path, options.course, *outputs, is_sandboxed=not options.no_sandbox)
    return 0 if passes else FAILED


def _publish(options: argparse.Namespace) -> int:
    """Run `hangman serve` or `hangman build`."""
    if options.folder is None:
        publish.serve(options.port)
    else:
        publish.build(options.folder)
    return 0
