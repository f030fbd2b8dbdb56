"""Checks a whole solution, a function at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hangman.lab.checker import helpers
from hangman.lab.checker.causes import explained
from hangman.lab.checker.courses import COURSES, course_of
from hangman.lab.checker.games import Findings, check_game
from hangman.lab.checker.smarty import check_smarty
from hangman.lab.checker.solution import GAMES, RUNAWAY, Solution, surroundings
from hangman.lab.events import TOP_LEVEL, Checking, Event, Finding, Mark, Report, Send, Verdict
from hangman.lab.program import Failure, Program

_EXCUSED = (Verdict.UNKNOWN_WORDING, Verdict.NOT_SET)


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
    try:
        with surroundings(chosen):
            solution = Solution(Program(source, tell), chosen)
            for finding in _findings(solution):
                tell(finding)
        if solution.slip and not report.failures:
            tell(solution.slip)
    except Failure as failure:
        tell(failure.finding)
    return report


def _findings(solution: Solution) -> Iterator[Finding]:
    """Yield a finding for each rule, or raise `Failure` if the file cannot be loaded."""
    course = solution.course
    broken: dict[str, Finding] = {}
    for name in course.functions or [TOP_LEVEL]:
        keys = [rule.key for rule in course.rules if rule.function in (name, "")]
        if name == TOP_LEVEL:
            found = _attempt(solution, keys, partial(check_smarty, solution))
        else:
            solution.restart()
            found = _of_a_function(solution, name, keys, broken)
        is_blocked = any(
            f.mark is not Mark.PASSED and f.verdict not in _EXCUSED for f in found.values()
        )
        untested = Finding(name, Verdict.BLOCKED if is_blocked else Verdict.UNTESTED)
        for key in keys:
            finding = replace(found.get(key, untested), rule=key)
            if finding.is_failure and name not in GAMES:
                broken[name] = finding
            if finding.verdict in RUNAWAY:
                solution.runaways.add(name)
            yield finding


def _of_a_function(
    solution: Solution, name: str, keys: list[str], broken: dict[str, Finding]
) -> Findings:
    """Judge a function, without blaming it for a `broken` helper that it calls."""
    course = solution.course
    if name in solution.unwritten:
        is_supplied = course.supplies_helpers and not {name, *solution.unwritten} & set(GAMES)
        if is_supplied:
            solution.stand_ins[name] = helpers.ours(course, keys[0])
        return dict.fromkeys(
            keys, Finding(name, Verdict.SUPPLIED if is_supplied else Verdict.UNWRITTEN)
        )
    work = partial(_attempt, solution, keys, partial(_judged, solution, name, keys))
    supplied = solution.stand_ins
    # Ours cannot take the place of one that is called, or whose result is read, in another way.
    mended = {
        helper: helpers.ours(course, finding.rule)
        for helper, finding in broken.items()
        if finding.verdict not in (Verdict.SIGNATURE, Verdict.SPACING)
    }
    try:
        solution.stand_ins = supplied | {h: mended[h] for h in solution.runaways & mended.keys()}
        own = work()
        if not mended or not any(finding.is_failure for finding in own.values()):
            return own
        solution.stand_ins = supplied | mended
        with_ours = work()
    finally:
        solution.stand_ins = supplied
    waiting = Finding(name, Verdict.WAITING, expected=next(iter(mended)))
    return own | {
        key: with_ours[key] if key in with_ours and with_ours[key].is_failure else waiting
        for key, finding in own.items()
        if finding.is_failure
    }


def _judged(solution: Solution, name: str, keys: list[str]) -> Findings:
    """Try a function. The game with hints has one rule for all that the plain game has."""
    if name not in GAMES:
        solution.restart()
        helpers.check_helper(solution, name, keys[0])
        return {keys[0]: Finding(name, Verdict.AGREES)}
    found = check_game(solution, name)
    if "plays" not in keys:
        parts = [
            replace(found[rule.key], part=rule.key)
            for rule in solution.course.rules
            if rule.key in found and rule.key not in keys
        ]
        worst = (
            part for mark in (Mark.FAILED, Mark.CANNOT_TELL) for part in parts if part.mark is mark
        )
        found[keys[0]] = next(worst, Finding(name, Verdict.AGREES))
    return found


def _attempt(solution: Solution, keys: list[str], work: Callable[[], Findings]) -> Findings:
    """Do the work on a function. What ends it early is laid to the first rule."""
    try:
        return work()
    except Failure as failure:
        finding = explained(solution, failure.finding)
        return dict.fromkeys(keys if finding.mark is Mark.NOT_REACHED else keys[:1], finding)
