"""A pupil's way through a class list: each word once, then rounds of the missed ones."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine import seeds
from hangman.engine.game import Game, Status
from hangman.engine.moves import LOST, PRACTISE, WON
from hangman.lists.entries import Entry
from hangman.teach.homework.mark import is_right

Outcomes = list[tuple[str, bool]]
"""Each word of a round, and whether it was right."""


class Lesson(NamedTuple):
    """Where a pupil is. `earlier` holds this round's finished words, and if each was right."""

    entry: Entry
    earlier: tuple[tuple[Entry, bool], ...]
    total: int
    first: tuple[tuple[Entry, bool], ...] = ()
    """How the first round went, once practice has begun."""

    @property
    def is_practice(self) -> bool:
        """Tell whether this is a round of missed words."""
        return bool(self.first)

    @property
    def is_last_word(self) -> bool:
        """Tell whether the round ends with this word."""
        return len(self.earlier) + 1 == self.total

    def results(self, game: Game) -> Outcomes:
        """Return the round's words, if it is finished with this game on its word."""
        if game.status is Status.PLAYING or not self.is_last_word:
            return []
        last = (self.entry, is_right(game))
        return [(entry.word, won) for entry, won in (*self.earlier, last)]

    def first_round(self, game: Game) -> Outcomes:
        """Return the same for the first round, whatever practice has followed it."""
        return [(entry.word, won) for entry, won in self.first] or self.results(game)


def follow(entries: Sequence[Entry], moves: Sequence[str], shuffle_seed: str | None) -> Lesson:
    """Work out a pupil's place from the marks in their moves, without replaying any word."""
    queue = iter(entries) if shuffle_seed is None else seeds.dealt(entries, shuffle_seed)
    total = len(entries)
    first: list[tuple[Entry, bool]] = []
    earlier: list[tuple[Entry, bool]] = []
    for move in moves:
        if move in (WON, LOST) and len(earlier) < total:
            earlier.append((next(queue), move == WON))
        elif move == PRACTISE and (missed := [entry for entry, won in earlier if not won]):
            queue, total, first, earlier = iter(missed), len(missed), first or earlier, []
    entry = next(queue) if len(earlier) < total else earlier.pop()[0]
    return Lesson(entry, tuple(earlier), total, tuple(first))
