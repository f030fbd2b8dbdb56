"""What the games that belong to a date have in common."""

from dataclasses import dataclass
from datetime import date
from itertools import count
from math import gcd
from typing import ClassVar, Self

from hangman.links.fields import Fields
from hangman.links.link import Link
from hangman.translation import short_date, tr


@dataclass(frozen=True, kw_only=True)
class DatedLink(Link):
    """A game that is the same for everyone on one date."""

    game: ClassVar[str]

    day: date

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the date. The game cannot be chosen."""
        day = fields.day(cls.key)
        fields.one_of("game", [cls.game])
        return cls(day=day)

    def settings(self) -> dict[str, object]:
        """Write the date."""
        return {self.key: self.day.isoformat()}

    @property
    def streak_day(self) -> date:
        """Belong to the link's date, whenever the game is finished."""
        return self.day

    def name_parts(self) -> tuple[str, ...]:
        """Name it by its date, since it will not always be today's."""
        return (tr("The word of {day}", day=short_date(self.day)),)


def place_on(day: date, size: int) -> int:
    """Return a date's place in a list.

    Each day is a fixed stride on. The stride shares no factor with the list's size, so no place
    comes again until all have come.
    """
    stride = next(n for n in count(size * 382 // 1000) if gcd(n, size) == 1)
    return day.toordinal() * stride % size
