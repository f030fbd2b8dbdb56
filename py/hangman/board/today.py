"""Where the player stands with today's word."""

from datetime import date
from typing import NamedTuple

from hangman.links.link import Link
from hangman.links.modes.today import TodayLink
from hangman.steps import Steps
from hangman.storage.saves import Saves
from hangman.storage.streaks import daily_streak


class Today(NamedTuple):
    """Today's word, and the run of days before it."""

    link: Link
    is_done: bool
    streak: int
    minutes_left: int
    """The time until the next word."""


def looking_up(saves: Saves, day: date, list_id: str, minutes_left: int) -> Steps[Today]:
    """Read the saves of today and of the streak."""
    link = TodayLink(day=day, list_id=list_id)
    save = saves.get(link)
    streak = yield from daily_streak(saves, day)
    return Today(link, bool(save and save.result), streak, minutes_left)
