"""The page of one piece of homework: its link and its results."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.links.packing import OwnList
from hangman.lists.entries import Entry
from hangman.play.share.view import LONGEST_LINK
from hangman.shell.forms import options
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, aside, html, join
from hangman.shell.wording import sentences, word_count
from hangman.teach import view
from hangman.teach.classes.roster import SchoolClass, nearest_first, plain_words, pupil_id
from hangman.teach.homework.assignment import Homework
from hangman.teach.homework.gradebook import Attempt, Gradebook, WordRow, hardest
from hangman.teach.lists import options_view
from hangman.teach.view import HOMEWORK, View, button, card, link, part, tools, users_text
from hangman.translation import number, plural, short_date, tr, tr_as
from hangman.variants.spelling import needing_voice

NEW_PUPIL = "\t"
"""The value of the choice that adds a name to the class. No name has a tab."""

_MISSED_NAMED = 8
_UNKNOWN_SHOWN = 30


class Results(NamedTuple):
    """What there is to show of one piece of homework. Pupils and attempts are in order of name."""

    book: Gradebook
    group: SchoolClass | None
    pupils: Sequence[str]
    entries: Sequence[Entry]
    words: Sequence[WordRow]

    @property
    def missing(self) -> list[str]:
        """Return the pupils who have handed nothing in."""
        done = self.book.by_pupil
        return [pupil for pupil in self.pupils if pupil not in done]


def one_homework(
    results: Results,
    own: OwnList | None,
    classes: Sequence[SchoolClass],
    address: str,
    code: Html,
    pages: tuple[int, int],
) -> View:
    """Draw the link, the choices and the results. Without `own`, its list, there is no link."""
    book, chosen = results.book, results.book.homework.chosen
    homework, size = book.homework, word_count(len(results.entries))
    lack = tr("This list is not on this device. Import an export that has it to see the words.")
    lesser = [button("set-again", tr("Set it again"), style="link")] * bool(own)
    lesser += [button("share-device", tr("Pass this device round"), style="link")] * bool(own)
    lesser += [link(f"list/{homework.list_id}", tr("Open the list"), "lesser")] * bool(own)
    lesser += [button("delete-homework", tr("Delete this homework"), style="link")]
    body = html(
        """<div class="hand-out">{link}{choices}</div>{standing}{unknown}{inbox}{tables}{lesser}""",
        link=_link_card() if own else view.paragraph(lack, "caution"),
        choices=_choices(classes, has_link=bool(own)),
        standing=part("standing"),
        unknown=part("unknown"),
        inbox=inbox(),
        tables=part("gradebook"),
        lesser=tools(*lesser),
    )
    parts = options_view.parts(chosen) | {
        "#homework-code": code,
        "#link-caution": _caution(homework, own, address) if own else "",
        "#standing": _standing(results, has_classes=bool(classes)),
        "#unknown": _unknown(results),
        "#gradebook": _tables(results, pages, has_words=bool(own)) if book.attempts else "",
    }
    values = options_view.values(chosen) | {
        "address": address,
        "class_id": results.group.id if results.group else "",
        "due": homework.due,
        "kind": "spell" if chosen.is_spelling else "plain",
    }
    about = view.facts(
        size, game_name(is_spelling=chosen.is_spelling), when_set(homework) * bool(homework.made)
    )
    parent = (HOMEWORK, tr("Homework"))
    return View(HOMEWORK, homework.title, body, about, parent=parent, parts=parts, values=values)


def when_set(homework: Homework) -> str:
    """Say when homework was set or, if that is not known, give the date of a hand-in."""
    day = short_date(homework.set_on)
    return tr("Set on {date}", date=day) if homework.made else day


def game_name(*, is_spelling: bool) -> str:
    """Name one of the two games."""
    return tr("Spelling") if is_spelling else tr("Guessing")


def other_game_stays(first: Homework) -> Html:
    """Say that a change of game has left the first game's homework as it was."""
    return html(
        tr("This game has a link and results of its own. {game} keeps the link that it had."),
        game=link(first.place, game_name(is_spelling=first.chosen.is_spelling)),
    )


def score(attempt: Attempt | None) -> Html:
    """Draw how many words an attempt got right."""
    if not attempt:
        return view.mark(None)
    return view.mark(attempt.share, f"{attempt.score}/{len(attempt.hand_in.marks)}")


def inbox() -> Html:
    """Draw the box for pasted hand-ins, and the place for what became of them."""
    return html(
        """<form class="card collect" data-submit="collect">
          <label>{label} <textarea id="hand-ins" rows="1" dir="auto"
            spellcheck="false"></textarea></label>
          <button>{add}</button><div id="refused"></div></form>""",
        label=tr("Paste hand-in links here. A whole chat or mailbox is fine."),
        add=tr("Add the hand-ins"),
    )


