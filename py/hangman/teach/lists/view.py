"""The pages of lists: all of them, one of them, and the topics to start from."""

from collections.abc import Mapping, Sequence

from hangman.board.pictures import illustrated
from hangman.engine.languages import ENGLISH, NAMES
from hangman.lists.entries import Entry
from hangman.shell.forms import options, shipped_languages
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, html, icon, join
from hangman.shell.wording import word_count
from hangman.storage.records import Save, StoredList
from hangman.teach import view
from hangman.teach.homework.assignment import Homework
from hangman.teach.homework.results_view import when_set
from hangman.teach.lists import options_view
from hangman.teach.lists.options import Options
from hangman.teach.lists.ready_made import EVERY_WORD, SIZES
from hangman.teach.view import LISTS, View, button, card, link, part, tools, users_text
from hangman.translation import number, spoken_in, tr, tr_as
from hangman.variants.starter import THEMES
from hangman.variants.topics import TOPICS, topic_name

_SET_BEFORE_SHOWN = 5


def lists(found: Sequence[StoredList], page: int, search: str, unfinished: Save | None) -> View:
    """Draw the lists that a search has found. No word shows, as the class may be watching."""
    rows = map(_row, found[view.rows_at(page, len(found))])
    return View(
        LISTS,
        tr("Lists"),
        join(
            [
                _carry_on(unfinished),
                view.search_box("lists", tr("Search titles and words")),
                part("found"),
            ]
        ),
        actions=join(
            [
                link("edit", tr("New list"), "button primary"),
                link("topics", tr("Start from a topic"), "button"),
            ]
        ),
        parts={"#found": view.paged("lists-page", page, rows, len(found))},
        values={"lists": search},
    )


def welcome(unfinished: Save | None) -> View:
    """Draw the ways in, for a teacher who has no list yet."""
    way = '<a class="button" href="#teach={place}">{icon}<span><b>{title}</b> {note}</span></a>'
    ways = [
        ("edit", "word", tr("New list"), tr("Paste your own words, or choose a file")),
        ("topics", "topics", tr("Start from a topic"), tr("Ready-made words, with clues")),
    ]
    uses = [
        (tr("Play it together"), tr("Teams take turns on the projector.")),
        (tr("Set it as homework"), tr("Pupils open one link, with no account, and send one back.")),
        (tr("See who needs help"), tr("Marks stay on this device, in a markbook for each class.")),
    ]
    body = html(
        '{carry_on}<div class="ways large">{ways}</div><ol class="steps">{uses}</ol>',
        carry_on=_carry_on(unfinished),
        ways=[
            html(way, place=place, icon=icon(symbol), title=title, note=note)
            for place, symbol, title, note in ways
        ],
        uses=[html("<li><b>{title}</b> {note}</li>", title=t, note=note) for t, note in uses],
    )
    return View(LISTS, tr("Lists"), body, tr("Everything starts with a list of words."))


def one_list(
    stored: StoredList,
    entries: Sequence[Entry],
    page: int,
    homework: Sequence[Homework],
    *,
    is_dealt: bool,
) -> View:
    """Draw all that can be done with a list. One from a topic can also be dealt again."""
    chosen, name = Options.parse(stored.options), stored.id
    earlier = [
        html(
            "<li>{link}</li>",
            link=link(each.place, when_set(each)),
        )
        for each in homework[:_SET_BEFORE_SHOWN]
    ]
    cards = [
        _projector_card(),
        card(
            tr("Homework"),
            view.paragraph(tr("Pupils open one link, with no account, and send one back.")),
            html('<ul class="earlier">{earlier}</ul>', earlier=earlier) if earlier else NOTHING,
            tools(button("set-homework", tr("Set homework"), name, "primary", "inbox")),
        ),
        card(
            tr("On paper"),
            view.paragraph(tr("The answers print on their own, so they stay with you.")),
            tools(
                button("print-worksheet", tr("Print a worksheet"), name, symbol="print"),
                button("print-answers", tr("Print the answers"), name),
            ),
        ),
    ]
    lesser = [button("use-as-dictionary", tr("Play other games with these words"), name, "link")]
    lesser += [button("delete-list", tr("Delete this list"), name, "link")] * stored.listed
    body = html(
        '{deal}<div class="cards">{cards}</div>{words}{options}{lesser}',
        deal=_deal_again() if is_dealt else NOTHING,
        cards=cards,
        words=view.fold(tr("Show the words"), part("list-words"), style="card"),
        options=options_view.folded("revise-list", style="card"),
        lesser=tools(*lesser),
    )
    actions = [button("add-list", tr("Add to my lists"), name)] * (not stored.listed)
    actions += [link(f"edit/{name}", tr("Edit"), "button")]
    actions += [button("send-list", tr("Send to a colleague"), name, symbol="send")]
    return View(
        LISTS,
        stored.title,
        body,
        about_list(stored),
        join(actions),
        ("topics", tr("Start from a topic")) if is_dealt else (LISTS, tr("Lists")),
        {"#list-words": _words(stored, entries, page), **options_view.parts(chosen)},
        options_view.values(chosen) | {"size": stored.size if stored.size in SIZES else EVERY_WORD},
    )


