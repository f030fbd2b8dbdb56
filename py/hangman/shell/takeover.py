"""Python's taking over from site/js/opening.js, which heard the keys until now."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hangman.links.openings import is_recording_of
from hangman.shell.screen import Screen
from hangman.translation import tr

if TYPE_CHECKING:
    from hangman.shell.app import App


def take_over(app: "App", screen: Screen[Any]) -> None:
    """Show a game that has just opened, and play any keys that were pressed before it had."""
    keys, number, answered = app.device.take_early_keys()
    if number is not None and not is_recording_of(number, screen.link, screen.sources):
        if keys:
            app.voice.notice(tr("That was not this link’s word. Your guesses cost nothing."))
        keys, answered = (), None
    saved = screen.state.moves
    if answered is None or saved:
        app.redraw()
        screen.announce(None, ())
    else:
        _catch_up(app, screen, keys[:answered])
        keys = keys[answered:]
    for key in keys:
        # No board said that a saved letter was used, or that another has no key here.
        if key not in saved and (number is not None or screen.has_letter(key)):
            app.press(key)


def _catch_up(app: "App", screen: Screen[Any], keys: Sequence[str]) -> None:
    """Play the keys that a recording has answered, without showing or saying any of it twice."""
    app.voice.is_muted = True
    try:
        screen.announce(None, ())
        for key in keys:
            app.press(key)
    finally:
        app.voice.is_muted = False
    app.redraw()
    if screen.sum_up(screen.state).is_done:  # A recording has no card, and no stars to tell of.
        screen.announce(None, ())
        app.take_focus()
