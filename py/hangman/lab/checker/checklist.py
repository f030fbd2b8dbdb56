"""A check's findings, laid against the course's rules."""

from typing import NamedTuple

from hangman.lab.checker.courses import COURSES, MIT, Course, Rule
from hangman.lab.events import TOP_LEVEL, Finding, Mark, Report, Verdict


class Row(NamedTuple):
    """A rule, and what was found of it, if the check got that far."""

    rule: Rule
    finding: Finding | None

    @property
    def mark(self) -> Mark:
        """Return how the rule fared."""
        return self.finding.mark if self.finding else Mark.NOT_REACHED


class Checklist(NamedTuple):
    """The outcome of checking one file."""

    course: Course
    rows: list[Row]
    """One for each of the course's rules, in order."""
    problems: list[Finding]
    """What belongs to no rule: a file that does not load, or a run that hung or died."""

    @classmethod
    def of(cls, report: Report) -> "Checklist":
        """Lay out a report, which may be unfinished or cut short."""
        course = COURSES.get(report.course, MIT)
        by_rule = {finding.rule: finding for finding in report.findings}
        rows = [Row(rule, by_rule.get(rule.key)) for rule in course.rules]
        return cls(course, rows, [finding for finding in report.findings if not finding.rule])

    @property
    def findings(self) -> list[Finding]:
        """Return the problems, and then the rules' findings in order."""
        return [*self.problems, *(row.finding for row in self.rows if row.finding)]

    def tally(self, mark: Mark) -> int:
        """Count the rules that have a mark."""
        return sum(row.mark is mark for row in self.rows)

    @property
    def verdict(self) -> Mark:
        """Return the mark of the whole file. Work that is still to do does not count against it.

        Nor do messages in words that we do not know, since the wording is the student's to choose.
        """
        marks = {f.mark for f in self.findings if f.verdict != Verdict.UNKNOWN_WORDING}
        worst_first = (Mark.FAILED, Mark.CANNOT_TELL, Mark.PASSED)
        return next((mark for mark in worst_first if mark in marks), Mark.NOT_REACHED)

    @property
    def is_loaded(self) -> bool:
        """Tell whether the file ran far enough for its rules to be tried."""
        is_stopped = any(problem.function == TOP_LEVEL for problem in self.problems)
        return not is_stopped or any(row.finding for row in self.rows)

    @property
    def is_finished(self) -> bool:
        """Tell whether no rule is still waiting for work that the assignment asks for."""
        excused = (Verdict.SUPPLIED, Verdict.NOT_SET)
        unreached = (row.finding for row in self.rows if row.mark is Mark.NOT_REACHED)
        return all(finding and finding.verdict in excused for finding in unreached)

    @property
    def passes(self) -> bool:
        """Tell whether something was checked, and all of it agrees."""
        return self.verdict is Mark.PASSED
