"""The names by which controls in the HTML ask Python to do something."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

Handler = Callable[[Any, Any], Coroutine[Any, Any, None] | None]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[str, Handler] = {}


def action(name: str) -> Callable[[H], H]:
    """Register the handler that a control names in data-action, -submit, -change or -input.

    It is called with the app and the control. If it is async, a second call cancels the first.
    """

    def register(handler: H) -> H:
        """Remember the handler."""
        HANDLERS[name] = handler
        return handler

    return register
