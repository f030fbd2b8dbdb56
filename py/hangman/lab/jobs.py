"""The work that is done apart from the page and the command: in a worker, or a child process."""

from collections.abc import Callable

from hangman.engine.shipped import DEFAULT_DICTIONARY
from hangman.engine.wordlist import WordList
from hangman.lab.arena.contests import CONTESTS
from hangman.lab.arena.games import play_rivals, play_student
from hangman.lab.checker.check import check
from hangman.lab.events import Done, Send, encode
from hangman.lab.program import Failure
from hangman.lab.workspace import workspace


def run(job: str, source: str, words: WordList, send: Send, *, with_rivals: bool = True) -> None:
    """Do the job of that name, which is a contest's or "check"."""
    try:
        with workspace(words):
            if job in CONTESTS:
                play_student(CONTESTS[job], source, words, send)
                if with_rivals:
                    play_rivals(CONTESTS[job], words, send)
            else:
                check(source, send=send)
    except Failure as failure:
        send(failure.finding)
    send(Done())


def serve(
    job: str, source: str, words_text: str, with_rivals: bool, post: Callable[[str], object]
) -> None:
    """Do a job for another process or thread, with which only text can be exchanged."""
    listed = [word for word in words_text.split() if word not in DEFAULT_DICTIONARY.withdrawn]
    run(job, source, WordList(listed), lambda event: post(encode(event)), with_rivals=with_rivals)
