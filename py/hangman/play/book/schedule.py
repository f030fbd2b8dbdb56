"""When a missed word comes back. The FSRS algorithm decides, from every game on the word."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import fsrs

from hangman.links.result import MOST_STARS
from hangman.play.book.cards import Card, Meeting
from hangman.play.book.link import MOST_AT_ONCE
from hangman.steps import Steps

_SOON = (timedelta(minutes=10),)
# With no fuzzing, the same saves give the same dates on every device.
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


class BookWord(NamedTuple):
    """A word in the book. Times are in milliseconds since 1970."""

    language: str
    card: Card
    met: int
    due: int = 0
    """When it comes back, or 0 if it has never been missed."""

    def is_due(self, now: int, midnight: int) -> bool:
        """Tell whether to practise it. A word that has waited for days is due all of its day."""
        is_soon = timedelta(milliseconds=self.due - self.met) <= _SOON[0]
        return 0 < self.due <= (now if is_soon else midnight - 1)


def binding(meetings: Iterable[Meeting]) -> Steps[list[BookWord]]:
    """Return each word once, the latest first."""
    by_word: dict[tuple[str, str], list[Meeting]] = {}
    for meeting in sorted(meetings, key=lambda meeting: meeting.time):
        by_word.setdefault((meeting.language, meeting.card.word.casefold()), []).append(meeting)
    book = []
    for history in by_word.values():
        book.append(_word(history))
        yield None
    return sorted(book, key=lambda word: word.met)[::-1]


def due_words(book: Iterable[BookWord], now: int, midnight: int) -> dict[str, list[BookWord]]:
    """Return each language's next round of practice, with the words that have waited longest."""
    rounds: dict[str, list[BookWord]] = {}
    for word in sorted(book, key=lambda word: word.due):
        if word.is_due(now, midnight):
            rounds.setdefault(word.language, []).append(word)
    return {language: words[:MOST_AT_ONCE] for language, words in rounds.items()}


def _word(history: Sequence[Meeting]) -> BookWord:
    """Sum up the games on one word. It comes back as the game in which it was last missed."""
    cards = [meeting.card for meeting in history]
    card = max(cards, key=lambda c: (c.headword != c.word, bool(c.picture), bool(c.meaning)))
    word = BookWord(history[-1].language, card, history[-1].time)
    if not (missed := [meeting for meeting in history if meeting.is_missed]):
        return word
    memory = fsrs.Card(card_id=0)
    for meeting in history:
        moment = datetime.fromtimestamp(meeting.time // 1000, UTC)
        memory, _ = _SCHEDULER.review_card(memory, _rating(meeting), moment)
    due = int(memory.due.timestamp()) * 1000
    return word._replace(card=card._replace(game=missed[-1].card.game), due=due)


def _rating(meeting: Meeting) -> fsrs.Rating:
    """Say how well the word was known."""
    if meeting.is_missed:
        return fsrs.Rating.Again
    return fsrs.Rating.Good if meeting.result.stars == MOST_STARS else fsrs.Rating.Hard
