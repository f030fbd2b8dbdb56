"""The pages of classes: all of them, a class's names and its markbook, and one pupil."""

from collections import Counter
from collections.abc import Sequence

from hangman.engine.languages import ENGLISH, NAMES
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, aside, html, join
from hangman.shell.wording import percent
from hangman.teach import view
from hangman.teach.classes.chart import chart
from hangman.teach.classes.markbook import Markbook, Trouble
from hangman.teach.classes.roster import SchoolClass, pupil_id
from hangman.teach.homework.gradebook import Gradebook
from hangman.teach.homework.results_view import game_name, score, to_match
from hangman.teach.view import CLASSES, View, button, card, link, part, tools, users_text
from hangman.translation import plural, short_date, tr

COLUMNS = 8


def classes(groups: Sequence[SchoolClass], homework: Counter[str]) -> View:
    """Draw a tile for each class, given how much homework each has had."""
    new = link("new-class", tr("New class"), "button primary")
    if not groups:
        text = tr(
            "Paste a class’s names once. Then you see who has not handed in, and get a markbook."
        )
        empty = card(
            tr("No classes yet"), view.paragraph(text), tools(new), _private(), style="empty"
        )
        return View(CLASSES, tr("Classes"), empty)
    tile = """<li><a class="card name" href="#teach=class/{id}"><b>{title}</b>
      <span class="aside">{about}</span></a></li>"""
    tiles = [
        html(tile, id=g.id, title=users_text(g.title), about=_about(g, homework[g.id]))
        for g in groups
    ]
    return View(
        CLASSES, tr("Classes"), html('<ul class="tiles">{tiles}</ul>', tiles=tiles), actions=new
    )


def names(group: SchoolClass | None) -> View:
    """Draw the form for a new class, or for a class's names."""
    deletions = tools(
        button("delete-class", tr("Delete this class"), style="link"),
        button("delete-class", tr("Delete it with its homework and marks"), "all", "link"),
    )
    body = html(
        """<div class="narrow"><form class="card" data-submit="save-class">
          <label>{title_label} <input name="title" value="{title}" dir="auto" maxlength="100"
            autocomplete="off" /></label>
          <label>{names_label} <textarea name="names" rows="12" dir="auto" spellcheck="false"
            autocomplete="off">{names}</textarea></label>{note}
          <p class="feedback" tabindex="-1"></p>
          <div class="tools"><button class="primary">{save}</button></div></form>
          {deletions}</div>""",
        title_label=tr("Name of the class"),
        title=group.title if group else "",
        names_label=tr("Pupils’ names, one a line"),
        names=group.names if group else "",
        note=_private(),
        save=tr("Save class"),
        deletions=deletions if group else NOTHING,
    )
    parent = (f"class/{group.id}", group.title) if group else (CLASSES, tr("Classes"))
    return View(CLASSES, tr("Edit the names") if group else tr("New class"), body, parent=parent)


def one_class(group: SchoolClass, marks: Markbook, page: int) -> View:
    """Draw the markbook under its chart. The latest homework is first, so a phone shows it."""
    books, trend = marks.books, chart(marks.books)
    shown = range(len(books))[::-1][page_of(page, len(books), COLUMNS)]
    rows = [
        view.row(
            link(f"pupil/{group.id}/{pupil_id(group, pupil)}", users_text(pupil)),
            *[view.mark(marks.average(pupil))] * bool(books),
            *(score(attempts[n]) for n in shown),
        )
        for pupil, attempts in marks.rows.items()
    ]
    if books:
        rows += [view.row(tr("Class average"), "", *(view.mark(books[n].average) for n in shown))]
    headers = [tr("Pupil"), *[tr("Average")] * bool(books), *(_named(books[n]) for n in shown)]
    nothing_yet = tr("Marks come here once you set homework for this class.")
    markbook = card(
        tr("Markbook"),
        tools(_key(), pager("markbook-page", page, len(books), COLUMNS))
        if books
        else view.paragraph(nothing_yet),
        view.table("markbook", tr("Markbook"), headers, rows),
    )
    actions = [link(f"names/{group.id}", tr("Edit the names"), "button")]
    actions += [button("download-markbook", tr("Download for Excel"), symbol="save")] * bool(books)
    return View(
        CLASSES,
        group.title,
        part("marks"),
        _about(group, len(books)),
        join(actions),
        (CLASSES, tr("Classes")),
        {"#marks": join([card(tr("Over time"), trend) if trend else NOTHING, markbook])},
    )


