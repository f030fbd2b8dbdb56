"""The work that is done apart from the page and the command: in a worker, or a child process."""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hangman.engine.shipped import DEFAULT_DICTIONARY
from hangman.engine.wordlist import WordList
from hangman.lab.arena.contests import CONTESTS
from hangman.lab.arena.games import play_rivals, play_student
from hangman.lab.checker.check import check
from hangman.lab.events import Calling, Done, Send, encode
from hangman.lab.playing import play
from hangman.lab.program import Failure
from hangman.lab.workspace import workspace

CHECK, PLAY = "check", "play"


class Job(NamedTuple):
    """What to do with a student's code."""

    kind: str
    """`CHECK`, `PLAY`, or the name of a contest."""
    source: str
    course: str | None = None
    modules: Mapping[str, str] = {}
    """The sources of the student's own modules, by name."""
    typed: Sequence[str] = ()
    with_rivals: bool = True


def run(job: Job, words: Sequence[str], send: Send) -> None:
    """Do a job. A check brings its own words."""
    if job.kind == CHECK:
        with _importable(job.modules):
            check(job.source, job.course, send)
    elif job.kind == PLAY:
        play(job.source, job.typed, words, send)
    else:
        _hold_contest(job, WordList(words), send)
    send(Done())


def serve(job_json: str, words_text: str, post: Callable[[str], object]) -> None:
    """Do a job for another process or thread, with which only text can be exchanged."""
    post(encode(Calling("")))  # From here on, a failure is the job's and not Python's.
    run(Job(*json.loads(job_json)), words_in(words_text), lambda event: post(encode(event)))


def words_in(words_text: str) -> list[str]:
    """Return the words of the shipped list that a student's code is given."""
    withdrawn = DEFAULT_DICTIONARY.withdrawn
    return [word for word in words_text.split() if word not in withdrawn]


def _hold_contest(job: Job, words: WordList, send: Send) -> None:
    """Play the student's games, and then perhaps the rivals'."""
    try:
        with workspace(words):
            play_student(CONTESTS[job.kind], job.source, words, send)
            if job.with_rivals:
                play_rivals(CONTESTS[job.kind], words, send)
    except Failure as failure:
        send(failure.finding)


@contextmanager
def _importable(modules: Mapping[str, str]) -> Iterator[None]:
    """Put modules last on Python's path, so that none can take the place of one of ours."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, source in modules.items():
            # The first line outranks any that names the encoding in which the file was saved.
            Path(folder, f"{name}.py").write_text(f"# coding: utf-8\n{source}", "utf-8", "replace")
        sys.path.append(folder)
        try:
            yield
        finally:
            sys.path = [entry for entry in sys.path if entry != folder]
