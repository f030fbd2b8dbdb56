"""What the page says when something has gone wrong."""

from enum import StrEnum
from typing import NamedTuple

from hangman.links.errors import LinkError, MissingListError, NewerLinkError
from hangman.storage.store import Trouble
from hangman.translation import tr
from hangman.variants.setup import SetupError


class Remedy(StrEnum):
    """The id of a control that can help."""

    RETRY = "retry"
    UPDATE = "problem-update"
    FILE = "problem-file"
    IMPORT = "problem-import"


class Problem(NamedTuple):
    """Why there is no game."""

    title: str
    text: str
    remedy: Remedy | None = None


def of_opening(error: BaseException) -> Problem:
    """Explain why a link did not open."""
    match error:
        case MissingListError():
            return Problem(tr("This link needs its word list"), str(error), Remedy.FILE)
        case NewerLinkError():
            return Problem(tr("This link is from a newer version"), str(error), Remedy.UPDATE)
        case LinkError():
            return Problem(tr("This link is damaged"), str(error))
        case SetupError():
            return Problem(tr("This link has an impossible setting"), str(error))
        case OSError():
            text = tr(
                "The download failed or was cut short. Check your connection, then try again."
            )
            return Problem(tr("The word list did not load"), text, Remedy.RETRY)
    return Problem(tr("This game could not be opened"), tr("Your saved games are untouched."))


def of_action(error: BaseException) -> str:
    """Explain why something that the player asked for did not happen."""
    if isinstance(error, OSError):
        return download_failed()
    return tr(
        "Sorry, that did not work ({error}). Your games are safe.", error=type(error).__name__
    )


def download_failed() -> str:
    """Explain a part of the page that did not arrive."""
    return tr("Part of the game failed to download. Check your connection, then try again.")


def of_storage(trouble: Trouble) -> str:
    """Explain what the device will not keep."""
    match trouble:
        case Trouble.BLOCKED:
            return tr(
                "This browser blocks storage, so your games last only until you close this tab."
            )
        case Trouble.FULL:
            return tr(
                "Storage is full or blocked, so new moves last only until you close this tab."
            )
        case Trouble.CORRUPT:
            return tr(
                "Some saved data could not be read. It has been kept aside, and play goes on."
            )
        case Trouble.NEWER:
            return tr(
                "Some saved data is from a newer version and was left alone. Update the game."
            )
