"""Another site's page could trick a teacher into a click, so lists and results stay out of it."""

from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.device import address_of


def sends_outside(app: App, fragment: str = "teach", *, leaving: bool = False) -> bool:
    """In a frame, offer a tab of its own for a link; tell whether that was needed.

    If the link is in the address, `leaving` puts the usual game in its place.
    """
    if is_framed := app.device.is_framed():
        if leaving:
            app.device.set_address("")
            app.follow_address()
        dom.by_id("outside-link").href = address_of(fragment)
        dom.show_dialog("outside")
    return is_framed
