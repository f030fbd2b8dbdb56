"""A class's table, for the page and the console alike."""

from collections import Counter
from collections.abc import Sequence

from hangman.lab.events import TOP_LEVEL, Mark, Verdict
from hangman.lab.marking.marks import Marked
from hangman.lab.views import findings
from hangman.shell.templates import NOTHING, Html, aside, html
from hangman.translation import plural, tr

_NO_PROBLEMS = (Verdict.SUPPLIED, Verdict.NOT_SET, Verdict.BLOCKED)


def headings() -> list[str]:
    """Name the table's columns."""
    return [tr("File"), tr("Result"), tr("Rules"), tr("Course"), tr("First problem")]


def cells(marked: Marked) -> list[str]:
    """Return a file's row."""
    checklist = marked.checklist
    passed = f"{marked.rules_passed}/{len(checklist.rows)}"
    tally = ["", ""] if marked.refusal else [passed, checklist.course.name]
    return [marked.name, outcome(marked), *tally, note(marked)]


def outcome(marked: Marked) -> str:
    """Say how a file fared. One with no mistake has not passed while rules are still to do."""
    if marked.refusal:
        return tr("Not read")
    mark = _overall(marked)
    return tr("Unfinished") if mark is Mark.NOT_REACHED else findings.mark_name(mark)


def note(marked: Marked) -> str:
    """Say what most needs looking at in a file, with its function and its rule's column."""
    for mark in (Mark.FAILED, Mark.CANNOT_TELL, Mark.NOT_REACHED):
        for finding in marked.checklist.findings:
            if finding.mark is mark and finding.verdict not in _NO_PROBLEMS:
                names = [n for n in (finding.function, finding.rule) if n not in ("", TOP_LEVEL)]
                return f"{', '.join(names)}: " * bool(names) + findings.in_brief(finding)
    return marked.refusal


def summary(results: Sequence[Marked]) -> str:
    """Count the files with each outcome."""
    counts = Counter(map(outcome, results)).most_common()
    total = plural("{n} file checked.", "{n} files checked.", len(results))
    return " ".join([total, *(tr("{result}: {n}.", result=name, n=n) for name, n in counts)])


def table() -> Html:
    """Draw the table, with no rows yet."""
    return html(
        '<table class="marks"><thead><tr>{head}</tr></thead><tbody></tbody></table>',
        head=[html('<th scope="col">{name}</th>', name=name) for name in headings()],
    )


def row(marked: Marked) -> Html:
    """Draw a file's row. Its name is a button that shows its checklist."""
    name, *rest = cells(marked)
    return html(
        '<tr data-mark="{mark}"><th scope="row"><button type="button" class="link" dir="auto" '
        'translate="no">{name}</button></th>{rest}</tr>',
        mark=_overall(marked),
        name=name,
        rest=[html("<td>{text}</td>", text=text) for text in rest],
    )


def detail(marked: Marked) -> Html:
    """Draw a file's checklist under its name."""
    return html(
        '<h2 dir="auto" translate="no">{name}</h2>{refusal}{checklist}',
        name=marked.name,
        refusal=aside(marked.refusal),
        checklist=NOTHING if marked.refusal else findings.report_html(marked.report),
    )


def _overall(marked: Marked) -> Mark:
    """Return the mark of a file as a piece of finished work."""
    checklist = marked.checklist
    is_unfinished = checklist.passes and not checklist.is_finished
    return Mark.NOT_REACHED if is_unfinished else checklist.verdict
