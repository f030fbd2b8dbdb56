"""A round of words from one topic, or from them all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from hangman.engine import seeds
from hangman.engine.moves import Moves
from hangman.engine.wordlist import WordList
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Opening, Sources
from hangman.links.modes.rounds import RoundLink, word_in
from hangman.links.modes.shipped_words import ShippedWordsLink, level_in
from hangman.steps import Steps
from hangman.translation import tr
from hangman.variants.topics import (
    ANY,
    LEVELS,
    TOPICS,
    TRICKY,
    USUAL_LEVEL,
    TopicEntry,
    level_name,
    topic_game,
    topic_name,
)


@dataclass(frozen=True, kw_only=True)
class TopicLink(ShippedWordsLink, RoundLink):
    """Rounds of a topic's words, at a level."""

    key = record = "topic"
    other_keys = frozenset({"level", "seed", "word"})
    allows_testing = True
    plays_topics = True

    topic: str = ANY
    level: str = USUAL_LEVEL

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the topic, the level and the place in the round."""
        fields.one_of("game", ["plain"])
        return cls(
            topic=fields.one_of(cls.key, [ANY, *TOPICS, TRICKY]),
            level=level_in(fields),
            seed=fields.text("seed", LONGEST_SEED) or fresh_seed,
            word=word_in(fields),
        )

    def settings(self) -> dict[str, object]:
        """Write the topic, the level and the place in the round."""
        return {
            self.key: self.topic,
            "level": self.level,
            "seed": self.seed,
            "word": self.word if self.word > 1 else None,
            "mode": "test" if self.testing else None,
        } | super().settings()

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the round's word. Once the topic is used up, it is shuffled anew."""
        yield None
        pool = [entry for entry in sources.topics if self.topic in (ANY, entry.topic)]
        lap, place = divmod(self.word - 1, len(pool))
        entry = next(islice(seeds.dealt(pool, f"{self.seed}|{lap}"), place, None))
        return topic_opening(entry, pool, self.level, sources)

    @property
    def topics_file(self) -> str:
        """Read the tricky words only to play them."""
        return self.dictionary.tricky_file if self.dictionary and self.topic == TRICKY else ""

    @property
    def series(self) -> str:
        """Name the topic."""
        return f"&topic={self.topic}&"

    @property
    def secret_id(self) -> str:
        """Leave out the level, which does not change the word."""
        return replace(self, testing=False, level=USUAL_LEVEL).game_id

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Topics")

    def name_parts(self) -> tuple[str, ...]:
        """Name the place in the round, the topic and the level."""
        return self.place_name(), topic_name(self.topic), level_name(self.level)


def topic_opening(
    entry: TopicEntry, pool: Sequence[TopicEntry], level: str, sources: Sources
) -> Opening:
    """Make an entry's board. Another of the pool stands in for a withdrawn word."""
    by_word = {each.word: each for each in pool}
    if entry.word in sources.words.withdrawn:
        entry = by_word[seeds.draw(list(by_word), sources.words.withdrawn, entry.word)]
    neighbours = [each.word for each in sources.topics if each.topic == entry.topic]
    words = WordList(neighbours, (), sources.words.withdrawn, sources.words.language)
    game, shows_clue = topic_game(entry, level, words), LEVELS[level].shows_clue
    return Opening(game, entry.clue, shows_clue, entry.topic, entry.picture)
