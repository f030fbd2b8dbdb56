"""The daily word, from the topics."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from hangman.engine.moves import Moves
from hangman.engine.shipped import DICTIONARIES
from hangman.links.link import Link, Opening, Sources
from hangman.links.modes.daily import DailyLink
from hangman.links.modes.dated import DatedLink, place_on
from hangman.links.modes.shipped_words import ShippedWordsLink
from hangman.links.modes.topic import topic_opening
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.topics import USUAL_LEVEL


@dataclass(frozen=True, kw_only=True)
class TodayLink(ShippedWordsLink, DatedLink):
    """A topic game on a date's word. It shares its streak with `DailyLink`."""

    key = "today"
    record = DailyLink.record
    game = "plain"
    plays_topics = earns_stars = True

    def settings(self) -> dict[str, object]:
        """Write the date and the language."""
        return DatedLink.settings(self) | super().settings()

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the date's word."""
        yield None
        entry = sources.topics[place_on(self.day, len(sources.topics))]
        return topic_opening(entry, sources.topics, USUAL_LEVEL, sources)

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Today’s word")


def daily_links(day: date) -> Iterator[Link]:
    """Yield every link whose win keeps the streak alive on a date."""
    for mode in (TodayLink, DailyLink):
        yield from (mode(day=day, list_id=list_id) for list_id in DICTIONARIES)
