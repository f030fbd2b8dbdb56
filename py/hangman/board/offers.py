"""A row under the picture, for the one thing that a player may want beside this game."""

from hangman.shell.templates import Html, html, icon


def offer(action: str, symbol: str, title: str, note: str) -> Html:
    """Draw the offer."""
    return html(
        """<button type="button" id="offer-{action}" data-action="{action}">
          {icon}<span><b>{title}</b> {note}</span></button>""",
        action=action,
        icon=icon(symbol),
        title=title,
        note=note,
    )