def one_pupil(
    group: SchoolClass, pupil: str, marks: Markbook, rounds: Sequence[Sequence[Trouble]]
) -> View:
    """Draw the words that a pupil keeps missing, and their marks from the latest."""
    attempts, average, trend = marks.rows[pupil], marks.average(pupil), chart(marks.books, pupil)
    rows = [
        view.row(
            _named(book),
            score(attempt),
            view.mark(book.average),
        )
        for book, attempt in zip(marks.books, attempts, strict=True)
    ]
    headers = [tr("Homework"), tr("Mark"), tr("Class average")]
    words = [_round(n, troubles, is_alone=len(rounds) == 1) for n, troubles in enumerate(rounds)]
    cards = [
        card(
            tr("Words to practise"),
            *words or [view.paragraph(tr("There are no words to go over."))],
        ),
        card(tr("Over time"), trend) if trend else NOTHING,
        card(tr("Homework"), view.table("history", tr("Homework"), headers, rows[::-1]))
        if rows
        else NOTHING,
    ]
    about = view.facts(
        tr("{some} of {n} handed in", some=sum(map(bool, attempts)), n=len(attempts)),
        "" if average is None else tr("Average: {mark}", mark=percent(average)),
    )
    parent = (f"class/{group.id}", group.title)
    return View(CLASSES, pupil, part("marks"), about, parent=parent, parts={"#marks": join(cards)})


def _about(group: SchoolClass, homework: int) -> Html:
    """Count a class's pupils and its homework."""
    return view.facts(
        plural("{n} pupil", "{n} pupils", len(group.pupils)),
        plural("{n} piece of homework", "{n} pieces of homework", homework) * bool(homework),
    )


def _private() -> Html:
    """Say where names go."""
    return aside(tr("These names stay on this device. They are never put in a link."))


def _named(book: Gradebook) -> Html:
    """Name a piece of homework, and say if it has hand-ins that are nobody's yet."""
    homework, unknown = book.homework, sum(not attempt.pupil for attempt in book.attempts)
    return html(
        '{title}<small>{game}</small><small>{day}</small><small class="alert">{unknown}</small>',
        title=link(homework.place, users_text(homework.title)),
        day=short_date(homework.set_on),
        game=game_name(is_spelling=homework.chosen.is_spelling),
        unknown=to_match(unknown) * bool(unknown),
    )


def _key() -> Html:
    """Say what the colours mean."""
    marks = [
        view.mark(view.HIGH, tr("{mark} or more", mark=percent(view.HIGH))),
        view.mark(view.MIDDLE, tr("{mark} or more", mark=percent(view.MIDDLE))),
        view.mark(0, tr("under {mark}", mark=percent(view.MIDDLE))),
    ]
    template = '<p class="colours">{marks}<span>– {none}</span></p>'
    return html(template, marks=marks, none=tr("not handed in"))


def _round(place: int, troubles: Sequence[Trouble], *, is_alone: bool) -> Html:
    """Draw the words of one round of practice, and the way to its link."""
    first = troubles[0]
    kind = view.facts(
        game_name(is_spelling=first.is_spelling), NAMES.get(first.language or ENGLISH, "")
    )
    word = '<li><bdi translate="no">{word}</bdi> <small>{times}</small></li>'
    return html(
        '{kind}<ul class="names troubles">{words}</ul>{link}',
        kind=NOTHING if is_alone else aside(kind),
        words=[
            html(
                word,
                word=each.entry.word,
                times=plural("missed once", "missed {n} times", each.times),
            )
            for each in troubles
        ],
        link=tools(
            button("practice-link", tr("Make a practice link"), str(place), "primary", "link")
        ),
    )
