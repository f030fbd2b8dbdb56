"""What tells a player which word to spell, when the device has no voice to say it."""

import re
from collections.abc import Iterable

from hangman.engine.language import Language
from hangman.lists.entries import Entry, gives_away


def without_word(text: str, word: str, language: Language) -> str:
    """Return a clue or a title with dots for the word, or "" if it says nothing else."""
    if not gives_away(word, text, language):
        return text
    cells = language.cells(text)
    for found in reversed([*re.finditer(re.escape(language.fold(word)), language.fold(text))]):
        cells[found.start() : found.end()] = "…"
    rest = "".join(cells)
    return rest if rest.strip("… .,;:!?()") else ""


def needing_voice(entries: Iterable[Entry], language: Language) -> list[str]:
    """Return the words that have no picture, translation or clue, and so have to be heard."""
    return [word for word, clue in entries if not without_word(clue, word, language)]
