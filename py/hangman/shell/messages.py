"""What the page says after a move."""

from typing import NamedTuple

from hangman.shell.templates import Html, html


class Message(NamedTuple):
    """Words for everyone, then words for those who cannot see the board."""

    shown: str
    heard: str = ""

    def markup(self) -> Html:
        """Return the content of the live region."""
        template = '{shown}<span class="visually-hidden"> {heard}</span>'
        return html(template, shown=self.shown, heard=self.heard)
