"""The word book as a file that both Anki and the list reader open."""

from collections.abc import Iterable

from hangman.lists.entries import LONGEST_CLUE, Entry
from hangman.lists.writer import write_declared
from hangman.play.book.cards import Card


def exported(cards: Iterable[Card]) -> str:
    """Return a line for each word. Its article goes in the clue, so that the word is playable."""
    return write_declared(Entry(card.word, _clue(card)) for card in cards)


def _clue(card: Card) -> str:
    """Return the back of a card: "🐈 cat (el …)"."""
    article = card.headword.removesuffix(card.word)
    parts = (card.picture, card.meaning, article and f"({article}…)")
    return " ".join(filter(None, parts))[:LONGEST_CLUE]
