"""The late download: all of the features that `hangman.main` does not import.

The build adds an index to it, of each action's module and each module's imports. What only a
teacher needs is a download of its own.
"""

import sys
from importlib import import_module
from typing import Any

from hangman.shell.page import dom
from hangman.shell.page.browser import downloaded, loader
from hangman.shell.tasks import drive
from hangman.steps import Steps


async def load(name: str) -> None:
    """Import a module, or the one that has an action. Raises `DownloadError`."""
    if name not in sys.modules:
        with dom.busy():
            await downloaded(loader.loadLate())
            module = _index().ACTIONS.get(name, name)
            if module in _index().TEACHERS:
                await downloaded(loader.loadCode("teach"))
            await drive(_importing(module))


def _importing(name: str) -> Steps[None]:
    """Import a module after those that it needs, one at a time, so that the page never freezes."""
    if name not in sys.modules:
        for needed in _index().IMPORTS.get(name, ()):
            yield from _importing(needed)
        import_module(name)
        yield None


def _index() -> Any:
    """Return the index."""
    return import_module("hangman.late_index")
