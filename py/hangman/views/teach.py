"""The Teach door: the ways in, the teacher's lists, and how a list is to be played."""

from collections.abc import Iterable, Sequence

from hangman.games.table import GAMES
from hangman.games.topics import TOPICS, topic_icon, topic_name
from hangman.modes.teams import LONGEST_TEAM_NAME, TEAM_COUNTS
from hangman.storage.matches import MatchSave
from hangman.storage.options import TOPIC_SIZES, Options
from hangman.storage.records import StoredList
from hangman.translation import number, tr
from hangman.views.forms import honest_games, options, shipped_languages
from hangman.views.lists import word_count
from hangman.views.teams import usual_names
from hangman.views.templates import NOTHING, Html, aside, html, join

FEEDBACK = Html('<p class="feedback" tabindex="-1"></p>')


def dialog(name: str, title: str, body: Html) -> Html:
    """Draw the inside of a dialog."""
    return html(
        """<form class="dialog-head" method="dialog"><h2 id="{name}-title">{title}</h2>
          <button class="close" aria-label="{close}">×</button></form>{body}""",
        name=name,
        title=title,
        close=tr("Close"),
        body=body,
    )


def door(lists: Sequence[StoredList], unfinished: MatchSave | None, deleted: str) -> Html:
    """Draw the ways in, and the lists. No word of a list shows, as the class may be watching."""
    ways = [
        (
            "teach-topics",
            "",
            "🦊",
            tr("Start from a topic"),
            tr("Team game, homework or worksheet"),
        ),
        ("edit-list", "", "📝", tr("New list"), tr("Paste your own words, or choose a file")),
        ("results", "", "📥", tr("Results"), tr("Collect the homework that pupils hand in")),
    ]
    if unfinished:
        name = unfinished.parsed_link().name()
        ways.insert(0, ("open-match", unfinished.link, "▶️", tr("Carry on the team game"), name))
    return html(
        '<div class="dialog-body"><div class="ways">{ways}</div>{feedback}{undo}{lists}</div>',
        ways=[_way(*way) for way in ways],
        feedback=FEEDBACK,
        undo=undo_button("restore-list", deleted),
        lists=_lists(lists) if lists else NOTHING,
    )


def undo_button(action: str, deleted: str) -> Html:
    """Offer to bring back what was deleted last, if anything was."""
    template = (
        '<button type="button" id="{action}" data-action="{action}" data-once>{label}</button>'
    )
    label = tr("Undo: bring back “{title}”", title=deleted)
    return html(template, action=action, label=label) if deleted else NOTHING


def outside_only(address: str) -> Html:
    """Draw what stands in for a teacher's dialog inside another site's page."""
    return html(
        """<div class="dialog-body"><p>{text}</p>
          <a class="button primary" href="{address}" target="_blank" rel="noopener">{label}</a>
        </div>""",
        text=tr("Lists and results do not open inside another site’s page."),
        address=address,
        label=tr("Open Hangman in its own tab"),
    )


def topics(language: str) -> Html:
    """Draw the choice of a topic and its language."""
    button = """<button type="button" data-action="use-topic" data-value="{topic}">
      <span class="emoji" aria-hidden="true">{icon}</span> <span>{name}</span></button>"""
    return html(
        """<div class="dialog-body">
          <label class="beside">{label} <select id="teach-language">{languages}</select></label>
          <div class="topics">{topics}</div></div>""",
        label=tr("Language of the words"),
        languages=shipped_languages(language),
        topics=[html(button, topic=t, icon=topic_icon(t), name=topic_name(t)) for t in TOPICS],
    )


def use_form(about: str, chosen: Options, *, is_topic: bool) -> Html:
    """Draw the choices for a list or a topic, and all that can be done with it."""
    orders = {"listed": tr("As listed"), "shuffled": tr("Shuffled")}
    pictures = {"snowman": tr("Snowman"), "gallows": tr("Gallows")}
    sizes = {str(n): number(n) for n in TOPIC_SIZES[:-1]} | {str(TOPIC_SIZES[-1]): tr("All")}
    more = {"worksheet": tr("Print a worksheet")}
    if is_topic:
        first = _select("rounds", tr("How many words"), options(sizes, str(chosen.rounds)))
        more |= {"copy-topic": tr("Copy and edit")}
    else:
        first = _select("order", tr("Order"), options(orders, chosen.order))
        more |= {"list-results": tr("Results"), "use-as-dictionary": tr("Use as the dictionary")}
    fixed = GAMES[chosen.game].rules.guesses
    return html(
        """<form class="dialog-body" id="class-form" data-submit="make-class"
          data-change="revise-options">
          <p class="lead" id="class-about">{about}</p>
          <div class="more">{more}</div>{feedback}{teams}
          <div class="fields">{first}{picture}{rules}
            <label>{misses_label} <input type="number" name="misses" min="1" max="25"
              value="{misses}" required{disabled} /></label></div>
          <label class="check"><input type="checkbox" name="clues"{checked} /> {clues}</label>
          <div class="actions">
            <button class="primary" value="teams">{start}</button>
            <button value="link">{link}</button><button value="here">{here}</button></div>
        </form>""",
        about=about,
        feedback=FEEDBACK,
        teams=_teams(chosen),
        first=first,
        picture=_select("picture", tr("Picture"), options(pictures, chosen.picture)),
        rules=_select("game", tr("Homework rules"), honest_games(chosen.game)),
        misses_label=tr("Misses allowed"),
        misses=fixed or chosen.misses,
        disabled=" disabled" if fixed else "",
        checked=" checked" if chosen.clues else "",
        clues=tr("Show the clues"),
        more=_links(more.items()),
        start=tr("Start a team game"),
        link=tr("Get link for homework"),
        here=tr("Play here"),
    )


