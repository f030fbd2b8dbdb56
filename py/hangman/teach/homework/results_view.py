"""The teacher's tables, and what became of each hand-in link."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from hangman.shell.paging import page_of, pager
from hangman.shell.problems import Problem, Remedy
from hangman.shell.templates import FEEDBACK, NOTHING, Html, aside, buttons, html, join
from hangman.shell.wording import sentences
from hangman.teach.homework.gradebook import Gradebook
from hangman.teach.homework.handin import HandIn, Mark
from hangman.teach.homework.store import Fate, Filed
from hangman.teach.view import undo_button, users_text
from hangman.translation import number, plural, short_date, tr, tr_as

WORDS_ACROSS = 30
_LINES_REPORTED = 200


def results_form() -> Html:
    """Draw the box for pasted text, and the places for what comes of it."""
    return html(
        """<div class="dialog-body">
          <form class="collect" data-submit="collect">
            <label>{label} <textarea id="hand-ins" rows="2" dir="auto"
              spellcheck="false"></textarea></label>
            <div class="actions"><button class="primary">{add}</button></div></form>
          <progress max="1" aria-label="{working}" hidden></progress>{feedback}
          <div id="refused"></div><div class="preview" id="gradebook"></div>{note}</div>""",
        label=tr("Paste hand-in links here. A whole chat or mailbox is fine."),
        add=tr("Add the hand-ins"),
        working=tr("Working"),
        feedback=FEEDBACK,
        note=aside(
            tr(
                "Results stay on this device. A hand-in is not proof: a determined pupil can look"
                " up the words, start again or make one up."
            )
        ),
    )


def overview(titles: Mapping[str, str], counts: Mapping[str, int], deleted: str) -> Html:
    """List the lists that have results."""
    label = '<b>{title}</b> <span class="aside">{count}</span>'
    labels = {
        list_id: html(label, title=users_text(title), count=_hand_ins(counts[list_id]))
        for list_id, title in sorted(titles.items(), key=lambda pair: pair[1].casefold())
    }
    listing = _ways_to_results(labels) if labels else _none_yet()
    return join([undo_button("restore-results", deleted), listing])


def namesakes(counts: Mapping[str, int]) -> Html:
    """Point to the results of other lists of the same title. Editing a list makes a new one."""
    labels = {
        list_id: plural(
            "Another list with this title, perhaps from before an edit, has {n} hand-in.",
            "Another list with this title, perhaps from before an edit, has {n} hand-ins.",
            count,
        )
        for list_id, count in counts.items()
    }
    return _ways_to_results(labels) if labels else NOTHING


def _ways_to_results(labels: Mapping[str, object]) -> Html:
    """Draw each list's label beside the button that shows its results."""
    row = """<li><p id="results-{id}">{label}</p>
      <button type="button" data-action="show-results" data-value="{id}"
        aria-describedby="results-{id}">{show}</button></li>"""
    rows = [html(row, id=each, label=label, show=tr("Show")) for each, label in labels.items()]
    return html('<ul class="rows">{rows}</ul>', rows=rows)


def tables(
    title: str, book: Gradebook, pages: Mapping[str, int], deleted: str, *, has_words: bool
) -> Html:
    """Draw a list's results: the hardest words, then the pupils."""
    actions = [("download-results", tr("Download as CSV"))] * bool(book.pupils)
    actions += [("practice-list", tr("Make a practice list"))] * bool(has_words and book.practice)
    actions += [("delete-results", tr("Delete these results"))] * bool(book.pupils)
    lack = tr("This list is not on this device. Import an export that has it to see the words.")
    return html(
        """<h3>{title} · {count}</h3>{lack}
        <div class="actions compact">{actions}</div>{undo}{tables}""",
        title=users_text(title),
        count=_hand_ins(len(book.pupils)),
        lack=aside("" if has_words else lack),
        actions=buttons([*actions, ("all-results", tr("All results"))]),
        undo=undo_button("restore-results", deleted),
        tables=[
            _by_word(book, pages.get("words-page", 0)),
            _by_pupil(book, pages.get("pupils-page", 0)),
        ]
        if book.pupils
        else _none_yet(),
    )


def spreadsheet(book: Gradebook) -> list[list[object]]:
    """Return a row for each pupil, with two columns for each word, the hardest first."""
    head: list[object] = [tr("Pupil"), tr("Date"), tr("Words got"), tr("Wrong guesses")]
    for row in book.words:
        head += [row.entry.word, tr("{word}: wrong guesses", word=row.entry.word)]
    rows, outcomes = [head], (tr("missed"), tr("got"))
    for _, pupil in book.pupils:
        cells: list[object] = [pupil.name, pupil.day.isoformat(), *_totals(pupil)]
        for row in book.words:
            got, misses = pupil.marks[row.place]
            cells += [outcomes[got], misses]
        rows.append(cells)
    return rows


