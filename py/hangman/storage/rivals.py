"""Whose result a link carries: a friend's, to keep and to beat, or the player's own."""

from dataclasses import replace

from hangman.links.link import Link
from hangman.links.result import Result
from hangman.storage.records import Save


def with_own_result(link: Link, save: Save | None) -> Link:
    """Return the link to send. Only a result that counted is worth comparing."""
    if not (save and save.counted):
        return replace(link, rival=None)
    return replace(link, rival=Result.parse(save.result), sender=_signature(save))


def with_friends_result(link: Link, save: Save | None) -> Link:
    """Return an opened link with the friend's result that it carries, or else the one saved."""
    if not save:
        return link
    is_own = str(link.rival) == save.result and link.sender in ("", _signature(save))
    if link.rival and not is_own:
        return link
    saved = save.parsed_link()
    return replace(link, rival=saved.rival, sender=saved.sender)


def _signature(save: Save) -> str:
    """Tell two equal results apart by the millisecond at which each was reached."""
    return f"{save.counted % 0x10000:x}"