def _link_card() -> Html:
    """Draw the link for pupils, and the ways to give it out."""
    return html(
        """<section class="card link-card"><div id="homework-code"></div><div><h3>{title}</h3>
          <textarea name="address" id="homework-link" rows="1" wrap="off" readonly
            aria-label="{title}"></textarea>{ways}
          <p class="caution" id="link-caution"></p></div></section>""",
        title=tr("Link for pupils"),
        ways=tools(
            button("copy-box", tr("Copy link"), "#homework-link", "primary", "link"),
            button("show-homework", tr("Show or share"), symbol="project"),
            button("try-homework", tr("Try it as a pupil"), symbol="play"),
        ),
    )


def _choices(classes: Sequence[SchoolClass], *, has_link: bool) -> Html:
    """Draw the class and the due date and, if there is a link, what goes into that."""
    titles = {"": tr("No class")} | {group.id: group.title for group in classes}
    games = {"plain": game_name(is_spelling=False), "spell": game_name(is_spelling=True)}
    note = tr("The due date and the options are in the link. After a change, send the new link.")
    played = [
        options_view.chips("kind", tr("Game"), games),
        options_view.folded("revise-homework", note),
    ]
    return html(
        """<div class="card" data-change="revise-homework"><div class="fields">{group}
          <label>{due} <input type="date" name="due" max="9999-12-31" /></label></div>
          {played}</div>""",
        group=options_view.select("class_id", tr("Class"), options(titles, "")) if classes else "",
        due=tr("Due"),
        played=played if has_link else NOTHING,
    )


def _caution(homework: Homework, own: OwnList, address: str) -> str:
    """Warn of a link that needs its file or may be cut, and of words that have to be heard."""
    is_spelling = homework.chosen.is_spelling
    count = len(needing_voice(own.entries, own.words.language)) if is_spelling else 0
    unheard = plural(
        "{n} word has no clue, so pupils need a device that can say it aloud.",
        "{n} words have no clue, so pupils need a device that can say them aloud.",
        count,
    )
    needs_file = not (own.link_data or homework.pick)
    return sentences(
        tr("This list is too long to fit in a link.") * needs_file,
        tr("This link is too long for some sites, such as Google Classroom.")
        * (len(address) > LONGEST_LINK),
        tr("Show or share gives you a short link and a file to send with it.")
        * (needs_file or len(address) > LONGEST_LINK),
        unheard * bool(count),
    )


def _standing(results: Results, *, has_classes: bool) -> Html:
    """Draw how many have handed in and how they did, and who is missing."""
    book, missing = results.book, results.missing
    done = (
        view.some_of(len(book.by_pupil), len(results.pupils))
        if results.group
        else len(book.attempts)
    )
    figures = [
        (tr("Handed in"), done),
        (tr("Average"), "–" if book.average is None else view.mark(book.average)),
    ]
    if not results.group:
        new = link(book.homework.place.replace("results", "new-class"), tr("New class"), "button")
        advice = tr("Choose a class above to see who is missing.")
        advice = advice if has_classes else tr("Paste your class’s names to see who is missing.")
        who = join([view.paragraph(advice), tools(new)])
    elif missing:
        who = html(
            '<h3>{title}</h3><ul class="names" id="missing">{names}</ul>{copy}'
            '<textarea class="spare" id="missing-names" readonly tabindex="-1" '
            'aria-label="{title}">{lines}</textarea>',
            lines="\n".join(missing),
            title=plural("{n} is missing", "{n} are missing", len(missing)),
            names=[html("<li>{name}</li>", name=users_text(name)) for name in missing],
            copy=tools(button("copy-box", tr("Copy the names"), "#missing-names")),
        )
    else:
        who = html("<h3>{title}</h3>", title=tr("Everyone has handed in."))
    return html(
        '<section class="card standing"><dl>{figures}</dl><div>{who}</div></section>',
        figures=[html("<div><dt>{t}</dt><dd>{value}</dd></div>", t=t, value=v) for t, v in figures],
        who=who,
    )


def to_match(count: int) -> str:
    """Count the names that fit no pupil."""
    return plural("{n} name to match", "{n} names to match", count)


