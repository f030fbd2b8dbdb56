"""Write a list as text that the reader gives back exactly."""

from collections.abc import Iterable

from hangman.lists.entries import Entry


def write(entries: Iterable[Entry], title: str = "") -> str:
    """Return the text of a list file."""
    return "".join("\t".join(filter(None, entry)) + "\n" for entry in entries)
