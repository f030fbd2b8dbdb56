"""Saved games and statistics."""

from collections.abc import Mapping, Sequence
from datetime import date

from hangman.board.ending import stars_said
from hangman.board.words import pattern_code
from hangman.engine.moves import AGAIN, UNDO, since
from hangman.links.link import Link
from hangman.links.result import Result
from hangman.play.records.statistics import RECENT_GAMES, Statistics
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, aside, html, join
from hangman.storage.records import Save
from hangman.translation import plural, short_date, tr

_CHART_HEIGHT = 40
_BAR_STEP = 15


def working() -> Html:
    """Draw the wait while every save is read."""
    return html('<progress aria-label="{label}"></progress>', label=tr("Reading your games"))


def saved_games(saves: Sequence[Save], page: int) -> Html:
    """List games: the unfinished ones first, and the latest first among each."""
    if not saves:
        return html(
            "<p>{text}</p>",
            text=tr("No games yet. Every game that you begin is kept here, move by move."),
        )
    ordered = sorted(saves, key=lambda save: (save.done, -save.played))
    rows = [_saved_game(n, save) for n, save in enumerate(ordered[page_of(page, len(saves))])]
    more = pager("games-page", page, len(saves))
    return html('<ul class="rows">{rows}</ul>{more}', rows=rows, more=more)


def statistics(records: Mapping[str, Statistics]) -> Html:
    """Show the record of each game that has been played."""
    cards = [
        _record(name, records[name])
        for name in sorted(records, key=lambda name: -records[name].played)
    ]
    start = "" if cards else tr("Finish a game, and your record starts here.")
    return join(
        [
            *cards,
            aside(start),
            aside(
                tr("Testing mode, replays, class lists and words set on this device do not count.")
            ),
        ]
    )


def figures(values: Mapping[str, object]) -> Html:
    """Draw a row of labelled numbers."""
    item = "<div><dt>{label}</dt><dd>{value}</dd></div>"
    items = [html(item, label=label, value=value) for label, value in values.items()]
    return html('<dl class="figures">{items}</dl>', items=items)


def _saved_game(place: int, save: Save) -> Html:
    """Draw one game, with the button that opens it."""
    link = save.parsed_link()
    return html(
        """<li><p id="game-{place}"><b>{name}</b>
          {pattern}
          <span class="aside">{day} · {standing}</span></p>
          <button type="button" class="{style}" data-action="resume" data-value="{link}"
            aria-describedby="game-{place}">{label}</button></li>""",
        place=place,
        name=link.name(),
        pattern=NOTHING if link.progress((), is_done=False) else pattern_code(save.pattern),
        day=short_date(date.fromtimestamp(save.played // 1000)),
        standing=standing(save, link),
        style="" if save.done else "primary",
        link=save.link,
        label=tr("Result") if save.done else tr("Resume"),
    )


def standing(save: Save, link: Link) -> str:
    """Say how a game ended, or how far it has got."""
    moves = since(save.move_list, [AGAIN])
    if progress := link.progress(moves, is_done=save.done):
        return progress
    if save.done and not (save.result or moves):
        answers = plural("{n} friend has played", "{n} friends have played", len(save.rivals()))
        return " · ".join([tr("you set this word"), *[answers] * bool(save.rivals())])
    if not save.result:
        kept = len(moves) - 2 * moves.count(UNDO)  # An Undo is no move, and takes one back.
        return plural("{n} move", "{n} moves", kept) if kept else tr("not begun")
    result = Result.parse(save.result)
    won = stars_said(result.stars) if link.earns_stars else tr("won, score {n}", n=result.score)
    ending = won if result.won else tr("lost")
    return (
        tr("a replay; first time: {ending}", ending=ending) if AGAIN in save.move_list else ending
    )


def _record(name: str, record: Statistics) -> Html:
    """Draw one game's numbers and chart."""
    numbers = {
        tr("Played"): record.played,
        tr("Won"): record.won,
        tr("Streak"): record.streak,
        tr("Best streak"): record.best_streak,
    }
    if record.stars is None:
        numbers[tr("Best score")] = record.best_score
        points = [result.score if result.won else None for result in record.recent]
        legend = tr("Recent scores, oldest first; × is a loss.")
    else:
        numbers[tr("Stars")] = record.stars
        points = [result.stars or None for result in record.recent]
        legend = tr("Recent stars, oldest first; × is a loss.")
    return html(
        '<section class="record" data-game="{name}"><h3>{title}</h3>{numbers}{chart}'
        "{legend}</section>",
        legend=aside(legend),
        name=name,
        title=record.sample.record_name() if record.sample else name,
        numbers=figures(numbers),
        chart=_chart(points),
    )


def _chart(points: Sequence[int | None]) -> Html:
    """Draw a bar for each win and a cross for each loss, oldest first."""
    top = max(1, *(each or 0 for each in points))
    bar = '<rect x="{x}" y="{y}" width="11" height="{height}" rx="2" />'
    cross = '<path d="M{x} 29m2 0l7 7m0-7l-7 7" />'
    heights = [max(3, _CHART_HEIGHT * (each or 0) // top) for each in points]
    return html(
        '<svg class="chart" viewBox="0 0 {width} {height}" role="img"'
        ' aria-label="{said}">{marks}</svg>',
        width=RECENT_GAMES * _BAR_STEP,
        height=_CHART_HEIGHT,
        said=", ".join(tr("lost") if each is None else str(each) for each in points),
        marks=[
            html(
                cross if each is None else bar, x=n * _BAR_STEP, y=_CHART_HEIGHT - tall, height=tall
            )
            for n, (each, tall) in enumerate(zip(points, heights, strict=True))
        ],
    )
