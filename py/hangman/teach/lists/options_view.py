"""The fields of `Options`. They are drawn empty, and `values` fills them."""

from hangman.engine.rules import MISSES_RANGE
from hangman.shell.forms import honest_games, options
from hangman.shell.templates import Html, html
from hangman.teach import view
from hangman.teach.lists.options import Options
from hangman.teach.teams.link import LONGEST_TEAM_NAME, TEAM_COUNTS
from hangman.teach.teams.view import usual_names
from hangman.translation import number, tr
from hangman.variants.table import GAMES


def folded(action: str, note: str = "", style: str = "") -> Html:
    """Draw the choices that most teachers leave alone. A change to one runs `action`."""
    orders = {"listed": tr("As listed"), "shuffled": tr("Shuffled")}
    pictures = {"snowman": tr("Snowman"), "gallows": tr("Gallows")}
    fields = html(
        """<div class="choices" data-change="{action}">{rules}{misses}{order}{picture}
          <label class="check"><input type="checkbox" name="clues" /> {clues}</label></div>""",
        action=action,
        rules=select("game", tr("Homework rules"), honest_games("")),
        misses=select(
            "misses", tr("Misses allowed"), options({str(n): str(n) for n in MISSES_RANGE}, "")
        ),
        order=select("order", tr("Order"), options(orders, "")),
        picture=select("picture", tr("Picture"), options(pictures, "")),
        clues=tr("Show the clues"),
    )
    notes = html(
        '<p class="aside" id="fixed-misses"></p>{note}', note=view.paragraph(note, "aside")
    )
    return view.fold(tr("Options"), fields, notes, style=style)


def teams() -> Html:
    """Draw the choice of teams. The stylesheet shows as many names as there are teams."""
    field = """<input name="name{team}" placeholder="{usual}" maxlength="{longest}"
      aria-label="{label}" dir="auto" autocomplete="off" />"""
    counts = {str(n): number(n) if n > 1 else tr("Whole class") for n in TEAM_COUNTS}
    return html(
        '{chips}<div class="fields" id="team-names">{names}</div>',
        chips=chips("teams", tr("Teams"), counts),
        names=[
            html(
                field,
                team=team,
                usual=usual,
                longest=LONGEST_TEAM_NAME,
                label=tr("Name of team {n}", n=team),
            )
            for team, usual in zip(TEAM_COUNTS, usual_names(), strict=True)
        ],
    )


def values(chosen: Options) -> dict[str, object]:
    """Return what the fields hold."""
    return chosen.fields | {"clues": chosen.clues}


def parts(chosen: Options) -> dict[str, object]:
    """Return what else shows the choices."""
    fixed = GAMES[chosen.game].rules.guesses
    note = tr("Under these rules, homework always allows {n} misses.", n=fixed)
    return {"#team-names@data-teams": chosen.teams, "#fixed-misses": note if fixed else ""}


def select(name: str, label: str, choices: Html) -> Html:
    """Draw a labelled select."""
    template = '<label>{label} <select name="{name}">{choices}</select></label>'
    return html(template, label=label, name=name, choices=choices)


def chips(name: str, legend: str, labels: dict[str, str]) -> Html:
    """Draw a choice among a few."""
    chip = """<label class="chip"><input type="radio" name="{name}" value="{value}" />
      <span>{label}</span></label>"""
    return html(
        '<fieldset class="segments"><legend>{legend}</legend>{chips}</fieldset>',
        legend=legend,
        chips=[html(chip, name=name, value=value, label=label) for value, label in labels.items()],
    )
