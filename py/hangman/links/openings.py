"""Which recording shows a link's board while Python loads. No key written here changes a game."""

from datetime import date, timedelta

from hangman.links.link import Link, Opening, Sources
from hangman.links.modes.dated import place_on
from hangman.links.modes.today import TodayLink
from hangman.links.modes.topic import TopicLink
from hangman.steps import finish

FIRST_DAY = date(1970, 1, 1)
"""Recordings are numbered by the first day on which each was today's word, counting from this."""


def recorded(number: int, sources: Sources) -> Opening:
    """Return the board of a recording's word."""
    return finish(TodayLink(day=FIRST_DAY + timedelta(number)).opening(sources, ()))


def recording_of(link: Link, sources: Sources) -> int | None:
    """Return the number of the recording of a link's word, if its mode has recordings."""
    if type(link) not in (TopicLink, TodayLink) or link.testing or link.topics_file:
        return None
    board, size = finish(link.opening(sources, ())), len(sources.topics)
    entries = [(entry.topic, entry.word) for entry in sources.topics]
    first, second = (place_on(FIRST_DAY + timedelta(days), size) for days in (0, 1))
    ahead = entries.index((board.topic, board.game.secret)) - first
    return ahead * pow(second - first, -1, size) % size


def is_recording_of(number: int, link: Link, sources: Sources) -> bool:
    """Tell whether a recording has a link's word. A link that was edited may name another."""
    ours = recording_of(link, sources)
    return ours is not None and len({recorded(n, sources).game.secret for n in (ours, number)}) == 1


def with_opening(link: Link, sources: Sources) -> str:
    """Write a link, and after it the keys by which the page finds its recording."""
    if (number := recording_of(link, sources)) is None:
        return str(link)
    return f"{link}&opening={number}" + (f"&beat={link.rival.stars}" if link.rival else "")
