"""Importing this registers the actions of every dialog."""

from hangman.page.dialogs import (
    backup,
    challenge,
    editor,
    lists,
    menu,
    new_game,
    records,
    review,
    share,
)

__all__ = [
    "backup",
    "challenge",
    "editor",
    "lists",
    "menu",
    "new_game",
    "records",
    "review",
    "share",
]
