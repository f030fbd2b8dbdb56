"""Where the player stands today, and on the days before, by the saves."""

from datetime import date
from typing import NamedTuple

from hangman.links.modes.today import TodayLink, daily_links
from hangman.links.result import Result
from hangman.play.puzzle.link import PuzzleLink
from hangman.steps import Steps
from hangman.storage.records import Save
from hangman.storage.saves import Saves
from hangman.storage.streaks import DAY, daily_streak, was_won

WEEKS = 4


class Day(NamedTuple):
    """A day of the calendar."""

    link: TodayLink
    in_time: bool | None
    """Whether it added to the streak, or None if no word of it has ended."""
    was_found: bool
    """Whether its word was found at all, even late or in a second language."""


class Today(NamedTuple):
    """All that the Today screen shows. The days run from a Monday up to today."""

    days: list[Day]
    word: Save | None
    puzzle: Save | None
    streak: int
    minutes_left: int

    @property
    def date(self) -> date:
        """Return today's date."""
        return self.days[-1].link.day


def result_of(save: Save | None) -> Result | None:
    """Return how a game first ended, if it has."""
    return Result.parse(save.result) if save and save.result else None


def looking_up(saves: Saves, today: date, list_id: str, minutes_left: int) -> Steps[Today]:
    """Read the saves of the last weeks, and of the streak."""
    days = []
    for back in reversed(range(7 * (WEEKS - 1) + today.isoweekday())):
        link = TodayLink(day=today - back * DAY, list_id=list_id)
        played = [*map(saves.get, daily_links(link.day))]
        results = filter(None, map(result_of, played))
        days.append(Day(link, was_won(played), any(result.won for result in results)))
        yield None
    word, puzzle = saves.get(days[-1].link), saves.get(PuzzleLink(day=today, list_id=list_id))
    return Today(days, word, puzzle, (yield from daily_streak(saves, today)), minutes_left)
