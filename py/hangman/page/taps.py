"""Tells a deliberate tap from the second half of a double one."""

from math import dist

from hangman.page.browser import Element, Event, or_none

DOUBLE_TAP_MS = 400
DOUBLE_TAP_PIXELS = 12


class Taps:
    """The keys and the end card's buttons take each other's place, and that of dialogs.

    Without this, a double tap on the last letter would also press "Next word".
    """

    def __init__(self) -> None:
        """Start with no tap seen."""
        self._time = -DOUBLE_TAP_MS
        self._place = (0, 0)
        self._button: Element = None

    def is_stray(self, click: Event) -> bool:
        """Note a click, and tell whether it fell on a control that only just got under it."""
        if not click.detail:
            return False  # It came from the keyboard or a screen reader.
        place, button = (click.clientX, click.clientY), or_none(click.target.closest("button"))
        # Not every touch browser counts repeated clicks in `detail`.
        is_double = click.detail > 1 or (
            click.timeStamp - self._time < DOUBLE_TAP_MS
            and dist(place, self._place) < DOUBLE_TAP_PIXELS
        )
        # A neighbouring key is a fast typist's next letter, so the first button must be gone.
        is_gone = is_double and self._button and not self._button.getClientRects().length
        if is_gone and or_none(click.target.closest(".controls")):
            return True
        self._time, self._place, self._button = click.timeStamp, place, button
        return False
