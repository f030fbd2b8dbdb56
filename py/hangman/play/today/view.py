"""The Today screen, and its one result to share."""

from hangman.board.ending import squares_typed, stars, stars_typed
from hangman.links.result import MISS
from hangman.play.today.standing import Day, Today, result_of
from hangman.shell.templates import NOTHING, Html, aside, buttons, html, icon
from hangman.storage.records import Save
from hangman.translation import plural, short_date, tr


def today(state: Today, practice: Html = NOTHING) -> Html:
    """Draw the two games, practice, the streak, the calendar and the time to the next."""
    word, puzzle = result_of(state.word), result_of(state.puzzle)
    solved = (tr("Solved") if puzzle.won else tr("Lost")) if puzzle else ""
    share = buttons([("share-today", tr("Share today’s result"))]) if word or puzzle else NOTHING
    return html(
        """<div class="todays">{word}{puzzle}</div>{practice}
        <div class="actions">{share}</div>
        <p class="streak"><b>{flame}{streak}</b> <span>{next}</span></p>
        <div class="calendar" role="group" aria-label="{about}">{weekdays}{days}</div>{note}""",
        word=_game("daily", "today", tr("Today’s word"), state.word, word and stars(word.stars)),
        puzzle=_game("puzzle", "puzzle", tr("Today’s puzzle"), state.puzzle, solved),
        practice=practice,
        share=share,
        flame=icon("streak"),
        streak=_streak(state),
        next=_time_to_next(state.minutes_left),
        about=tr("Earlier days"),
        weekdays=[html('<i aria-hidden="true">{n}</i>', n=n) for n in tr("M T W T F S S").split()],
        days=[_day(day, is_today=day is state.days[-1]) for day in state.days],
        note=aside(tr("Pick an earlier day to play its word. That does not mend a streak.")),
    )


def share_text(state: Today) -> str:
    """Sum up the day, with no letter of either word."""
    lines = [" · ".join([tr("Hangman"), short_date(state.date)])]
    if word := result_of(state.word):
        lines.append(tr("Word: {result}", result=stars_typed(word.stars)))
        lines += filter(None, [squares_typed(word)])
    if puzzle := result_of(state.puzzle):
        misses = plural("{n} miss", "{n} misses", puzzle.marks.count(MISS))
        lines.append(tr("Puzzle: {result}", result=f"✓ {misses}" if puzzle.won else "✕"))
    return "\n".join(lines + [f"🔥 {_streak(state)}"] * bool(state.streak))


def _game(action: str, symbol: str, name: str, save: Save | None, ending: object) -> Html:
    """Draw the button of one game, with how it stands."""
    return html(
        """<button type="button" id="today-{action}" class="{kind}" data-action="{action}">
          {icon}<b>{name}</b> <span>{state}</span></button>""",
        action=action,
        kind="done" if ending else "primary",
        icon=icon(symbol),
        name=name,
        state=ending or (tr("Carry on") if save and save.moves else tr("Play now")),
    )


def _day(day: Day, *, is_today: bool) -> Html:
    """Draw a day's button. Its look and its label both say how it went."""
    if day.in_time:
        kind, said = "won", tr("found")
    elif day.was_found:
        kind, said = "late", tr("found, but not for the streak")
    elif day.in_time is None:
        kind, said = "", tr("not played")
    else:
        kind, said = "lost", tr("lost")
    return html(
        """<button type="button" id="day-{date}" class="{kind}" data-action="resume"
          data-value="{link}" aria-current="{now}" aria-label="{name}: {said}">{n}</button>""",
        date=day.link.day,
        kind=kind,
        link=day.link,
        now="date" if is_today else "false",
        name=short_date(day.link.day),
        said=said,
        n=day.link.day.day,
    )


def _streak(state: Today) -> str:
    """Count the days."""
    return plural("Streak: {n} day", "Streak: {n} days", state.streak)


def _time_to_next(minutes_left: int) -> str:
    """Say when the next word and puzzle come."""
    hours, minutes = divmod(minutes_left, 60)
    if hours:
        return tr("Next in {hours}\u00a0h {minutes}\u00a0min", hours=hours, minutes=minutes)
    return tr("Next in {minutes} min", minutes=minutes)
