"""When a missed word comes back: at once until it is got right, and then after ever more days."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.play.book.cards import Card, Meeting
from hangman.steps import Steps

_DAY = 86_400_000


class BookWord(NamedTuple):
    """A word in the book."""

    language: str
    card: Card
    met: int
    """The time of its latest game, in milliseconds since 1970."""
    wait: int | None = None
    """The days until it is due: 0 if it is now, and None if it has never been missed."""

    @property
    def is_due(self) -> bool:
        """Tell whether to practise it now."""
        return self.wait == 0


def binding(meetings: Iterable[Meeting], midnight: int) -> Steps[list[BookWord]]:
    """Return each word once, the latest first, as of the day that ends at `midnight`."""
    by_word: dict[tuple[str, str], list[Meeting]] = {}
    for meeting in sorted(meetings, key=lambda meeting: meeting.time):
        by_word.setdefault((meeting.language, meeting.card.word.casefold()), []).append(meeting)
    book = []
    for history in by_word.values():
        book.append(_word(history, midnight))
        yield None
    return sorted(book, key=lambda word: word.met)[::-1]


def due_words(book: Iterable[BookWord]) -> dict[str, list[BookWord]]:
    """Return the words that are due in each language."""
    due: dict[str, list[BookWord]] = {}
    for word in book:
        if word.is_due:
            due.setdefault(word.language, []).append(word)
    return due


def _word(history: Sequence[Meeting], midnight: int) -> BookWord:
    """Sum up the games on one word. Once it has been misspelt, only spelling it puts that right."""
    cards = [meeting.card for meeting in history]
    card = max(cards, key=lambda c: (c.headword != c.word, bool(c.picture), bool(c.meaning)))
    missed_in = {meeting.card.game for meeting in history if meeting.is_missed}
    game = "spell" if "spell" in (missed_in or {each.game for each in cards}) else "plain"
    word = BookWord(history[-1].language, card._replace(game=game), history[-1].time)
    if not missed_in:
        return word
    telling = [each for each in history if each.is_missed or each.card.game in (game, "spell")]
    if telling[-1].is_missed:
        return word._replace(wait=0)
    from hangman.play.book.memory import fading  # Most players never need its library.

    return word._replace(wait=max(0, (fading(telling) - midnight) // _DAY + 1))
