"""The page that lists all homework, and how much of each piece is in."""

from collections.abc import Mapping, Sequence

from hangman.shell.forms import options
from hangman.shell.templates import NOTHING, Html, html, join
from hangman.teach import view
from hangman.teach.classes.roster import SchoolClass
from hangman.teach.homework.gradebook import Gradebook
from hangman.teach.homework.results_view import game_name, inbox, to_match
from hangman.teach.homework.view import due_on
from hangman.teach.view import HOMEWORK, View, card, link, part, tools, users_text
from hangman.translation import number, plural, short_date, tr


def all_homework(
    books: Sequence[Gradebook],
    total: int,
    page: int,
    classes: Mapping[str, SchoolClass],
    wishes: Mapping[str, str],
) -> View:
    """Draw a page of the `total` pieces of homework that the search has found."""
    titles = {"": tr("All classes")} | {key: group.title for key, group in classes.items()}
    select = html(
        '<select name="class" data-input="narrow" aria-label="{label}">{classes}</select>',
        label=tr("Class"),
        classes=options(titles, ""),
    )
    filters = [view.search_box("homework", tr("Search homework")), select if classes else NOTHING]
    rows = (_row(book, classes.get(book.homework.class_id)) for book in books)
    body = html(
        '{inbox}<div class="filters">{filters}</div>{found}',
        inbox=inbox(),
        filters=filters,
        found=part("found"),
    )
    parts = {"#found": view.paged("homework-page", page, rows, total)}
    return View(HOMEWORK, tr("Homework"), body, parts=parts, values=wishes)


def no_homework() -> View:
    """Say how homework gets here."""
    text = tr("Choose a list and press Set homework. Its link and its results are kept here.")
    empty = card(
        tr("No homework yet"),
        view.paragraph(text),
        tools(link(view.LISTS, tr("Choose a list"), "button primary")),
        style="empty",
    )
    return View(HOMEWORK, tr("Homework"), join([empty, inbox()]))


def _row(book: Gradebook, group: SchoolClass | None) -> Html:
    """Draw a piece of homework, and how much of it is in."""
    homework, done = book.homework, len(book.by_pupil)
    tally, bar = plural("{n} hand-in", "{n} hand-ins", len(book.attempts)), NOTHING
    if group:
        size = len(group.pupils)
        tally = tr("{some} of {n} handed in", some=number(done), n=number(size))
        template = '<progress value="{done}" max="{size}" aria-hidden="true"></progress>'
        bar = html(template, done=done, size=size)
    unknown = sum(not attempt.pupil for attempt in book.attempts) if group else 0
    return html(
        """<li><a class="name" href="#teach={place}"><b>{title}</b>
          <span class="aside">{about}</span></a>
          <p class="tally"><span>{tally}</span>{bar}{unknown}</p>
          <p class="average">{mark}</p></li>""",
        place=homework.place,
        title=users_text(homework.title),
        about=view.facts(
            users_text(group.title) if group else "",
            game_name(is_spelling=homework.chosen.is_spelling),
            due_on(homework.due) or short_date(homework.set_on),
        ),
        tally=tally,
        bar=bar,
        unknown=html("<b>{text}</b>", text=to_match(unknown)) if unknown else NOTHING,
        mark=NOTHING if book.average is None else view.mark(book.average),
    )
