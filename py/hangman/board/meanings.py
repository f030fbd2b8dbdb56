"""What a word means."""

from contextlib import suppress

from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import BY_LANGUAGE
from hangman.meanings import MEANINGS_FILE, meaning
from hangman.shell.app import App
from hangman.shell.ports import DownloadError
from hangman.translation import spoken_in


async def meaning_of(app: App, word: str, language_code: str) -> str:
    """Return a word's translation, else its topic clue, else its meaning.

    It is "" if there is none, or no connection.
    """
    if not (dictionary := BY_LANGUAGE.get(language_code)):
        return ""
    with suppress(DownloadError):
        if language_code != spoken_in() and (found := await _translation(app, word, language_code)):
            return found
        for entry in await app.supplies.topics(dictionary):
            if entry.word in (word, word.lower()):
                return entry.clue
        if language_code == ENGLISH:
            return meaning(word, await app.device.text(MEANINGS_FILE))
    return ""


async def _translation(app: App, word: str, language_code: str) -> str:
    """Return what the Starter pack calls a word in the page's language, or ""."""
    # The pack's code is in the late download, and the board is in the first.
    await app.device.load("hangman.variants.starter")
    from hangman.variants.starter import STARTER_FILE, read_starter

    entries = read_starter(await app.device.text(STARTER_FILE))
    matches = (each for each in entries if each.words[language_code] in (word, word.lower()))
    return "; ".join(
        each.with_article(spoken_in()) for each in matches if spoken_in() in each.words
    )
