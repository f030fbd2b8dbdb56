"""What the page shows, as screens describe it and as site/js/canvas.js takes it."""

from hangman.shell.ports import Drawing
from hangman.shell.templates import join

Written = dict[str, str | None]
"""A drawing as text. None is an attribute or a class that is absent."""


def written(drawing: Drawing) -> Written:
    """Return a drawing as text."""
    return {place: _text(place.partition("@")[2], value) for place, value in drawing.items()}


def _text(name: str, value: object) -> str | None:
    """Return the text of some content, a class, a custom property or an attribute."""
    if not name:
        return join([value])
    if name.startswith(".") or isinstance(value, bool):
        return "" if value else None
    return None if value is None else str(value)
