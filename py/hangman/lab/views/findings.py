"""The sentences about a student's code, for the page and the console alike."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from hangman.lab.checker.checklist import Checklist
from hangman.lab.events import TOP_LEVEL, Finding, Line, Mark, Report, Verdict
from hangman.shell.templates import NOTHING, Html, html, join
from hangman.translation import deferred, tr

_SENTENCES = {
    Verdict.LOADED: deferred("It printed something as it loaded."),
    Verdict.AGREES: deferred("It agrees with ours."),
    Verdict.UNWRITTEN: deferred("It is not written yet, or its name is spelt differently."),
    Verdict.WAITING: deferred("It cannot be checked until {expected} works."),
    Verdict.BLOCKED: deferred("Another rule must be kept before this one can be checked."),
    Verdict.SUPPLIED: deferred("It is not in the file, so the game was played with ours."),
    Verdict.NOT_SET: deferred("This file is Clever Hangman, which does not have this rule."),
    Verdict.UNKNOWN_WORDING: deferred(
        "The checker cannot tell what this message means. Read it yourself."
    ),
    Verdict.UNANSWERED: deferred(
        "It asks a question that the checker does not know how to answer."
    ),
    Verdict.UNTESTED: deferred("None of the checker’s games got as far as this rule."),
    Verdict.NO_PACKAGE: deferred("It uses {expected}, which the checker does not have."),
    Verdict.PYTHON_2: deferred("It seems to be written in Python 2. The checker runs Python 3."),
    Verdict.SYNTAX: deferred("Python cannot read it."),
    Verdict.ERROR: deferred("It raised an error."),
    Verdict.ENDLESS: deferred("It ran for too long and was stopped. Is there an endless loop?"),
    Verdict.FLOOD: deferred("It printed too much and was stopped. Is there an endless loop?"),
    Verdict.ASKS: deferred("It asked for input. It should use only its arguments."),
    Verdict.CRASH: deferred(
        "Python itself stopped. Did your code use too much memory, or call itself without end?"
    ),
    Verdict.SIGNATURE: deferred("Its parameters have been changed. It must be {expected}."),
    Verdict.IGNORES: deferred("It ignores its argument {expected}."),
    Verdict.PRINTS: deferred("It prints its answer. It must return it instead."),
    Verdict.RETURNS: deferred("It returns its answer. It must print it instead."),
    Verdict.NO_RETURN: deferred("It returned nothing. Is a return missing?"),
    Verdict.REMEMBERS: deferred(
        "It is right the first time, but not after other calls. Does it change a global variable?"
    ),
    Verdict.RESULT: deferred("It returned something other than what was expected."),
    Verdict.SPACING: deferred("The letters are right, but the spacing is not."),
    Verdict.MISSING_WORD: deferred("It did not print “{expected}”, which matches."),
    Verdict.EXTRA_WORD: deferred("It printed “{expected}”, which does not match."),
    Verdict.SAYS_NONE: deferred("It says that no word matches, though some do."),
    Verdict.SILENT: deferred("No word matches here, but it did not say so."),
    Verdict.NEVER_ASKS: deferred("It ended without asking for a letter."),
    Verdict.LENGTH: deferred("It did not show the word’s length."),
    Verdict.GUESSES: deferred("It did not show the right number of guesses left."),
    Verdict.WARNINGS: deferred("It did not show the right number of warnings left."),
    Verdict.LETTERS: deferred("It did not show the right available letters."),
    Verdict.PATTERN: deferred("It did not show the right letters and gaps."),
    Verdict.DASHES: deferred("It did not print the row of dashes."),
    Verdict.NOT_REVEALED: deferred(
        "It did not show the word with one more letter in all its places."
    ),
    Verdict.SCORE: deferred("The game is won here, but it did not show the right score."),
    Verdict.SECRET: deferred("The game is lost here, but it did not show the word."),
    Verdict.ENDED_EARLY: deferred("It ended the game too soon."),
    Verdict.WENT_ON: deferred("The game is over here, but it asked for another letter."),
    Verdict.SAYS_RIGHT: deferred("The letter is not in the word, but it says that it is."),
    Verdict.SAYS_WRONG: deferred("The letter is in the word, but it says that it is not."),
    Verdict.SAYS_WON: deferred("The game is lost here, but it says that the player won."),
    Verdict.SAYS_LOST: deferred("The game is won here, but it says that the player lost."),
    Verdict.NO_MESSAGE: deferred("It has no message of its own for this."),
    Verdict.NOT_ASKED: deferred("It does not let the player choose this before the game."),
    Verdict.REFUSES: deferred("It refused this length, though lowerwords.txt has such words."),
    Verdict.NOT_LARGEST: deferred("It kept a family that is not a largest one."),
    Verdict.NO_WORD_FITS: deferred("No word of the list fits what it has shown."),
    Verdict.HIDES_SECRET: deferred("It did not show a secret word that fits."),
    Verdict.HIDES_COUNT: deferred("It did not show the number of words possible."),
    Verdict.HIDES_FAMILIES: deferred("It did not show the size of each family."),
    Verdict.GIVES_AWAY: deferred("It showed what only testing mode may show."),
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
_SIGNS = {Mark.PASSED: "✓", Mark.FAILED: "✗", Mark.NOT_REACHED: "○", Mark.CANNOT_TELL: "?"}
_STYLES = {
    Mark.FAILED: "wrong",
    Mark.CANNOT_TELL: "unsure",
    Mark.NOT_REACHED: "waiting",
    Mark.PASSED: "right",
}
"""Worst first."""
_INDENT = "    "
_LONGEST_ERROR = 120


class _Item(NamedTuple):
    """A line of a checklist."""

    mark: Mark
    rule: str
    remark: str = ""
    finding: Finding | None = None


def subject(finding: Finding) -> str:
    """Name what a finding is about."""
    return tr("Your file") if finding.function == TOP_LEVEL else finding.function


def sentence(finding: Finding) -> str:
    """Say what was found."""
    if finding.verdict == Verdict.SYNTAX and "U+00A0" in finding.came:
        return tr("Python cannot read it, because of a no-break space. Type a plain space there.")
    return tr(_SENTENCES[finding.verdict], expected=finding.expected)


def in_brief(finding: Finding) -> str:
    """Say what was found in one line, with the place and the words of any error."""
    if finding.verdict not in (Verdict.ERROR, Verdict.SYNTAX):
        return sentence(finding)
    error = [*map(_place, finding.lines[-1:]), *finding.came.splitlines()[-1:]]
    return f"{sentence(finding)} {textwrap.shorten(': '.join(error), _LONGEST_ERROR)}".strip()


def headline(finding: Finding) -> str:
    """Say what was found, and in what."""
    return f"{subject(finding)}: {sentence(finding)}"


def evidence(finding: Finding) -> Iterator[tuple[str, str]]:
    """Yield the input, what came and what was expected, each with its label."""
    verdict = finding.verdict
    is_error = verdict in (Verdict.ERROR, Verdict.SYNTAX, Verdict.PYTHON_2) or (
        verdict == Verdict.SIGNATURE and finding.came.startswith("TypeError")
    )
    is_told = "{expected}" in _SENTENCES[verdict]
    rows = [
        (tr("Call"), finding.call),
        (tr("Typed, in order"), " ".join(line or "⏎" for line in finding.typed)),
        (tr("Then it printed") if finding.typed else tr("Printed"), finding.printed),
        *((_place(line), line.text) for line in finding.lines),
        (tr("Error") if is_error else tr("Returned"), finding.came),
        (
            tr("Guesses still left") if verdict == Verdict.ENDED_EARLY else tr("Expected"),
            finding.expected * (not is_told),
        ),
    ]
    return ((label, text) for label, text in rows if text)


def mark_name(mark: Mark) -> str:
    """Say how a rule or a file fared."""
    return tr(_MARK_NAMES[mark])


def summary(report: Report) -> str:
    """Sum up the check of a solution."""
    checklist = Checklist.of(report)
    passed, total = checklist.tally(Mark.PASSED), len(checklist.rows)
    if not checklist.is_loaded:
        return tr("Your file did not load, so no rule was checked.")
    if passed == total and checklist.passes:
        return tr("All {all} rules are kept.", all=total)
    if checklist.verdict is Mark.NOT_REACHED:
        return tr("There is nothing to check yet.")
    sentences = [tr("Rules passed: {passed} of {all}.", passed=passed, all=total)]
    if names := dict.fromkeys(f.function for f in report.failures if f.function != TOP_LEVEL):
        sentences.append(tr("Look again at: {names}.", names=", ".join(names)))
    elif report.failures:
        sentences.append(sentence(report.failures[0]))
    elif checklist.tally(Mark.CANNOT_TELL):
        sentences.append(tr("The checker found no mistake, but cannot judge every rule."))
    else:
        sentences.append(tr("The checker found no mistake."))
    return " ".join(sentences)


def report_lines(report: Report) -> Iterator[str]:
    """Yield one file's checklist as the console shows it, ending with its summary."""
    checklist = Checklist.of(report)
    yield checklist.course.name
    for problem in checklist.problems:
        yield from ("", headline(problem), *_evidence_lines(problem, _INDENT))
    width = max(len(mark_name(mark)) for mark in Mark) + 2
    for heading, items in _sections(checklist):
        yield from ("", heading)
        for item in items:
            yield f"  {mark_name(item.mark):{width}}{item.rule}"
            if item.finding:
                yield " " * (width + 2) + item.remark
                yield from _evidence_lines(item.finding, " " * (width + 2))
    yield from ("", summary(report))


