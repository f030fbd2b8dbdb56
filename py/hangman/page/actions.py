"""The names by which controls in the HTML ask Python to do something."""

from collections.abc import Callable, Coroutine
from itertools import takewhile
from typing import Any, TypeVar

from hangman.page import tasks
from hangman.page.app import DOWNLOAD_FAILED, App
from hangman.page.browser import BrowserError, Element, loader
from hangman.views.messages import Message

Handler = Callable[[App, Element], Coroutine[Any, Any, None] | None]
H = TypeVar("H", bound=Handler)

_handlers: dict[str, Handler] = {}


def action(name: str) -> Callable[[H], H]:
    """Register the handler of `data-action="name"`, or of data-submit, -change or -input.

    It is called with the app and the control. If it is async, a second call cancels the first.
    """

    def register(handler: H) -> H:
        """Remember the handler."""
        _handlers[name] = handler
        return handler

    return register


def perform(app: App, name: str, control: Element = None) -> None:
    """Run an action, first fetching the dialogs' code if it is one of theirs."""
    if name not in _handlers:
        tasks.restart("late action", _perform_late(app, name, control))
    elif work := _handlers[name](app, control):
        tasks.restart(name, work)


async def _perform_late(app: App, name: str, control: Element) -> None:
    """Load dialogs until one registers this action, and run it."""
    try:
        await loader.loadLate()
    except BrowserError:
        app.voice.say(Message(DOWNLOAD_FAILED))
        return
    from hangman.page import dialogs

    await tasks.drive(None for _ in takewhile(lambda _: name not in _handlers, dialogs.importing()))
    if work := _handlers[name](app, control):
        tasks.restart(name, work)
