"""The contents of the Share dialog."""

from collections.abc import Iterable

from hangman.links.link import Link
from hangman.shell.templates import Html, buttons, html
from hangman.translation import number, tr

LONGEST_LINK = 2000
"""Google Classroom takes 2,024 characters."""


def about(link: Link, *, needs_file: bool) -> str:
    """Say what whoever opens the link will get."""
    if needs_file:
        return tr(
            "This list is too long to fit in a link. Send the list’s file with the link,"
            " which asks for it once."
        )
    if link.testing:
        return tr("This link opens in testing mode, so it shows the secret word.")
    if link.rival:
        return tr("Your friend plays the same game, with your score to beat.")
    return link.invitation()


def too_long(length: int) -> str:
    """Warn of a link that a learning platform may cut."""
    return tr(
        "This link has {n} characters, and some sites, such as Google Classroom, take only about"
        " 2,000. For those, copy the short link, download the list and send both.",
        n=number(length),
    )


def snippet(address: str, title: str) -> str:
    """Return the HTML that puts a game in another site's page."""
    return html(
        '<iframe src="{address}" title="{title}" width="100%" height="640"'
        ' allow="clipboard-write; fullscreen; web-share"></iframe>',
        address=address,
        title=" · ".join(filter(None, (tr("Hangman"), title))),
    )


def ways(actions: Iterable[str]) -> Html:
    """Draw the ways to share, the first as the main one."""
    labels = {
        "share-sheet": tr("Share…"),
        "copy-result": tr("Copy result"),
        "copy-link": tr("Copy link"),
        "copy-short-link": tr("Copy short link"),
        "embed": tr("Copy embed code"),
        "show-qr": tr("QR code"),
        "download-list": tr("Download the list"),
        "replay": tr("Next pupil"),
    }
    return buttons((action, labels[action]) for action in actions)


def qr_image(address: str) -> Html:
    """Draw a QR code from its data address."""
    return html(
        '<img src="{address}" alt="{alt}" />', address=address, alt=tr("QR code of the link")
    )
