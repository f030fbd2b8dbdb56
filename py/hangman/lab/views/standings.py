"""A contest's results: the totals, and then the detail against one challenger."""

from collections.abc import Mapping, Sequence

from hangman.lab.arena.contests import LENGTHS, LOSING_MISSES, STUDENT
from hangman.lab.arena.standings import Standings, Tally
from hangman.lab.views.chart import chart, legend
from hangman.lab.views.names import decimal, player
from hangman.shell.templates import Html, aside, html, join
from hangman.translation import tr


def wins(standings: Standings) -> int:
    """Count the student's wins."""
    return sum(standings.tally(STUDENT, name).wins for name in standings.contest.challengers)


def summary(standings: Standings, wins_before: int | None = None) -> str:
    """Say how the student did in all, and in the run before."""
    contest, won = standings.contest, wins(standings)
    games = sum(standings.tally(STUDENT, name).games for name in contest.challengers)
    if contest.is_guessing:
        total = tr("Your bot won {wins} of its {games} games.", wins=won, games=games)
    else:
        total = tr("Your opponent won {wins} of its {games} games.", wins=won, games=games)
    if wins_before is None:
        return total
    return total + " " + tr("In the run before: {wins}.", wins=wins_before)


def totals(standings: Standings) -> Html:
    """Draw each entrant's wins and misses against each challenger."""
    contest = standings.contest
    rows = {
        player(challenger, contest): [standings.tally(e, challenger) for e in standings.entrants]
        for challenger in contest.challengers
    }
    rule = tr(
        "The guesser loses at {n} misses, but each game is played to the end. "
        "Misses are the average for a game.",
        n=LOSING_MISSES,
    )
    rivals = tr(
        "The frequency guesser tries the letter that is in most words. The coach plans ahead."
    )
    aim = "" if contest.is_guessing else tr("A good opponent forces more misses.")
    return html(
        '<div class="card" id="totals"><h2>{title}</h2>{table}{note}</div>',
        title=tr("Games won"),
        table=_table(tr("Against"), standings, rows),
        note=aside(f"{rule} {rivals} {aim}"),
    )


def by_length(standings: Standings, challenger: str) -> Html:
    """Draw wins and misses by length against the chosen challenger, as charts and as a table."""
    contest, entrants = standings.contest, standings.entrants
    tallies = {n: [standings.tally(e, challenger, n) for e in entrants] for n in LENGTHS}
    won = {length: [tally.wins for tally in row] for length, row in tallies.items()}
    misses = {length: [tally.misses for tally in row] for length, row in tallies.items()}
    games = tallies[LENGTHS[0]][0].games
    options = [
        option(name, player(name, contest), name == challenger) for name in contest.challengers
    ]
    return html(
        '<div class="card"><h2>{title}</h2>'
        '<label class="picker">{against}<select id="challenger">{options}</select></label>'
        "{legend}{wins}{misses}<details><summary>{as_table}</summary>{table}</details></div>",
        title=tr("By word length"),
        against=tr("Against"),
        options=options,
        legend=legend([player(name, contest) for name in entrants]),
        wins=chart(tr("Wins at each length, out of {games}", games=games), won, games),
        misses=chart(tr("Misses at each length"), misses, max(map(max, misses.values()))),
        as_table=tr("The same figures as a table"),
        table=_table(tr("Length"), standings, {str(n): row for n, row in tallies.items()}),
    )


def option(value: object, label: str, is_chosen: bool) -> Html:
    """Draw one choice of a menu."""
    template = '<option value="{value}"{chosen}>{label}</option>'
    return html(template, value=value, chosen=" selected" * is_chosen, label=label)


def _table(corner: str, standings: Standings, rows: Mapping[str, Sequence[Tally]]) -> Html:
    """Draw a table with a column for each entrant."""
    names = [corner, *(player(name, standings.contest) for name in standings.entrants)]
    row = '<tr><th scope="row">{label}</th>{cells}</tr>'
    return html(
        "<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>",
        head=[html('<th scope="col">{name}</th>', name=name) for name in names],
        body=[html(row, label=label, cells=join(map(_cell, each))) for label, each in rows.items()],
    )


def _cell(tally: Tally) -> Html:
    """Draw wins and misses."""
    return html(
        "<td><span>{wins}</span> <small>{misses}</small></td>",
        wins=tr("{wins} of {games}", wins=tally.wins, games=tally.games),
        misses=tr("misses: {average}", average=decimal(tally.misses)),
    )
