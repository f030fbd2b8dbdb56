"""The dialogs. None is needed for the first guess, so the browser fetches them after it."""

from collections.abc import Iterator
from types import ModuleType


def importing() -> Iterator[ModuleType]:
    """Import the dialogs one by one, lightest first. Each registers its actions as it loads."""
    from hangman.page.dialogs import menu

    yield menu
    from hangman.page.dialogs import share

    yield share
    from hangman.page.dialogs import records

    yield records
    from hangman.page.dialogs import new_game

    yield new_game
    from hangman.page.dialogs import review

    yield review
    from hangman.page.dialogs import backup, challenge

    yield from (backup, challenge)
    from hangman.lists import reader

    yield reader
    from hangman.page.dialogs import editor, lists

    yield from (editor, lists)
