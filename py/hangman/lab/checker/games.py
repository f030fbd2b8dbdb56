"""Plays a course's scripts through a game, and lays each difference at the door of one rule."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hangman.lab.checker import scripts
from hangman.lab.checker.host import Host
from hangman.lab.checker.messages import message_findings
from hangman.lab.checker.questions import Asked
from hangman.lab.checker.referee import Referee
from hangman.lab.checker.scripts import Script
from hangman.lab.checker.solution import RUNAWAY, Solution
from hangman.lab.checker.turns import Test, Turn
from hangman.lab.events import Finding, Mark, Verdict
from hangman.lab.program import Failure, clipped

Findings = dict[str, Finding]
"""By the key of a rule. One that no game could test is left out."""

_SPECIAL = (
    *("non_letter", "no_warnings", "repeat", "capitals"),
    *("no_help", "help", "help_refused", "hint_free"),
)
"""The rarer kinds of move. If a difference goes away without one, that kind is to blame."""
_STANDS_ALONE = ("plays", "score", "hint_list", "largest", "testing", "secrecy", "wrong_word")
_NEEDS_NO_COUNT = ("plays", "length", "letters", "pattern", "dashes", "largest", "secrecy")
_LAST_STRAWS = (*RUNAWAY, Verdict.NO_WORD_FITS)
"""After these, more games would take too long, or could not be followed."""
_TWO_GAMES = [Script(secret, tuple("tadbfgjkmqrs")) for secret in ("tact", "dolphin")]


def check_game(solution: Solution, name: str) -> Findings:
    """Judge a function that is given its word. Raise `Failure` if no game can be played."""
    course, host = solution.course, _host_of(solution, name)
    referees = [Referee(host, are_free) for are_free in course.free_repeats]
    # MIT's rules take a warning for a repeated letter, and its hints say not to. Either will do.
    referee = next((r for r in referees[:-1] if _keeps_count(r)), referees[-1])
    hints = scripts.HINTS if name == "hangman_with_hints" else scripts.NO_HINTS
    return judge(referee, [*course.scripts, *(hints if course.has("hint_list") else ())])


def judge(referee: Referee, games: Iterable[Script]) -> Findings:
    """Return what the games show of each rule, with the shortest game for each failure."""
    name = referee.host.function
    faults: Findings = {}
    kept: set[str] = set()
    sound: list[Turn] = []
    for script in games:
        if _is_testing(referee, script) and {"pattern", "largest"} & faults.keys():
            continue  # Among all that this mode prints, only a right board can be picked out.
        for turn in _telling(referee.follow(script), faults):
            for test in _open_tests(referee, turn, faults):
                if test.is_kept:
                    kept.add(test.rule)
                    continue
                turn_found, test_found = _shortest(referee, turn, test, faults)
                finding = turn_found.finding(name, test_found.verdict, test_found.expected)
                if finding.mark is Mark.NOT_REACHED:
                    raise Failure(finding)
                faults.setdefault(_blamed(referee, turn_found, test_found), finding)
            if all(test.is_kept or test.rule in _NEEDS_NO_COUNT for test in turn.tests):
                sound += [] if turn.failure or _is_testing(referee, script) else [turn]
        if any(finding.verdict in _LAST_STRAWS for finding in faults.values()):
            sound = []
            break
    agreed = dict.fromkeys(kept, Finding(name, Verdict.AGREES))
    sound.sort(key=lambda turn: len(turn.script.moves))
    said = dict(message_findings(referee.course, name, sound))
    return agreed | said | faults


def _host_of(solution: Solution, name: str) -> Host:
    """Find a way to play a function's game, and see that it plays the word that it is given."""
    host = Host(solution, name)
    first = host.play(_TWO_GAMES[0])
    is_puzzled = Asked.UNKNOWN in first.asked
    if is_puzzled and not first.has_begun:
        # What we took for a question may have been the request for a letter.
        direct = host._replace(unknowns=(Asked.LETTER,))
        turns = Referee(direct, are_repeats_free=True).follow(Script("tact", ("t",)))
        if any(test.rule == "pattern" and test.is_kept for test in turns[-1].tests):
            host, first = direct, direct.play(_TWO_GAMES[0])
    evidence = Finding(name, Verdict.NEVER_ASKS, first.call, first.answers)
    evidence = replace(evidence, printed=clipped(first.screens[0]))
    if not first.has_begun:
        if is_puzzled or first.is_asking or (Asked.YES in first.asked and not first.failure):
            raise Failure(replace(evidence, verdict=Verdict.UNANSWERED))
        raise Failure(first.failure or evidence)
    if not first.failure and first.screens == host.play(_TWO_GAMES[1]).screens:
        ignored = next(iter(solution.parameters_of(name)), "")
        is_silent = solution.course.gap.strip() not in "".join(first.screens)
        if not is_silent:
            raise Failure(replace(evidence, verdict=Verdict.IGNORES, expected=ignored))
    opening = Referee(host, are_repeats_free=True).follow(Script("tact"))[0]
    if is_puzzled and any(t.rule == "guesses" and not t.is_kept for t in opening.tests):
        raise Failure(replace(evidence, verdict=Verdict.UNANSWERED))  # It may be a level.
    return host


def _keeps_count(referee: Referee) -> bool:
    """Tell whether a game treats repeats as the referee does."""
    return any(
        turns[-1].script == script
        and all(test.is_kept for turn in turns for test in turn.tests if test.rule in _SPECIAL)
        for script in scripts.REPEAT_PROBES
        if (turns := referee.follow(script))
    )


def _is_testing(referee: Referee, script: Script) -> bool:
    """Tell whether a script is played in testing mode."""
    return script.option and referee.course.has("testing")


def _telling(turns: Iterable[Turn], faults: Findings) -> Iterator[Turn]:
    """Yield turns until one relies on a rule that is already known to be broken."""
    for turn in turns:
        if not faults.keys().isdisjoint(turn.kinds):
            return
        yield turn


def _open_tests(referee: Referee, turn: Turn, faults: Findings) -> Iterator[Test]:
    """Yield the tests that can still tell something. Most need a right count of guesses."""
    if turn.failure and any(f.lines and f.lines == turn.failure.lines for f in faults.values()):
        return
    for test in turn.tests:
        is_testable = "guesses" not in faults or test.rule in _NEEDS_NO_COUNT
        if is_testable and test.rule not in faults and referee.course.has(test.rule):
            yield test


def _shortest(referee: Referee, turn: Turn, test: Test, faults: Findings) -> tuple[Turn, Test]:
    """Leave out moves for as long as the same kind of difference remains."""
    moves = turn.script.moves
    for place in () if test.verdict in RUNAWAY else reversed(range(len(moves))):
        shorter = turn.script._replace(moves=moves[:place] + moves[place + 1 :])
        for other in _telling(referee.follow(shorter), faults):
            for found in _open_tests(referee, other, faults):
                if not found.is_kept and found.verdict is test.verdict:
                    return _shortest(referee, other, found, faults)
    return turn, test


def _blamed(referee: Referee, turn: Turn, test: Test) -> str:
    """Return the rule that a shortest game breaks."""
    played = referee.follow(turn.script)
    special = [kind for kind in _SPECIAL if any(kind in each.kinds for each in played)]
    if test.rule in _STANDS_ALONE or test.verdict is Verdict.SECRET or not special:
        return test.rule
    return special[-1]
