"""HTML from templates, in which every value is text unless it is already `Html`."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is safe to put in the page."""

    __slots__ = ()


NOTHING = Html()
FEEDBACK = Html('<p class="feedback" tabindex="-1"></p>')
"""The line on which a dialog answers."""

Button = tuple[str, str] | tuple[str, str, str]
"""An action and a label, and perhaps a value for the action."""


def html(template: str, /, **values: object) -> Html:
    """Fill a literal template's {fields}. A list of values is joined.

    >>> html("<b>{word}</b>", word="a<b")
    '<b>a&lt;b</b>'
    """
    return Html(template.format_map({name: _safe(value) for name, value in values.items()}))


def join(parts: Iterable[object]) -> Html:
    """Put pieces of markup or text one after another."""
    return Html("".join(map(_safe, parts)))


def aside(text: str) -> Html:
    """Draw a paragraph of small print, or nothing for no text."""
    return html('<p class="aside">{text}</p>', text=text) if text else NOTHING


def buttons(labelled: Iterable[Button]) -> Html:
    """Draw a button for each action and its label, the first as the main one."""
    template = """<button type="button" class="{style}" data-action="{action}"
      data-value="{value}">{label}</button>"""
    return join(
        html(template, style="" if place else "primary", action=action, label=label, value=value)
        for place, (action, label, *value) in enumerate(labelled)
    )


def _safe(value: object) -> str:
    """Return a value as markup."""
    if isinstance(value, Html):
        return value
    return join(value) if isinstance(value, list) else escape(str(value))
