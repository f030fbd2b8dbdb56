"""What the saves say of each topic: the best round, and the stars and words collected."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hangman.engine.language import Language
from hangman.links.modes.rounds import ROUND, RoundLink
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.storage.records import Save
from hangman.storage.saves import Saves
from hangman.variants.topics import ANY, TRICKY


class Progress(NamedTuple):
    """A word counts once, with its most stars."""

    stars: int
    found: int
    size: int


def best_round(saves: Saves, link: RoundLink) -> Steps[int | None]:
    """Return the most stars of a whole round in a link's topic and language, at any level."""
    rounds: dict[str, list[int]] = {}
    for save in (yield from saves.mentioning(link.series)):
        played = save.parsed_link()
        if save.counted and isinstance(played, RoundLink) and played.dictionary is link.dictionary:
            rounds.setdefault(played.round()[0].game_id, []).append(Result.parse(save.result).stars)
        yield None
    return max((sum(stars) for stars in rounds.values() if len(stars) == ROUND), default=None)


def collecting(
    saves: Iterable[Save], words: Iterable[tuple[str, str]], language: Language
) -> Steps[dict[str, Progress]]:
    """Return the progress that some saves make in each topic, given the topic of each word."""
    best = Counter[str]()
    for save in saves:
        if save.counted:
            key = language.fold(save.pattern)
            best[key] = max(best[key], Result.parse(save.result).stars)
    topics: dict[str, list[int]] = {}
    for topic, word in words:
        for each in (ANY, topic) if topic != TRICKY else (topic,):
            topics.setdefault(each, []).append(best[language.fold(word)])
        yield None
    return {
        topic: Progress(sum(stars), sum(map(bool, stars)), len(stars))
        for topic, stars in topics.items()
    }


def topic_saves(saves: Saves, list_id: str) -> Steps[list[Save]]:
    """Return the games on one language's topics. Today's word is one too."""
    found = []
    for save in (yield from saves.mentioning(f"&list={list_id}")):
        found += [save] * save.parsed_link().plays_topics
        yield None
    return found