def report_html(report: Report) -> Html:
    """Draw one file's checklist, without its summary. A `data-line` button names a source line."""
    checklist = Checklist.of(report)
    course = html('<p class="aside" translate="no">{name}</p>', name=checklist.course.name)
    cards = [course, *map(card, checklist.problems)]
    for heading, items in _sections(checklist):
        worst = next(mark for mark in _STYLES if any(item.mark is mark for item in items))
        rules = html('<ul class="rules" role="list">{items}</ul>', items=[*map(_item_html, items)])
        cards.append(_frame(worst, heading, rules))
    return join(cards)


def card(finding: Finding) -> Html:
    """Draw a finding that belongs to no rule."""
    return _frame(finding.mark, subject(finding), _detail(sentence(finding), finding))


def _sections(checklist: Checklist) -> Iterator[tuple[str, list[_Item]]]:
    """Yield each function's rules. A remark that holds for several is made only once."""
    if not checklist.is_loaded:
        return
    sentences = {rule.key: tr(rule.sentence) for rule in checklist.course.rules}
    for function, rows in groupby(checklist.rows, lambda row: row.rule.function):
        items: list[_Item] = []
        for row in rows:
            item, finding = _Item(row.mark, sentences[row.rule.key]), row.finding
            if finding and row.mark is not Mark.PASSED:
                remark = f"{sentences.get(finding.part, '')} {sentence(finding)}".strip()
                if row.mark is not Mark.NOT_REACHED or all(i.remark != remark for i in items):
                    item = item._replace(remark=remark, finding=finding)
            items.append(item)
        yield function or tr("Your file"), items


