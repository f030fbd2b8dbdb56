"""What a word means."""

from contextlib import suppress

from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import BY_LANGUAGE
from hangman.meanings import MEANINGS_FILE, meaning
from hangman.shell.app import App
from hangman.shell.ports import DownloadError


async def meaning_of(app: App, word: str, language_code: str) -> str:
    """Return a word's topic clue, else its meaning. It is "" if there is none, or no connection."""
    with suppress(DownloadError):
        if dictionary := BY_LANGUAGE.get(language_code):
            for entry in await app.supplies.topics(dictionary):
                if entry.word in (word, word.lower()):
                    return entry.clue
        if language_code == ENGLISH:
            return meaning(word, await app.device.text(MEANINGS_FILE))
    return ""
