"""The word book as a file that both Anki and the list reader open."""

from collections.abc import Iterable

from hangman.lists.entries import LONGEST_CLUE
from hangman.lists.writer import write_declared
from hangman.play.book.cards import Card

# Anki takes the first two columns, and the list reader the next two, by their names. Unless a
# column is named for tags, Anki makes tags of the third.
_COLUMNS = ("Front", "Back", "Word", "Clue", "Tags")


def exported(cards: Iterable[Card]) -> str:
    """Return a line for each word."""
    return write_declared(map(_row, cards), [f"#tags column:{len(_COLUMNS)}"], _COLUMNS)


def _row(card: Card) -> tuple[str, ...]:
    """Ask by the picture and the meaning. Anki drops a card that has nothing on its front."""
    clue = f"{card.picture} {card.meaning}".strip()[:LONGEST_CLUE]
    return clue or card.word, card.headword, card.word, clue, "hangman"
