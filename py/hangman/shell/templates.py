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


def icon(name: str) -> Html:
    """Draw one of the symbols in site/parts/icons.svg."""
    return html('<svg class="icon" aria-hidden="true"><use href="#icon-{name}" /></svg>', name=name)


def buttons(labelled: Iterable[Button], hook: str = "") -> Html:
    """Draw a button for each action and its label. The first is the main one, and has the hook."""
    template = '<button type="button"{main} data-action="{action}" data-value="{value}">{label}'
    main = html(' class="primary"' + ' data-testid="{hook}"' * bool(hook), hook=hook)
    return join(
        html(
            template + "</button>", main="" if n else main, action=action, label=label, value=value
        )
        for n, (action, label, *value) in enumerate(labelled)
    )


def _safe(value: object) -> str:
    """Return a value as markup."""
    if isinstance(value, Html):
        return value
    return join(value) if isinstance(value, list) else escape(str(value))
