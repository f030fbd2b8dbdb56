"""What the saves say of each topic: the best round, and the stars and words collected."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hangman.links.modes.topic import ROUND, TopicLink
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.storage.saves import Saves
from hangman.variants.topics import ANY, TopicEntry


class Progress(NamedTuple):
    """A word counts once, with its most stars."""

    stars: int
    found: int
    size: int


def best_round(saves: Saves, link: TopicLink) -> Steps[int | None]:
    """Return the most stars of a whole round in a link's topic and language, at any level."""
    rounds: dict[str, list[int]] = {}
    for save in (yield from saves.mentioning(f"&topic={link.topic}&")):
        played = save.parsed_link()
        if save.counted and isinstance(played, TopicLink) and played.list_id == link.list_id:
            rounds.setdefault(played.round()[0].game_id, []).append(Result.parse(save.result).stars)
        yield None
    return max((sum(stars) for stars in rounds.values() if len(stars) == ROUND), default=None)


def collecting(
    saves: Saves, list_id: str, entries: Iterable[TopicEntry]
) -> Steps[dict[str, Progress]]:
    """Return each topic's progress in one language. Today's word adds to it too."""
    best = Counter[str]()
    for save in (yield from saves.mentioning(f"&list={list_id}")):
        if save.counted and save.parsed_link().plays_topics:
            best[save.pattern] = max(best[save.pattern], Result.parse(save.result).stars)
        yield None
    topics: dict[str, list[int]] = {}
    for entry in entries:
        for topic in (ANY, entry.topic):
            topics.setdefault(topic, []).append(best[entry.word])
    return {
        topic: Progress(sum(stars), sum(map(bool, stars)), len(stars))
        for topic, stars in topics.items()
    }
