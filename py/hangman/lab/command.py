"""`hangman check`, on a file or on a class's folder."""

import asyncio
import os
import re
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from hangman.console.terminal import say
from hangman.lab.checker.courses import COURSES
from hangman.lab.marking.exports import as_csv, as_gradescope
from hangman.lab.marking.handins import handed_in
from hangman.lab.marking.marks import Marked, Marker
from hangman.lab.sandbox import runner
from hangman.lab.source import MAX_BYTES, SourceError, read_source
from hangman.lab.views import findings, marks

T = TypeVar("T")

_MOST_AT_ONCE = 8
_WIDEST_NAME = 48
# A terminal would obey these, in a file's name or in what it printed.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def check_path(
    path: Path,
    course: str | None = None,
    csv: Path | None = None,
    gradescope: Path | None = None,
    *,
    is_sandboxed: bool = True,
) -> bool:
    """Print a file's checklist or a folder's table, and tell whether every file passes."""
    is_class = path.is_dir()
    folder, names = (path, _names_in(path)) if is_class else (path.parent, [path.name])
    read = partial(_read, folder, None if is_class else path.name)
    for output in filter(None, (csv, gradescope)):
        _check_writable(output, [folder / name for name in names])
    if not (is_class or gradescope):
        _finish(read(path.name))  # A mistyped name is told at once.
    with runner(is_sandboxed=is_sandboxed) as apart:
        marker = Marker(read, apart.run, course, bool(gradescope) or not is_class)
        results = _finish((_show_table if is_class else _show_checklist)(marker, names))
    if csv:
        csv.write_bytes(as_csv(results).encode(errors="backslashreplace"))
    if gradescope:
        best = max(results, key=lambda marked: marked.rules_passed)
        gradescope.write_text(as_gradescope(best), "utf-8")
    return all(marked.checklist.passes for marked in results)


def _finish(work: Coroutine[Any, Any, T]) -> T:
    """Run work in a thread, since the caller's may have an event loop, as a notebook's does."""
    with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as thread:
        task = loop.create_task(work)
        outcome = thread.submit(loop.run_until_complete, task)
        try:
            while not outcome.done():
                wait([outcome], 0.2)  # On Windows, Ctrl-C does not interrupt a wait.
        finally:
            loop.call_soon_threadsafe(task.cancel)
    return outcome.result()


def _names_in(folder: Path) -> list[str]:
    """Return the students' files in a folder and the folders within it."""
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    if names := handed_in(file.relative_to(folder).as_posix() for file in files):
        return names
    raise SourceError(f"{folder}: There is no .py or .ipynb file in this folder.")


def _check_writable(output: Path, inputs: Sequence[Path]) -> None:
    """Refuse a file for the results before the work is done, and leave what it holds."""
    if output.resolve() in map(Path.resolve, filter(Path.is_file, inputs)):
        raise SourceError(f"{output}: The results would replace a file that is to be checked.")
    is_new = not output.exists()
    output.open("ab").close()
    if is_new:
        output.unlink()


async def _read(folder: Path, chosen: str | None, name: str) -> str:
    """Return a file's code. Only the one that the user has `chosen` may be a link, or a pipe."""
    path = folder / name
    if name != chosen and (path.is_symlink() or not path.is_file()):
        raise SourceError("This is a link, or some other thing that is not a plain file.")
    with path.open("rb") as file:
        return read_source(file.read(MAX_BYTES + 1))


async def _show_checklist(marker: Marker, names: Sequence[str]) -> list[Marked]:
    """Check one file, and print all that was found."""
    marked = await marker.mark(*names)
    _print(*([marked.refusal] if marked.refusal else findings.report_lines(marked.report)))
    return [marked]


async def _show_table(marker: Marker, names: Sequence[str]) -> list[Marked]:
    """Check many files, and print each one's row, with a count, as soon as it is known."""
    counts = [f"{place}/{len(names)}" for place in range(1, len(names) + 1)]
    widths = (
        min(max(map(len, names)), _WIDEST_NAME),
        *(len("Cannot tell"), len("Rules")),
        max(len(course.name) for course in COURSES.values()),
        0,
    )
    labels = iter(["", *counts])

    def print_row(cells: Sequence[str]) -> None:
        """Print a line of the table."""
        padded = (" ".join(c.split()).ljust(w) for c, w in zip(cells, widths, strict=True))
        _print("  ".join([next(labels).rjust(len(counts[-1])), *padded]).rstrip())

    print_row(marks.headings())
    at_once = min(os.cpu_count() or 1, _MOST_AT_ONCE)
    results = await marker.mark_all(names, at_once, lambda each: print_row(marks.cells(each)))
    _print("", marks.summary(results))
    return results


def _print(*lines: str) -> None:
    """Print lines that hold a student's text, at once even into a pipe."""
    say(*(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], line) for line in lines))
    print(end="", flush=True)