def projector(stored: StoredList) -> View:
    """Draw the choice of teams."""
    chosen, folded = Options.parse(stored.options), options_view.folded("revise-list", style="card")
    return View(
        LISTS,
        stored.title,
        html('<div class="narrow">{teams}{folded}</div>', teams=_projector_card(), folded=folded),
        about_list(stored),
        parent=(LISTS, tr("Lists")),
        parts=options_view.parts(chosen),
        values=options_view.values(chosen),
    )


def topics(pictures: Mapping[str, str], languages: Mapping[str, str]) -> View:
    """Draw the topics, and the Starter themes that have a picture here."""
    select = """<label class="beside language">{label}
      <select name="{name}" data-input="narrow">{languages}</select></label>"""
    choices = shipped_languages("")
    language = html(select, name="language", label=tr("Language of the words"), languages=choices)
    speaks = html(select, name="speaks", label=tr("Pupils’ own language"), languages=choices)
    body = [language, _tiles([(topic, icon(topic), topic_name(topic)) for topic in TOPICS])]
    if pictures:
        emoji = '<span class="emoji" aria-hidden="true">{picture}</span>'
        themes = [
            (f"{theme}-", html(emoji, picture=illustrated(pictures[theme])), tr(name))
            for theme, name in THEMES.items()
        ]
        about = tr(
            "For beginners. The clue is a picture, and the word in the pupils’ own language."
        )
        title = html("<h3>{title}</h3>", title=tr("First words"))
        body += [title, view.paragraph(about), speaks, _tiles(themes)]
    parent = (LISTS, tr("Lists"))
    return View(LISTS, tr("Start from a topic"), join(body), parent=parent, values=languages)


def about_list(stored: StoredList) -> Html:
    """Say how long a list is, and its language if that is not the page's."""
    code = stored.language or ENGLISH
    return view.facts(word_count(stored.size), NAMES.get(code, "") * (code != spoken_in()))


def unreadable() -> str:
    """Say that a stored list did not open."""
    return tr("That list could not be read from this device’s storage.")


def _row(stored: StoredList) -> Html:
    """Draw a list, and the four things that a teacher does with one."""
    actions = [
        ("project", tr("Project"), "project"),
        ("set-homework", tr("Set homework"), "inbox"),
        ("print-worksheet", tr("Print"), "print"),
        ("send-list", tr("Send to a colleague"), "send"),
    ]
    name = f"name-{stored.id}"
    return html(
        """<li><a class="name" id="{name}" href="#teach=list/{id}"><b>{title}</b>
          <span class="aside">{about}</span></a><div class="quick">{actions}</div></li>""",
        name=name,
        id=stored.id,
        title=users_text(stored.title),
        about=about_list(stored),
        actions=[button(do, label, stored.id, "", symbol, name) for do, label, symbol in actions],
    )


def _carry_on(unfinished: Save | None) -> Html:
    """Offer the team game that was left unfinished, if there is one."""
    if not unfinished:
        return NOTHING
    label = html(
        "<span><b>{title}</b> {name}</span>",
        title=tr("Carry on the team game"),
        name=users_text(unfinished.parsed_link().name()),
    )
    way = button("resume", label, unfinished.link, symbol="play")
    return html('<div class="ways">{way}</div>', way=way)


def _projector_card() -> Html:
    """Draw the choice of teams, and the way to start."""
    return html(
        """<form class="card" data-change="revise-list" data-submit="start-teams">
          <h3>{title}</h3>{teams}
          <div class="tools"><button class="primary">{icon}{start}</button></div></form>""",
        title=tr("On the projector"),
        teams=options_view.teams(),
        icon=icon("project"),
        start=tr("Start a team game"),
    )


def _deal_again() -> Html:
    """Draw the choice of how many of a topic's words, and of others."""
    sizes = {str(n): number(n) for n in SIZES} | {str(EVERY_WORD): tr("All")}
    select = html(
        """<label class="beside">{label}
          <select name="size" data-change="deal-again">{sizes}</select></label>""",
        label=tr("How many words"),
        sizes=options(sizes, ""),
    )
    return tools(select, button("deal-again", tr("Pick other words")))


def _tiles(sources: Sequence[tuple[str, Html, str]]) -> Html:
    """Draw a button for each source of words, given its picture and its name."""
    tile = """<button type="button" data-action="use-topic" data-value="{source}">
      {picture}<span>{name}</span></button>"""
    tiles = [html(tile, source=source, picture=shown, name=name) for source, shown, name in sources]
    return html('<div class="topics">{tiles}</div>', tiles=tiles)


def _words(stored: StoredList, entries: Sequence[Entry], page: int) -> Html:
    """Draw a page of the words."""
    word = '<bdi lang="{language}" translate="no">{word}</bdi>'
    rows = [
        view.row(
            html(word, language=stored.language or ENGLISH, word=entry.word),
            users_text(illustrated(entry.clue)),
        )
        for entry in entries[page_of(page, len(entries))]
    ]
    table = view.table("words", tr("Words"), [tr_as("column", "Word"), tr("Clue")], rows)
    return join([table, pager("list-words-page", page, len(entries))])
