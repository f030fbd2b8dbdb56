"""A round of practice. The link holds its words, so it outlives the games that they came from."""

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from hangman.engine import seeds
from hangman.engine.languages import ENGLISH, language_named
from hangman.engine.moves import AGAIN, LOST, WON, Moves, since
from hangman.engine.turns import Help
from hangman.engine.wordlist import WordList
from hangman.links.fields import LONGEST_DATA, LONGEST_SEED, Fields, damaged
from hangman.links.link import Link, Opening, Sources
from hangman.lists.entries import LONGEST_CLUE
from hangman.play.book.cards import Card
from hangman.steps import Steps
from hangman.translation import plural, tr
from hangman.variants.setup import Setup, start
from hangman.variants.spelling import without_word

MOST_AT_ONCE = 10
"""The words in one round."""

_MISSES = {"plain": 6, "spell": 8}
_MOST_BYTES = 100_000


@dataclass(frozen=True, kw_only=True)
class PracticeLink(Link):
    """One link, and one save, for the whole round. Its seed only tells rounds apart."""

    key = "practise"
    other_keys = frozenset({"seed"})
    record = ""
    earns_stars = True
    needs_dictionary = False

    cards: tuple[Card, ...]
    packed: str
    seed: str

    @classmethod
    def of(cls, cards: Sequence[Card], language: str, seed: str) -> Self:
        """Shuffle some cards into a link."""
        dealt = tuple(seeds.dealt(cards, seed))
        data = zlib.compress(json.dumps(dealt, ensure_ascii=False).encode())
        packed = b32encode(data).decode().rstrip("=").lower()
        return cls(cards=dealt, packed=packed, seed=seed, lang=language * (language != ENGLISH))

    @classmethod
    def read(cls, fields: Fields, fresh_seed: str) -> Self:
        """Unpack the cards."""
        packed, seed = fields.text(cls.key, LONGEST_DATA), fields.text("seed", LONGEST_SEED)
        try:
            return cls(cards=_unpacked(packed), packed=packed, seed=seed)
        except (ValueError, TypeError, RecursionError, zlib.error):
            raise damaged(tr("The words in it were cut short or changed.")) from None

    def with_language(self, fields: Fields) -> Self:
        """Take the language of the words."""
        return replace(self, lang="" if (code := fields.language()) == ENGLISH else code)

    def settings(self) -> dict[str, object]:
        """Write the cards."""
        return {self.key: self.packed, "seed": self.seed}

    def settled(self, sources: Sources) -> Self:
        """Check now that every word can be played, and not half-way through the round."""
        for card in self.cards:
            self._board(card)
        return self

    def place(self, moves: Moves) -> int:
        """Return the number of the word that the moves have got to, counting from 1."""
        passed = sum(move in (WON, LOST) for move in since(moves, [AGAIN]))
        return min(passed + 1, len(self.cards))

    def opening(self, sources: Sources, moves: Moves) -> Steps[Opening]:
        """Play the word that the player has got to."""
        yield None
        return self._board(self.cards[self.place(moves) - 1])

    def record_name(self) -> str:
        """Name the kind of game."""
        return tr("Practice")

    def progress(self, moves: Moves, *, is_done: bool) -> str:
        """Count the words."""
        return plural("{n} word played", "{n} words played", self.place(moves) - 1 + is_done)

    def _board(self, card: Card) -> Opening:
        """Ask for a word by its picture and its meaning."""
        words = WordList((each.word for each in self.cards), language=language_named(self.lang))
        game = start(Setup(card.game, misses=_MISSES[card.game], secret=card.word), words)
        return Opening(
            replace(game, helps=(Help.LETTER,)),
            card.meaning,
            shows_clue=without_word(card.meaning, card.word, words.language) == card.meaning,
            emoji=card.picture,
            shows_emoji=True,
            with_article=card.headword,
        )


def _unpacked(packed: str) -> tuple[Card, ...]:
    """Read cards that another program may have written."""
    inflater = zlib.decompressobj()
    data = b32decode(packed + "=" * (-len(packed) % 8), casefold=True)
    cards = tuple(Card(*row) for row in json.loads(inflater.decompress(data, _MOST_BYTES)))
    is_sound = inflater.eof and 0 < len(cards) <= MOST_AT_ONCE
    is_text = all(
        type(part) is str and len(part) <= LONGEST_CLUE for card in cards for part in card
    )
    if not (is_sound and is_text and all(card.game in _MISSES for card in cards)):
        raise ValueError("not cards")
    return cards
