"""What became of hand-in links."""

from collections import Counter
from collections.abc import Sequence

from hangman.shell.problems import Problem, Remedy
from hangman.shell.templates import NOTHING, Html, aside, html
from hangman.shell.wording import sentences
from hangman.teach.homework.assignment import Homework
from hangman.teach.homework.store import Fate, Filed
from hangman.teach.view import link, users_text
from hangman.translation import plural, tr

_LINES_REPORTED = 200


def filing_report(filed: Sequence[Filed]) -> str:
    """Count what became of the links in some pasted text."""
    if not filed:
        return tr("There is no hand-in link in that text.")
    fates = Counter(each.fate for each in filed)
    twice, unsaved = fates[Fate.HERE_ALREADY], fates[Fate.NO_ROOM]
    left = fates[Fate.DAMAGED] + fates[Fate.NOT_SET_HERE]
    return sentences(
        plural("Added {n} hand-in.", "Added {n} hand-ins.", fates[Fate.ADDED]),
        plural("{n} was here already.", "{n} were here already.", twice) * bool(twice),
        plural("{n} is left out.", "{n} are left out.", left) * bool(left),
        plural(
            "There is no room to save {n} hand-in, so it goes when this tab closes. Keep its link.",
            "There is no room to save {n} hand-ins, so they go when this tab closes."
            " Keep their links.",
            unsaved,
        )
        * bool(unsaved),
        tr("To make room, download a copy and delete old homework.") * bool(unsaved),
    )


def details(filed: Sequence[Filed], elsewhere: Counter[Homework]) -> Html:
    """Say which lines were left out and why, and lead to the other homework that has the rest."""
    reasons = {
        Fate.DAMAGED: tr("Line {line}: this link was cut short or changed. Ask for it again."),
        Fate.NOT_SET_HERE: tr("Line {line}: this homework was not set on this device."),
    }
    lines = [
        html(
            plural(
                "{n} hand-in is under {title}.",
                "{n} hand-ins are under {title}.",
                n,
                title="{title}",
            ),
            title=link(homework.place, users_text(homework.title)),
        )
        for homework, n in elsewhere.items()
    ]
    left_out = (html(reasons[fate], line=line) for line, fate, _ in filed if fate in reasons)
    items = [
        html("<li>{line}</li>", line=line)
        for line in [*lines, *dict.fromkeys(left_out)][:_LINES_REPORTED]
    ]
    advice = _bring_lists_over() * any(each.fate is Fate.NOT_SET_HERE for each in filed)
    return html("<ul>{items}</ul>{advice}", items=items, advice=aside(advice)) if items else NOTHING


def for_the_teacher() -> Problem:
    """Say whom a hand-in is for, on a device that did not set its list."""
    return Problem(
        tr("This hand-in is for the teacher"),
        sentences(
            tr("It opens only on the teacher’s own device."),
            tr("If it is yours, send the link to your teacher."),
            _bring_lists_over(),
        ),
        Remedy.IMPORT,
    )


def _bring_lists_over() -> str:
    """Tell a teacher how to collect on another device."""
    return tr(
        "Are you the teacher? On the device that set it, choose Menu, then Export and import."
        " Import that file here, and open the link again."
    )
