"""Checks a whole solution, a function at a time."""

from collections.abc import Callable
from dataclasses import replace

from hangman.engine.wordlist import WordList
from hangman.lab.checker import games, helpers
from hangman.lab.checker.courses import COURSES, MIT, course_of
from hangman.lab.checker.solution import Solution
from hangman.lab.checker.words import WORDS
from hangman.lab.events import Checking, Event, Finding, Report, Send, Verdict
from hangman.lab.program import Failure, Program
from hangman.lab.workspace import workspace

_CHECKS: dict[str, Callable[[Solution], None]] = {
    "is_word_guessed": helpers.check_is_word_guessed,
    "get_guessed_word": helpers.check_get_guessed_word,
    "get_available_letters": helpers.check_get_available_letters,
    "hangman": games.check_hangman,
    "match_with_gaps": helpers.check_match_with_gaps,
    "show_possible_matches": helpers.check_show_possible_matches,
    "hangman_with_hints": games.check_hangman_with_hints,
}


def check(source: str, course: str | None = None, send: Send | None = None) -> Report:
    """Judge a file by the course with that key, or else by the one that it seems to answer.

    The file runs in this process, in a temporary folder with a word list of the checker's own.
    `send` hears each event as it happens; `Done` is left to whoever began the run.
    """
    report = Report()

    def tell(event: Event) -> None:
        """Keep an event, and pass it on."""
        report.add(event)
        if send:
            send(event)

    chosen = COURSES[course] if course else course_of(source)
    tell(Checking(chosen.key))
    words = WordList(WORDS)
    try:
        with workspace(words):
            solution = Solution(Program(source, tell), words)
            for name in chosen.functions if chosen is MIT else ():
                finding = _finding(solution, name)
                keys = [rule.key for rule in chosen.rules if rule.function == name]
                for key in keys[:1] if finding.is_failure else keys:
                    tell(replace(finding, rule=key))
    except Failure as failure:
        tell(failure.finding)
    return report


def _finding(solution: Solution, name: str) -> Finding:
    """Check one function."""
    if name in solution.unwritten:
        return Finding(name, Verdict.UNWRITTEN)
    try:
        solution.restart()
        _CHECKS[name](solution)
    except Failure as failure:
        return replace(failure.finding, function=name)
    solution.agreed.add(name)
    return Finding(name, Verdict.AGREES)
