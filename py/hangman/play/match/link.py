"""The link of a match. The words are not in it: they are moves."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.moves import GUESS, SET_WORD, Moves
from hangman.links.errors import LinkError
from hangman.links.fields import LONGEST_SEED, Fields
from hangman.links.link import Link, Opening, Sources
from hangman.links.modes.shipped_words import ShippedWordsLink
from hangman.lists.entries import Entry, tidy
from hangman.steps import Steps
from hangman.translation import plural, tr
from hangman.variants.setup import Setup, start

LONGEST_NAME = 12
MISSES = 8
"""Saves depend on it, so it never changes."""


@dataclass(frozen=True, kw_only=True)
class MatchLink(ShippedWordsLink):
    """The best of some rounds. The seed only tells one match's save from another's."""

    key = "match"
    other_keys = frozenset({"names", "seed"})
    record = ""
    needs_dictionary = False

    rounds: int
    names: tuple[str, ...]
    seed: str

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Read the rounds and the names."""
        fields.one_of("game", ["plain"])
        return cls(
            rounds=int(fields.one_of(cls.key, ["3", "5"])),
            names=fit_names(*fields.text("names", 2 * LONGEST_NAME + 1).partition("|")[::2]),
            seed=fields.text("seed", LONGEST_SEED) or fresh_seed,
        )

    def settings(self) -> dict[str, object]:
        """Write the rounds, the names and the seed."""
        names = "|".join(self.names).rstrip("|")
        return {self.key: self.rounds, "names": names, "seed": self.seed} | super().settings()

    def bare(self) -> Self:
        """Leave out the names too."""
        return replace(super().bare(), names=())

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the word that was set last. Before the first there is a stand-in, never shown."""
        yield None
        latest = next((move for move in reversed(moves) if move[:-1].startswith(SET_WORD)), "")
        try:
            word, _, clue = bytes.fromhex(latest[1:]).decode().partition("\t")
        except ValueError:
            raise LinkError(tr("A word saved for this match cannot be read.")) from None
        return Opening(
            start(Setup("plain", misses=MISSES, secret=word or "a"), sources.words), clue
        )

    def players(self) -> list[str]:
        """Name the players, by number if they gave no name."""
        return [name or tr("Player {n}", n=n) for n, name in enumerate(self.names, 1)]

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Two players")

    def name_parts(self) -> tuple[str, ...]:
        """Name the players."""
        first, second = self.players()
        return (tr("{first} against {second}", first=first, second=second),)

    def progress(self, moves: Moves, *, is_done: bool) -> str:
        """Count the words."""
        return plural("{n} word set", "{n} words set", moves.count(GUESS))

    def following(self, sources: Sources, fresh_seed: str) -> Link:
        """Have a rematch, in which the other player begins."""
        return replace(self, names=tuple(self.players()[::-1]), seed=fresh_seed)


def fit_names(*typed: str) -> tuple[str, ...]:
    """Make typed names fit for a link and a scoreboard."""
    return tuple(tidy(name).replace("|", "/")[:LONGEST_NAME].strip() for name in typed)


def setting(entry: Entry) -> Moves:
    """Return the moves that set a word, and begin its guessing."""
    return SET_WORD + f"{entry.word}\t{entry.clue}".encode().hex(), GUESS
