"""Imports the page's code in slices, since the recorded opening is answering keys meanwhile."""

from importlib import import_module

from hangman.shell.tasks import drive
from hangman.steps import Steps

SLICE_SECONDS = 0.2
"""Longer than usual: the page paints at each pause, and short slices doubled the imports' time."""


async def start() -> None:
    """Import the first download, and start the page."""
    await drive(_importing(), seconds=SLICE_SECONDS)
    await import_module("hangman.main").start()


def _importing() -> Steps[None]:
    """Import each module after those that it needs. The build writes down their order."""
    for name in import_module("hangman.first_index").ORDER:
        import_module(name)
        yield None
