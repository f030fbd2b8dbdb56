"""`hangman check FILE`."""

import os
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from hangman.console.terminal import say
from hangman.lab import limits
from hangman.lab.events import Report, Verdict, decode
from hangman.lab.source import MAX_BYTES, read_source
from hangman.lab.views import findings

_INDENT = "    "


def check_file(path: Path) -> bool:
    """Print the verdict on each function of a solution, and tell whether it passes.

    It does if some function agrees with ours, and none is wrong.
    """
    with path.open("rb") as file:
        source = read_source(file.read(MAX_BYTES + 1))
    report = _run_apart(source, path.absolute().parent)
    say(*_lines(report))
    return not report.failures and any(each.verdict == Verdict.AGREES for each in report.findings)


def _run_apart(source: str, folder: Path) -> Report:
    """Run the check in a process of its own, which can be ended whatever it is doing."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # -P keeps the student's hangman.py from being imported in place of this package.
        command = [sys.executable, "-P", "-B", "-m", "hangman.lab.child", str(folder)]
        # A process that is ended cannot clear up its own temporary files.
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "TMPDIR": scratch}
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment
        ) as child:
            assert child.stdin and child.stdout
            try:
                with child.stdin:
                    child.stdin.write(source.encode())
                return _follow(child.stdout)
            finally:
                child.kill()


def _follow(events: Iterable[bytes]) -> Report:
    """Gather events until the last, or until they stop coming."""
    lines: SimpleQueue[bytes] = SimpleQueue()

    def read() -> None:
        """Pass the lines on, and then an empty one. Windows cannot wait on a pipe with a limit."""
        try:
            for line in events:
                lines.put(line)
        except ValueError:  # The pipe was closed after the last event.
            pass
        lines.put(b"")

    Thread(target=read, daemon=True).start()
    report = Report()
    try:
        while not report.is_done:
            if not (line := lines.get(timeout=limits.PATIENCE_SECONDS if report.calling else None)):
                report.cut_short(Verdict.CRASH)
                break
            report.add(decode(line.decode()))
    except Empty:
        report.cut_short(Verdict.ENDLESS)
    return report


def _lines(report: Report) -> Iterator[str]:
    """Yield the report as the console shows it."""
    for finding in report.findings:
        yield findings.headline(finding)
        for label, text in findings.evidence(finding):
            is_long = "\n" in text
            detail = (
                f"{label}:\n{textwrap.indent(text, _INDENT)}" if is_long else f"{label}: {text}"
            )
            yield textwrap.indent(detail, _INDENT)
    yield ""
    yield findings.summary(report)
