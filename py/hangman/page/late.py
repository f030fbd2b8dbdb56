"""The boundary of the late download. No other module of the page imports inside a function.

The first guess needs no dialog, so the build puts the dialogs, and all that only they import, in a
later download. An action that nothing has registered yet must be one of theirs, and waits for it.
"""

from collections.abc import Iterator
from types import ModuleType

from hangman.app.app import App
from hangman.app.ports import Screen
from hangman.app.tasks import pause
from hangman.modes.link import Link, Sources
from hangman.page import dom
from hangman.page.actions import HANDLERS
from hangman.page.browser import Element, downloaded, loader
from hangman.views.problems import download_failed


def perform(app: App, name: str, control: Element = None) -> None:
    """Run an action, wherever its code is."""
    if name not in HANDLERS:
        app.tasks.restart("late action", _perform_late(app, name, control))
    elif work := HANDLERS[name](app, control):
        app.tasks.restart(name, work)


async def make_screen(app: App, link: Link, sources: Sources) -> Screen:
    """Load the game in which the computer guesses, and set it up."""
    await downloaded(loader.loadLate())
    from hangman.page import guesser

    return await guesser.open_game(app, link, sources)


async def _perform_late(app: App, name: str, control: Element) -> None:
    """Load dialogs until one registers this action, and run it."""
    with dom.busy():
        await downloaded(loader.loadLate())
        app.voice.withdraw(download_failed())
        for _ in _dialogs():
            if name in HANDLERS:
                break
            await pause()
    if work := HANDLERS[name](app, control):
        app.tasks.restart(name, work)


def _dialogs() -> Iterator[ModuleType]:
    """Import the dialogs a few at a time, lightest first, so that the page never freezes."""
    from hangman.page.dialogs import menu, new_tab, share, topics

    yield from (menu, new_tab, share, topics)
    from hangman.page.dialogs import new_game, records, transcript, word_length

    yield from (new_game, records, transcript, word_length)
    from hangman.page.dialogs import backup, challenge, review

    yield from (backup, challenge, review)
    from hangman.page.teach import door, open_link

    yield from (door, open_link)
    from hangman.page.teach import hand_in, use

    yield from (hand_in, use)
    from hangman.lists import reader

    yield reader
    from hangman.page.dialogs import editor, lists

    yield from (editor, lists)
    from hangman.page.teach import projector

    yield projector
    from hangman.page.teach import copying, results

    yield from (copying, results)
