"""Findings, as the page shows them."""

from hangman.lab.events import Finding, Verdict
from hangman.lab.views import findings
from hangman.shell.templates import NOTHING, Html, html
from hangman.translation import tr


def no_results() -> Html:
    """Draw the place where results will be."""
    return html('<p class="empty">{text}</p>', text=tr("Press Run, and the results appear here."))


def card(finding: Finding) -> Html:
    """Draw the verdict on a function, with its evidence."""
    style, mark = ("right", "✓") if finding.verdict == Verdict.AGREES else ("waiting", "○")
    if finding.is_failure:
        style, mark = "wrong", "✗"
    rows = [
        html("<dt>{label}</dt><dd><pre>{text}</pre></dd>", label=label, text=text)
        for label, text in findings.evidence(finding)
    ]
    return html(
        '<article class="card finding {style}">'
        '<h2><span aria-hidden="true">{mark}</span> {subject}</h2>'
        "<p>{sentence}</p>{evidence}{way_there}</article>",
        style=style,
        mark=mark,
        subject=findings.subject(finding),
        sentence=findings.sentence(finding),
        evidence=html('<dl class="evidence">{rows}</dl>', rows=rows) if rows else NOTHING,
        way_there=_line_button(finding.lines[-1].number) if finding.lines else NOTHING,
    )


def _line_button(number: int) -> Html:
    """Draw a button that shows a line in the editor."""
    return html(
        '<button type="button" class="link" data-line="{number}">{label}</button>',
        number=number,
        label=tr("Go to line {number}", number=number),
    )