def _evidence_lines(finding: Finding, indent: str) -> Iterator[str]:
    """Yield a finding's evidence for the console."""
    for label, text in evidence(finding):
        detail = f"\n{textwrap.indent(text, _INDENT)}" if "\n" in text else f" {text}"
        yield textwrap.indent(f"{label}:{detail}", indent)


def _frame(mark: Mark, heading: str, body: Html) -> Html:
    """Draw a card in the colour of a mark."""
    return html(
        '<article class="card finding {style}"><h2>{heading}</h2>{body}</article>',
        style=_STYLES[mark],
        heading=heading,
        body=body,
    )


def _item_html(item: _Item) -> Html:
    """Draw a rule with its mark. Any mark but a tick is also spelt out."""
    return html(
        '<li class="{style}"><span aria-hidden="true">{sign}</span>'
        '<div><p><b class="{hidden}">{mark}.</b> {rule}</p>{detail}</div></li>',
        style=_STYLES[item.mark],
        sign=_SIGNS[item.mark],
        hidden="visually-hidden" * (item.mark is Mark.PASSED),
        mark=mark_name(item.mark),
        rule=tr("The rule: {rule}", rule=item.rule) if item.mark is Mark.FAILED else item.rule,
        detail=_detail(item.remark, item.finding) if item.finding else NOTHING,
    )


def _detail(remark: str, finding: Finding) -> Html:
    """Draw a remark with its evidence, and a button that shows its line in the editor."""
    rows = [
        html("<dt>{label}</dt><dd><pre>{text}</pre></dd>", label=label, text=text)
        for label, text in evidence(finding)
    ]
    buttons = [
        html(
            '<button type="button" class="link" data-line="{number}">{label}</button>',
            number=line.number,
            label=tr("Go to line {number}", number=line.number),
        )
        for line in finding.lines[-1:]
    ]
    return html(
        '<p class="remark">{remark}</p>{evidence}{buttons}',
        remark=remark,
        evidence=html('<dl class="evidence">{rows}</dl>', rows=rows) if rows else NOTHING,
        buttons=buttons,
    )


def _place(line: Line) -> str:
    """Say where a line is."""
    if line.function.startswith("<"):  # The top level, a lambda or a comprehension.
        return tr("Line {number}", number=line.number)
    return tr("Line {number}, in {function}", number=line.number, function=line.function)
