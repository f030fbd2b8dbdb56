"""Printing and asking, on consoles that cannot show every letter and on pipes."""

import sys
from collections.abc import Callable

Ask = Callable[[str], str]
"""Like `input`: shows a prompt and returns the answer, or raises `EOFError`."""


def say(*lines: str) -> None:
    """Print lines, with an escape for each character that the console cannot encode."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding))


def ask_and_echo(prompt: str) -> str:
    """Ask, and show a piped answer as if it had been typed, so that transcripts match."""
    if sys.stdin is None or sys.stdout is None:
        raise EOFError
    answer = input(prompt)
    if not sys.stdin.isatty():
        say(answer)
    return answer
