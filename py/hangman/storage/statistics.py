"""Statistics, derived from the saves each time that they are shown."""

from collections.abc import Generator, Iterable
from datetime import date
from typing import NamedTuple

from hangman.links.link import Kind
from hangman.links.result import Result
from hangman.storage.records import Save

RECENT_GAMES = 20


class Statistics(NamedTuple):
    """The record of one game, such as "smarty" or "daily"."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    recent: tuple[Result, ...] = ()


def tallying(saves: Iterable[Save], today: date) -> Generator[None, None, dict[str, Statistics]]:
    """Work out the statistics of each game that has been played."""
    histories: dict[str, list[tuple[int, Result]]] = {}
    for save in saves:
        if save.counted:
            link = save.parsed_link()
            name = link.setup.game if link.kind is Kind.SEEDED else link.kind
            # A daily game belongs to its own date, whenever it was finished.
            when = link.day.toordinal() if link.day else save.counted
            histories.setdefault(name, []).append((when, Result.parse(save.result)))
        yield
    return {
        name: _tally(sorted(history), today if name in (Kind.DAILY, Kind.PUZZLE) else None)
        for name, history in histories.items()
    }


def _tally(history: list[tuple[int, Result]], today: date | None) -> Statistics:
    """Sum up results in order. With `today` they are dated, and a missed day ends a streak."""
    streak = best_streak = previous = 0
    for when, result in history:
        if today and when != previous + 1:
            streak = 0
        streak = streak + 1 if result.won else 0
        best_streak, previous = max(best_streak, streak), when
    if today and previous < today.toordinal() - 1:
        streak = 0
    results = [result for _, result in history]
    return Statistics(
        played=len(results),
        won=sum(result.won for result in results),
        streak=streak,
        best_streak=best_streak,
        best_score=max(result.score for result in results),
        recent=tuple(results[-RECENT_GAMES:]),
    )
