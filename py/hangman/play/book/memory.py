"""How long a word will be remembered, by the FSRS algorithm."""

from collections.abc import Iterable
from datetime import UTC, datetime

import fsrs

from hangman.links.result import MOST_STARS
from hangman.play.book.cards import Meeting

# With no steps, every wait is in whole days. With no fuzzing, it is the same on every device.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def fading(history: Iterable[Meeting]) -> int:
    """Return when a word needs practice again: at least a day after the last of its games."""
    memory = fsrs.Card(card_id=0)
    for meeting in history:
        moment = datetime.fromtimestamp(meeting.time // 1000, UTC)
        memory, _ = _SCHEDULER.review_card(memory, _rating(meeting), moment)
    return int(memory.due.timestamp()) * 1000


def _rating(meeting: Meeting) -> fsrs.Rating:
    """Say how well the word was known."""
    if meeting.is_missed:
        return fsrs.Rating.Again
    return fsrs.Rating.Good if meeting.result.stars == MOST_STARS else fsrs.Rating.Hard
