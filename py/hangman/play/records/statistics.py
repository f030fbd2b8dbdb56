"""Statistics, derived from the saves each time that they are shown."""

from collections.abc import Iterable
from datetime import date
from itertools import accumulate, groupby
from typing import NamedTuple

from hangman.links.link import Link
from hangman.links.result import Result
from hangman.steps import Steps, finish
from hangman.storage.records import Save
from hangman.storage.streaks import DAY, counting_back, was_won

RECENT_GAMES = 20


class Statistics(NamedTuple):
    """The record of one game, such as "smarty" or "daily"."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    recent: tuple[Result, ...] = ()
    sample: Link | None = None
    """One of its games, to ask for the record's name."""
    stars: int | None = None
    """All that it has earned, if its games show stars in place of a score."""


def tallying(saves: Iterable[Save], today: date) -> Steps[dict[str, Statistics]]:
    """Work out the statistics of each game that has been played."""
    histories: dict[str, list[tuple[Link, Save]]] = {}
    for save in saves:
        link = save.parsed_link()
        # The first release left a daily game uncounted if it was finished days ahead.
        if save.counted or (save.result and link.streak_day):
            histories.setdefault(link.record, []).append((link, save))
        yield None
    return {name: _tally(history, today) for name, history in histories.items()}


def _tally(history: list[tuple[Link, Save]], today: date) -> Statistics:
    """Sum up the games of one record."""
    history.sort(key=lambda game: (game[0].streak_day or today, game[1].counted))
    results = [Result.parse(save.result) for _, save in history]
    sample = history[0][0]
    runs = _runs_of_days(history, today) if sample.streak_day else _runs_of_wins(results)
    return Statistics(
        played=len(results),
        won=sum(result.won for result in results),
        streak=runs[-1],
        best_streak=max(runs),
        best_score=max(result.score for result in results),
        recent=tuple(results[-RECENT_GAMES:]),
        sample=sample,
        stars=sum(each.stars for each in results) if history[-1][0].earns_stars else None,
    )


def _runs_of_wins(results: list[Result]) -> list[int]:
    """Return the streak at the start and after each game."""
    return list(accumulate(results, lambda run, result: (run + 1) * result.won, initial=0))


def _runs_of_days(history: list[tuple[Link, Save]], today: date) -> list[int]:
    """Return the length of each run of days so far, ending with the streak as it stands."""
    by_day = groupby(history, key=lambda game: game[0].streak_day or today)
    won = {day: was_won(save for _, save in games) for day, games in by_day if day <= today}
    ends = [day for day in won if won[day] and not won.get(day + DAY)]
    return [finish(counting_back(won.get, day)) for day in (*ends, today)]
