"""Findings, as the page shows them."""

from hangman.lab.views.findings import card
from hangman.shell.templates import Html, html
from hangman.translation import tr

__all__ = ["card", "no_results"]


def no_results() -> Html:
    """Draw the place where results will be."""
    return html('<p class="empty">{text}</p>', text=tr("Press Run, and the results appear here."))
