"""Runs of days on which a daily game was won."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta

from hangman.links.modes.today import daily_links
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.storage.records import Save
from hangman.storage.saves import Saves

DAY = timedelta(days=1)


def was_won(saves_of_a_day: Iterable[Save | None]) -> bool | None:
    """Tell whether a day's first ended game, in any language, was won in time; None if none."""
    ended = (save for save in saves_of_a_day if save and save.result)
    first = min(ended, key=lambda save: save.counted, default=None)
    return Result.parse(first.result).won and not first.late if first else None


def counting_back(won_on: Callable[[date], bool | None], today: date) -> Steps[int]:
    """Return the streak. Today breaks it only once it is lost, and later days wait their turn."""
    streak, day = 0, today if won_on(today) is not None else today - DAY
    while won_on(day):
        streak, day = streak + 1, day - DAY
        yield None
    return streak


def daily_streak(saves: Saves, today: date) -> Steps[int]:
    """Return the daily word's streak, reading only the saves of its own days."""
    return counting_back(lambda day: was_won(map(saves.get, daily_links(day))), today)
