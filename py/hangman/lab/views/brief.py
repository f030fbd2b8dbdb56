"""What stands in the place of results before any run."""

from itertools import groupby

from hangman.lab.checker.courses import DUKE, Course
from hangman.shell.templates import NOTHING, Html, aside, html
from hangman.translation import tr


def brief(course: Course) -> Html:
    """Draw what to write, and the rules that it must keep."""
    task = tr(
        "Write a game of hangman: the computer has a secret word, and the player guesses letters."
    )
    families = tr(
        "Your computer cheats. It splits the words that still fit into families, "
        "by where the guessed letter stands, and keeps a largest one."
    )
    parts = [
        html(
            "{heading}<ul>{rules}</ul>",
            heading=html('<h3 translate="no">{name}</h3>', name=name) if name else NOTHING,
            rules=[html("<li>{rule}</li>", rule=tr(rule.sentence)) for rule in rules],
        )
        for name, rules in groupby(course.rules, lambda rule: rule.function)
    ]
    return html(
        '<article class="card brief"><h2>{course}</h2><p>{task}</p>{advice}{parts}</article>{end}',
        course=course.name,
        task=f"{task} {families}" if course is DUKE else task,
        advice=aside(
            tr("Check as you go. The wording is up to you, and parts still to do are no mistake.")
        ),
        parts=parts,
        end=words_button(course),
    )


def words_button(course: Course) -> Html:
    """Draw a button that downloads the course's word list."""
    return html(
        '<button type="button" class="link" data-words="{key}">{label}</button>',
        key=course.key,
        label=tr("Download {file}, to run your game on another computer", file=course.words_file),
    )


def no_results() -> Html:
    """Draw the place where a contest's results will be."""
    return html('<p class="empty">{text}</p>', text=tr("Press Run, and the results appear here."))
