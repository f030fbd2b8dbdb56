"""The sentences about a student's code, for the page and the console alike."""

import textwrap
from collections.abc import Iterator

from hangman.engine.moves import HINT
from hangman.lab.checker.checklist import Checklist
from hangman.lab.events import TOP_LEVEL, Finding, Line, Mark, Report, Verdict
from hangman.shell.templates import Html, html
from hangman.translation import deferred, tr

_SENTENCES = {
    Verdict.LOADED: deferred("It printed something as it loaded."),
    Verdict.AGREES: deferred("It agrees with ours."),
    Verdict.UNWRITTEN: deferred("It is not written yet, or its name is spelt differently."),
    Verdict.WAITING: deferred("It cannot be checked until {expected} is written."),
    Verdict.UNKNOWN_WORDING: deferred("The checker does not know these words. Read them yourself."),
    Verdict.SYNTAX: deferred("Python cannot read it."),
    Verdict.ERROR: deferred("It raised an error."),
    Verdict.ENDLESS: deferred("It ran for too long and was stopped. Is there an endless loop?"),
    Verdict.FLOOD: deferred("It printed too much and was stopped. Is there an endless loop?"),
    Verdict.ASKS: deferred("It asked for input. It should use only its arguments."),
    Verdict.CRASH: deferred(
        "Python itself stopped. Did your code use too much memory, or call itself without end?"
    ),
    Verdict.RESULT: deferred("It returned something other than what was expected."),
    Verdict.MISSING_WORD: deferred("It did not print “{expected}”, which matches."),
    Verdict.EXTRA_WORD: deferred("It printed “{expected}”, which does not match."),
    Verdict.SILENT: deferred(
        "It printed nothing. It should print the matches, or say there are none."
    ),
    Verdict.LENGTH: deferred("It did not show the word’s length."),
    Verdict.GUESSES: deferred("It did not show the right number of guesses left."),
    Verdict.WARNINGS: deferred("It did not show the right number of warnings left."),
    Verdict.LETTERS: deferred("It did not show the right available letters."),
    Verdict.PATTERN: deferred("It did not show the right letters and gaps."),
    Verdict.SCORE: deferred("The game is won here, but it did not show the right score."),
    Verdict.SECRET: deferred("The game is lost here, but it did not show the word."),
    Verdict.ENDED_EARLY: deferred("It ended the game too soon."),
    Verdict.WENT_ON: deferred("The game is over here, but it asked for another letter."),
    Verdict.UNDEFINED: deferred("Your code has no function of this name."),
    Verdict.NOT_A_LETTER: deferred("It must return one letter from a to z."),
    Verdict.REPEATED: deferred("It returned a letter that has already been guessed."),
    Verdict.NO_FAMILY: deferred("It must return the pattern of one of the families."),
}
_MARK_NAMES = {
    Mark.PASSED: deferred("Passed"),
    Mark.FAILED: deferred("Failed"),
    Mark.NOT_REACHED: deferred("Not reached"),
    Mark.CANNOT_TELL: deferred("Cannot tell"),
}
_MATCHING = deferred(
    "A word matches if it has the same length and the same shown letters, "
    "and no gap hides a letter that is shown."
)
_RULES = {
    Verdict.MISSING_WORD: _MATCHING,
    Verdict.EXTRA_WORD: _MATCHING,
    Verdict.LENGTH: deferred(
        "Show the length before you ask anything. The checker answers every question with a guess."
    ),
    Verdict.GUESSES: deferred(
        "A game starts with 6 guesses. A wrong consonant costs one, and a wrong vowel two. "
        "With no warnings left, a bad input costs one."
    ),
    Verdict.WARNINGS: deferred(
        "A game starts with 3 warnings. An input that is not a letter costs one. "
        "A repeated letter always costs one, or never."
    ),
    Verdict.SCORE: deferred(
        "The score is the guesses left times the number of different letters in the word."
    ),
}


def subject(finding: Finding) -> str:
    """Name what a finding is about."""
    return tr("Your file") if finding.function == TOP_LEVEL else finding.function


def sentence(finding: Finding) -> str:
    """Say what was found."""
    return tr(_SENTENCES[finding.verdict], expected=finding.expected)


def headline(finding: Finding) -> str:
    """Say what was found, and in what."""
    return f"{subject(finding)}: {sentence(finding)}"


def evidence(finding: Finding) -> Iterator[tuple[str, str]]:
    """Yield the input, what came and what was expected, each with its label."""
    is_error = finding.verdict in (Verdict.ERROR, Verdict.SYNTAX)
    is_told = "{expected}" in _SENTENCES[finding.verdict]
    is_early = finding.verdict == Verdict.ENDED_EARLY
    rows = [
        (tr("Call"), finding.call),
        (tr("Typed, in order"), " ".join(finding.typed)),
        (tr("Then it printed") if finding.typed else tr("Printed"), finding.printed),
        *((_place(line), line.text) for line in finding.lines),
        (tr("Error") if is_error else tr("Returned"), finding.came),
        (
            tr("Guesses still left") if is_early else tr("Expected"),
            finding.expected * (not is_told),
        ),
        (tr("The rule"), _rule(finding)),
    ]
    return ((label, text) for label, text in rows if text)


def summary(report: Report) -> str:
    """Sum up the check of a solution."""
    checklist = Checklist.of(report)
    passed = checklist.tally(Mark.PASSED)
    if any(finding.function == TOP_LEVEL for finding in checklist.problems):
        return tr("Your file did not load, so no function was checked.")
    if report.failures:
        names = ", ".join(dict.fromkeys(map(subject, report.failures)))
        return tr("Look again at: {names}.", names=names)
    if passed == len(checklist.rows):
        return tr("All {all} rules are kept.", all=passed)
    if not passed:
        return tr("There is nothing to check yet.")
    return tr("Rules passed: {passed} of {all}.", passed=passed, all=len(checklist.rows))


def mark_name(mark: Mark) -> str:
    """Say how a rule or a file fared."""
    return tr(_MARK_NAMES[mark])


def report_lines(report: Report) -> Iterator[str]:
    """Yield one file's checklist as the console shows it, ending with its summary."""
    checklist = Checklist.of(report)
    yield checklist.course.name
    for row in checklist.rows:
        yield f"{mark_name(row.mark)}: {row.rule.function}: {tr(row.rule.sentence)}"
    for finding in report.failures:
        yield headline(finding)
        for label, text in evidence(finding):
            yield textwrap.indent(f"{label}: {text}", "    ")
    yield summary(report)


def report_html(report: Report) -> Html:
    """Draw one file's checklist, without its summary. A `data-line` button names a source line."""
    return html("<pre>{text}</pre>", text="\n".join(report_lines(report)))


def _rule(finding: Finding) -> str:
    """State the rule of the assignment that a difference breaks, if one does."""
    last = "".join(finding.typed[-1:])
    if (finding.function, finding.verdict) == ("match_with_gaps", Verdict.RESULT):
        return tr(_MATCHING)
    if (finding.function, finding.verdict, last) == ("hangman_with_hints", Verdict.GUESSES, HINT):
        return tr("Asking for a hint costs nothing.")
    if finding.verdict is Verdict.PATTERN and last.isupper():
        return tr("A capital counts as its small letter.")
    return tr(_RULES[finding.verdict]) if finding.verdict in _RULES else ""


def _place(line: Line) -> str:
    """Say where a line is."""
    if line.function.startswith("<"):  # The top level, a lambda or a comprehension.
        return tr("Line {number}", number=line.number)
    return tr("Line {number}, in {function}", number=line.number, function=line.function)
