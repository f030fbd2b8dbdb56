"""The choices of how a list or a topic is to be played."""

from hangman.shell.forms import honest_games, options, shipped_languages
from hangman.shell.templates import FEEDBACK, Html, html, icon
from hangman.shell.wording import word_count
from hangman.storage.records import StoredList
from hangman.teach.lists.options import TOPIC_SIZES, Options
from hangman.teach.teams.link import LONGEST_TEAM_NAME, TEAM_COUNTS
from hangman.teach.teams.view import usual_names
from hangman.teach.view import lesser_actions, users_text
from hangman.translation import number, tr
from hangman.variants.table import GAMES
from hangman.variants.topics import TOPICS, topic_name


def topics(language: str) -> Html:
    """Draw the choice of a topic and its language."""
    button = """<button type="button" data-action="use-topic" data-value="{topic}">
      {icon}<span>{name}</span></button>"""
    return html(
        """<div class="dialog-body">
          <label class="beside">{label} <select id="teach-language">{languages}</select></label>
          <div class="topics">{topics}</div></div>""",
        label=tr("Language of the words"),
        languages=shipped_languages(language),
        topics=[html(button, topic=t, icon=icon(t), name=topic_name(t)) for t in TOPICS],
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
          <div class="fields">{first}
            <label>{misses_label} <input type="number" name="misses" min="1" max="25"
              value="{misses}" required{disabled} /></label>{rules}</div>{picture}
          <label class="check"><input type="checkbox" name="clues"{checked} /> {clues}</label>
          <div class="actions compact">
            <button class="primary" value="teams">{start}</button>
            <button value="link">{link}</button><button value="here">{here}</button></div>
        </form>""",
        about=about,
        feedback=FEEDBACK,
        teams=_teams(chosen),
        first=first,
        picture=_select("picture", tr("Picture"), options(pictures, chosen.picture), "beside"),
        rules=_select("game", tr("Homework rules"), honest_games(chosen.game), "wide"),
        misses_label=tr("Misses allowed"),
        misses=fixed or chosen.misses,
        disabled=" disabled" if fixed else "",
        checked=" checked" if chosen.clues else "",
        clues=tr("Show the clues"),
        more=lesser_actions(more.items()),
        start=tr("Start a team game"),
        link=tr("Get link for homework"),
        here=tr("Play here"),
    )


def about_list(stored: StoredList) -> Html:
    """Name a list, and say how long it is."""
    return html("{title} · {size}", title=users_text(stored.title), size=word_count(stored.size))


def _teams(chosen: Options) -> Html:
    """Draw the choice of teams. The stylesheet shows as many names as there are teams."""
    chip = """<label class="chip"><input type="radio" name="teams" value="{count}"{checked} />
      <span>{label}</span></label>"""
    field = """<input name="name{team}" value="{name}" placeholder="{usual}" maxlength="{longest}"
      aria-label="{label}" dir="auto" autocomplete="off" />"""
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


def _select(name: str, label: str, choices: Html, style: str = "") -> Html:
    """Draw a labelled select. Either style gives it a row to itself, for long options."""
    template = '<label{style}>{label} <select name="{name}">{choices}</select></label>'
    attribute = html(' class="{style}"', style=style) if style else ""
    return html(template, style=attribute, label=label, name=name, choices=choices)


def unreadable() -> str:
    """Say that a stored list did not open."""
    return tr("That list could not be read from this device’s storage.")
