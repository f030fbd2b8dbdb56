"""A round of words from one topic, or from them all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from hangman.engine import seeds
from hangman.engine.moves import Moves
from hangman.engine.wordlist import WordList
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Link, Opening, Sources
from hangman.links.modes.shipped_words import ShippedWordsLink, level_in
from hangman.steps import Steps
from hangman.translation import number, tr
from hangman.variants.setup import SetupError
from hangman.variants.topics import (
    ANY,
    LEVELS,
    TOPICS,
    USUAL_LEVEL,
    TopicEntry,
    level_name,
    topic_game,
    topic_name,
)

ROUND = 5
"""The words in a round. The next round goes on through the same shuffle."""


@dataclass(frozen=True, kw_only=True)
class TopicLink(ShippedWordsLink):
    """The seed shuffles the topic, and `word` counts through it. Each word is a game of its own."""

    key = record = "topic"
    other_keys = frozenset({"level", "seed", "word"})
    allows_testing = True
    plays_topics = True

    topic: str = ANY
    level: str = USUAL_LEVEL
    seed: str
    word: int = 1

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the topic, the level and the place in the round."""
        fields.one_of("game", ["plain"])
        word = fields.number("word")
        if word is not None and word < 1:
            raise SetupError(tr("The words of a round are counted from 1, not {n}.", n=word))
        return cls(
            topic=fields.one_of(cls.key, [ANY, *TOPICS]),
            level=level_in(fields),
            seed=fields.text("seed", LONGEST_SEED) or fresh_seed,
            word=word or 1,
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
    def place(self) -> int:
        """Return the word's place in its round, counting from 1."""
        return (self.word - 1) % ROUND + 1

    def round(self) -> list[Self]:
        """Return the links of this word's round."""
        first = self.word - self.place + 1
        return [replace(self, word=word, rival=None) for word in range(first, first + ROUND)]

    def rest_of_round(self) -> Link | None:
        """Return the round's next word."""
        return self.round()[self.place] if self.place < ROUND else None

    @property
    def secret_id(self) -> str:
        """Leave out the level, which does not change the word."""
        return replace(self, testing=False, level=USUAL_LEVEL).game_id

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Topics")

    def name_parts(self) -> tuple[str, ...]:
        """Name the place in the round, the topic and the level."""
        place = tr("Word {n}", n=number(self.word)) if self.word > 1 else ""
        return place, topic_name(self.topic), level_name(self.level)

    def following(self, sources: Sources, fresh_seed: str) -> Link:
        """Go on to the round's next word."""
        return replace(self, word=self.word + 1, rival=None)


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