def link_form() -> Html:
    """Draw the field for a link, which an installed app has no address bar to take."""
    return html(
        """<form class="dialog-body" data-submit="follow-link">
          <label>{label} <input name="link" inputmode="url" required autofocus autocomplete="off"
            autocapitalize="none" spellcheck="false" /></label>{feedback}
          <div class="actions"><button class="primary">{go}</button></div></form>""",
        label=tr("Paste the link that you were sent"),
        feedback=FEEDBACK,
        go=tr("Open"),
    )


def _keep_a_copy() -> str:
    """Say why a list needs a copy."""
    return tr(
        "Lists and results are kept only in this browser, and it may forget them."
        " Safari does after seven days without a visit."
    )


def about_list(stored: StoredList) -> str:
    """Name a list, and say how long it is."""
    return f"{stored.title} · {word_count(stored.size)}"


def _way(action: str, value: str, icon: str, title: str, note: str) -> Html:
    """Draw one way in."""
    return html(
        """<button type="button" data-action="{action}" data-value="{value}">
          <span class="emoji" aria-hidden="true">{icon}</span>
          <span><b>{title}</b> {note}</span></button>""",
        action=action,
        value=value,
        icon=icon,
        title=title,
        note=note,
    )


def _lists(lists: Sequence[StoredList]) -> Html:
    """Draw the lists, and the reminder to keep a copy."""
    button = """<button type="button" class="{style}" data-action="{action}" data-value="{id}"
      aria-describedby="name-{id}">{label}</button>"""
    row = '<li><p id="name-{id}"><b>{title}</b> <span class="aside">{size}</span></p>{buttons}</li>'
    actions = (
        ("primary", "use-list", tr("Use")),
        ("", "edit-list", tr("Edit")),
        ("", "delete-list", tr("Delete")),
    )
    rows = [
        html(
            row,
            id=stored.id,
            title=stored.title,
            size=word_count(stored.size),
            buttons=[
                html(button, style=style, action=action, id=stored.id, label=label)
                for style, action, label in actions
            ],
        )
        for stored in lists
    ]
    return html(
        '<h3>{title}</h3><div id="lists"><ul class="rows">{rows}</ul></div>{note}'
        '<div class="more">{copy}</div>',
        title=tr("Your lists"),
        rows=rows,
        note=aside(_keep_a_copy()),
        copy=_links([("export", tr("Download a copy of everything"))]),
    )


def _teams(chosen: Options) -> Html:
    """Draw the choice of teams. The stylesheet shows as many names as there are teams."""
    chip = """<label class="chip"><input type="radio" name="teams" value="{count}"{checked} />
      <span>{label}</span></label>"""
    field = """<input name="name{team}" value="{name}" placeholder="{usual}" maxlength="{longest}"
      aria-label="{label}" autocomplete="off" />"""
    return html(
        """<fieldset class="segments"><legend>{legend}</legend>{chips}</fieldset>
        <div class="fields" id="team-names" data-teams="{teams}">{names}</div>""",
        legend=tr("Teams on the projector"),
        teams=chosen.teams,
        chips=[
            html(
                chip,
                count=count,
                checked=" checked" if count == chosen.teams else "",
                label=number(count) if count > 1 else tr("Whole class"),
            )
            for count in TEAM_COUNTS
        ],
        names=[
            html(
                field,
                team=team,
                name=name,
                usual=usual,
                longest=LONGEST_TEAM_NAME,
                label=tr("Name of team {n}", n=team),
            )
            for team, name, usual in zip(TEAM_COUNTS, chosen.names, usual_names(), strict=True)
        ],
    )


def _select(name: str, label: str, choices: Html) -> Html:
    """Draw a labelled select."""
    template = '<label>{label} <select name="{name}">{choices}</select></label>'
    return html(template, label=label, name=name, choices=choices)


def _links(labelled: Iterable[tuple[str, str]]) -> Html:
    """Draw lesser actions."""
    template = '<button type="button" class="link" data-action="{action}">{label}</button>'
    return join(html(template, action=action, label=label) for action, label in labelled)