def filing_report(filed: Sequence[Filed], list_id: str) -> str:
    """Count what became of the links in some pasted text."""
    if not filed:
        return tr("There is no hand-in link in that text.")
    fates = Counter(each.fate for each in filed)
    kept = (each.hand_in for each in filed if each.fate in (Fate.ADDED, Fate.HERE_ALREADY))
    elsewhere = sum(hand_in.list_id != list_id for hand_in in kept if hand_in)
    twice, unsaved = fates[Fate.HERE_ALREADY], fates[Fate.NO_ROOM]
    left = fates[Fate.DAMAGED] + fates[Fate.NOT_SET_HERE]
    return sentences(
        plural("Added {n} hand-in.", "Added {n} hand-ins.", fates[Fate.ADDED]),
        plural("{n} was here already.", "{n} were here already.", twice) * bool(twice),
        plural("{n} is kept under another list.", "{n} are kept under other lists.", elsewhere)
        * bool(elsewhere),
        plural("{n} link is left out: see below.", "{n} links are left out: see below.", left)
        * bool(left),
        plural(
            "There is no room to save {n} hand-in, so it goes when this tab closes. Keep its link.",
            "There is no room to save {n} hand-ins, so they go when this tab closes."
            " Keep their links.",
            unsaved,
        )
        * bool(unsaved),
    )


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


def refused(filed: Sequence[Filed], list_id: str, titles: Mapping[str, str]) -> Html:
    """Say, line by line, which links are not in the table on show."""
    damaged = tr("Line {line}: this link was cut short or changed. Ask for it again.")
    foreign = tr("Line {line}: this homework was not set on this device.")
    other = tr("Line {line}: {name} played another list. It is under All results, as “{title}”.")
    reasons = [
        html(
            other,
            line=line,
            name=users_text(hand_in.name),
            title=users_text(titles[hand_in.list_id]),
        )
        if hand_in
        else (damaged if fate is Fate.DAMAGED else foreign).format(line=line)
        for line, fate, hand_in in filed
        if not hand_in or hand_in.list_id != list_id
    ]
    items = [html("<li>{reason}</li>", reason=reason) for reason in reasons[:_LINES_REPORTED]]
    advice = _bring_lists_over() * any(each.fate is Fate.NOT_SET_HERE for each in filed)
    return html("<ul>{items}</ul>{advice}", items=items, advice=aside(advice)) if items else NOTHING


def _hand_ins(count: int) -> str:
    """Count hand-ins."""
    return plural("{n} hand-in", "{n} hand-ins", count)


def _none_yet() -> Html:
    """Say how results get here."""
    text = tr("No results yet. A pupil who finishes a list presses Hand in, and sends you a link.")
    return html("<p>{text}</p>", text=text)


def _totals(pupil: HandIn) -> tuple[int, int]:
    """Return the words that a pupil got, and their wrong guesses."""
    return sum(got for got, _ in pupil.marks), sum(misses for _, misses in pupil.marks)


def _by_word(book: Gradebook, page: int) -> Html:
    """Draw a page of the words."""
    row = '<tr><th scope="row" translate="no">{word}</th><td>{missed}</td><td>{misses}</td></tr>'
    rows = [
        html(
            row,
            word=users_text(each.entry.word),
            missed=tr("{some} of {n}", some=number(each.missed_by), n=number(len(book.pupils))),
            misses=number(each.misses),
        )
        for each in book.words[page_of(page, len(book.words))]
    ]
    headers = [tr_as("column", "Word"), tr("Missed by"), tr("Wrong guesses")]
    table = _table("by-word", tr("Words, the hardest first"), headers, rows)
    return join([table, pager("words-page", page, len(book.words))])


def _by_pupil(book: Gradebook, page: int) -> Html:
    """Draw a page of the pupils, each with their marks on the hardest words."""
    words, cell = book.words[:WORDS_ACROSS], cache(_cell)
    row = """<tr><th scope="row">{name}</th><td>{got}</td><td>{day}</td>{marks}
      <td><button type="button" class="link" data-action="delete-hand-in" data-value="{key}"
        aria-label="{label}">{delete}</button></td></tr>"""
    rows = [
        html(
            row,
            name=users_text(pupil.name),
            got=tr("{some} of {n}", some=number(_totals(pupil)[0]), n=number(len(pupil.marks))),
            day=short_date(pupil.day),
            marks=Html("".join(cell(pupil.marks[word.place]) for word in words)),
            key=key,
            label=tr("Delete the hand-in from {name}", name=pupil.name),
            delete=tr("Delete"),
        )
        for key, pupil in book.pupils[page_of(page, len(book.pupils))]
    ]
    headers = [
        tr("Pupil"),
        tr("Words got"),
        tr("Date"),
        *(users_text(w.entry.word) for w in words),
        tr("Delete"),
    ]
    cut = tr("This shows the {n} hardest words. The CSV file has them all.", n=WORDS_ACROSS)
    legend = tr("✓ is a word got and ✗ a word missed. The number is the wrong guesses.")
    return join(
        [
            _table("by-pupil", tr("Pupils"), headers, rows),
            pager("pupils-page", page, len(book.pupils)),
            aside(sentences(legend, cut if len(words) < len(book.words) else "")),
        ]
    )


def _cell(mark: Mark) -> Html:
    """Draw one pupil's mark on one word."""
    return html(
        '<td class="{kind}"><span role="img" aria-label="{said}">{sign}</span> {misses}</td>',
        kind="got" if mark.got else "missed",
        said=tr("got") if mark.got else tr("missed"),
        sign="✓" if mark.got else "✗",
        misses=mark.misses,
    )


def _table(name: str, title: str, headers: Sequence[str], rows: list[Html]) -> Html:
    """Draw a table that scrolls inside the dialog."""
    return html(
        """<h4 id="{name}-title">{title}</h4>
        <div class="scroller" id="{name}" tabindex="0" role="group" aria-labelledby="{name}-title">
          <table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>""",
        name=name,
        title=title,
        head=[html('<th scope="col">{text}</th>', text=text) for text in headers],
        rows=rows,
    )
