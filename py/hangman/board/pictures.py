"""Words' pictures. The data names each by an emoji, and the page shows a drawing of it."""

import re
from functools import cache

from hangman.board.drawn import SHEETS
from hangman.shell.templates import Html, html, join

EMOJI_STYLE = "\ufe0f"
"""Asks for a character in colour. It makes no difference to which drawing is meant."""

# One whole emoji, so that a part of a longer one, or one with a skin tone, is never drawn alone.
_PART = "[0-9\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u20e3\U0001f3fb-\U0001f3ff]*"
_EMOJI = f"({_PART}(?:\u200d{_PART})*)"


def illustrated(text: str) -> Html:
    """Draw each emoji that has a drawing. It stays as the label, for a screen reader to name."""
    return join(map(_drawing, [text] if text.isascii() else re.split(_EMOJI, text)))


def _drawing(part: str) -> str:
    """Return an emoji's drawing, and anything else as it is."""
    if not (address := _addresses().get(part.replace(EMOJI_STYLE, ""))):
        return part
    return html(
        '<img class="drawing" src="{address}" alt="{emoji}" />', address=address, emoji=part
    )


@cache
def _addresses() -> dict[str, str]:
    """Return where each drawing is. Only numbers name it, since a name would spell the word."""
    return {
        emoji: f"{sheet}#v{place}"
        for sheet, drawn in SHEETS.items()
        for place, emoji in enumerate(drawn.split())
    }