def _unknown(results: Results) -> Html:
    """Ask whose each hand-in is whose name fits nobody in the class, or more than one pupil."""
    unknown = [attempt for attempt in results.book.attempts if not attempt.pupil]
    if not (results.group and unknown):
        return NOTHING
    field = '<label class="beside">{question} <select name="{key}">{choices}</select></label>'
    return html(
        """<form class="card matching" data-submit="assign-names"><h3>{title}</h3>{fields}
          <div class="tools"><button class="primary">{save}</button>{note}</div></form>""",
        title=to_match(len(unknown)),
        fields=[
            html(
                field,
                question=html(
                    "<span>" + tr("Who is “{name}”?") + "</span>", name=users_text(each.name)
                ),
                key=each.key,
                choices=_pupils_for(each.name, results),
            )
            for each in unknown[:_UNKNOWN_SHOWN]
        ],
        save=tr("Match the names"),
        note=aside(tr("A name is remembered, unless two pupils share it.")),
    )


def _pupils_for(name: str, results: Results) -> Html:
    """Offer the pupils: the missing ones first, and of each kind the nearest to a typed name."""
    in_order = nearest_first(name, results.missing) + nearest_first(name, results.pupils)
    labels = {"": tr("Choose a pupil"), **{pupil: pupil for pupil in in_order}}
    return options(labels | {NEW_PUPIL: tr("A new pupil in this class")}, "")


def _tables(results: Results, pages: tuple[int, int], *, has_words: bool) -> Html:
    """Draw the pupils beside the words."""
    attempts, words = results.book.attempts, results.words
    pupils = [_pupil_row(results, each) for each in attempts[page_of(pages[0], len(attempts))]]
    total = len(results.book.counted)
    by_word = [
        view.row(
            html('<bdi translate="no">{word}</bdi>', word=each.entry.word),
            view.some_of(each.missed_by, total),
            number(each.misses),
        )
        for each in words[page_of(pages[1], len(words))]
    ]
    rule = tr("In spelling, a word counts only if it had no wrong letter.")
    practise = button("practice-list", tr("Make a practice list"))
    return join(
        [
            card(
                tr("Pupils"),
                view.table(
                    "by-pupil",
                    tr("Pupils"),
                    [
                        tr("Pupil"),
                        tr("Mark"),
                        tr("Words missed"),
                        tr("Date"),
                        _hidden(tr("Delete")),
                    ],
                    pupils,
                ),
                pager("pupils-page", pages[0], len(attempts)),
                aside(rule * any(each.hand_in.is_spelling for each in attempts)),
                tools(button("download-results", tr("Download for Excel"), symbol="save")),
            ),
            card(
                tr("Words, the hardest first"),
                view.table(
                    "by-word",
                    tr("Words, the hardest first"),
                    [tr_as("column", "Word"), tr("Missed by"), tr("Wrong guesses")],
                    by_word,
                ),
                pager("words-page", pages[1], len(words)),
                tools(practise) if has_words and hardest(words) else NOTHING,
            ),
        ]
    )


def _pupil_row(results: Results, attempt: Attempt) -> Html:
    """Draw one hand-in. A name that was matched to another can be taken back."""
    hand_in, group, name = attempt.hand_in, results.group, users_text(attempt.name)
    notes: list[str] = [tr("another try")] * (not attempt.counts)
    if hand_in.is_spelling != results.book.homework.chosen.is_spelling:
        notes += [game_name(is_spelling=hand_in.is_spelling)]
    if group and attempt.pupil:
        name = link(f"pupil/{group.id}/{pupil_id(group, attempt.pupil)}", name)
        if plain_words(hand_in.name) != plain_words(attempt.pupil):
            notes += [html(tr("as “{name}”"), name=users_text(hand_in.name))]
            notes += [button("unassign-name", tr("Not them?"), attempt.key, "link")]
    pairs = zip(results.entries, hand_in.right, strict=False)
    missed = [entry.word for entry, is_right in pairs if not is_right]
    late = tr("late") * results.book.homework.is_late(hand_in.day)
    delete = html(
        """<button type="button" class="close" data-action="delete-hand-in" data-value="{key}"
          aria-label="{label}" title="{label}" data-once>×</button>""",
        key=attempt.key,
        label=tr("Delete the hand-in from {name}", name=attempt.name),
    )
    return view.row(
        html("{name}<small>{notes}</small>", name=name, notes=view.facts(*notes)),
        score(attempt),
        users_text(", ".join(missed[:_MISSED_NAMED] + ["…"] * (len(missed) > _MISSED_NAMED))),
        html(
            '<time>{day}</time><small class="alert">{late}</small>',
            day=short_date(hand_in.day),
            late=late,
        ),
        delete,
    )


def _hidden(text: str) -> Html:
    """Draw text for a screen reader alone."""
    return html('<span class="visually-hidden">{text}</span>', text=text)
