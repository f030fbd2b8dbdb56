"""A class's results as files for other programs. They are in English, whatever the page is in."""

import json
from collections.abc import Sequence

from hangman.lab.checker.checklist import Row
from hangman.lab.events import Mark, Verdict
from hangman.lab.marking.marks import Marked
from hangman.lab.views import findings, marks
from hangman.lists.writer import csv_table
from hangman.translation import in_english

_COLUMNS = ("file", "verdict", "result", "course", "rules_passed", "rules", "note")


def as_csv(results: Sequence[Marked]) -> str:
    """Return a row for each file, with a column for each rule of the courses among them."""
    checked = [each.checklist for each in results if each.report.course]
    keys = list(dict.fromkeys(row.rule.key for checklist in checked for row in checklist.rows))
    with in_english():
        return csv_table([[*_COLUMNS, *keys], *(_csv_row(each, keys) for each in results)])


def as_gradescope(marked: Marked) -> str:
    """Return results.json, with a point for each rule. Its formats keep a student's text plain."""
    problems = map(findings.headline, marked.checklist.problems)
    summary = marked.refusal or findings.summary(marked.report)
    results = {
        "score": marked.rules_passed,
        "output": "\n".join([marked.name, *problems, summary]),
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "tests": [_gradescope_test(row, marked) for row in marked.checklist.rows if _is_set(row)],
    }
    return json.dumps(results, indent=2) + "\n"


def _csv_row(marked: Marked, keys: Sequence[str]) -> list[object]:
    """Return a file's cells. A rule that its course lacks is left empty."""
    checklist = marked.checklist
    by_key = {row.rule.key: row.mark.value for row in checklist.rows if marked.report.course}
    return [
        marked.name,
        "pass" if checklist.passes else "fail",
        marks.outcome(marked).lower(),
        marked.report.course,
        marked.rules_passed,
        len(by_key),
        marks.note(marked),
        *(by_key.get(key, "") for key in keys),
    ]


def _is_set(row: Row) -> bool:
    """Tell whether the file's version of the assignment has a rule at all."""
    return not (row.finding and row.finding.verdict == Verdict.NOT_SET)


def _gradescope_test(row: Row, marked: Marked) -> dict[str, object]:
    """Return a rule as a test. One that was never reached shows what stopped the check."""
    is_passed = row.mark is Mark.PASSED
    lines = [findings.mark_name(row.mark)]
    for finding in [row.finding] * (not is_passed) if row.finding else marked.checklist.problems:
        lines.append(findings.sentence(finding))
        lines += (f"{label}: {text}" for label, text in findings.evidence(finding))
    return {
        "name": ": ".join(filter(None, (row.rule.function, row.rule.sentence))),
        "score": int(is_passed),
        "max_score": 1,
        "status": "passed" if is_passed else "failed",
        "output": "\n".join(lines),
    }
