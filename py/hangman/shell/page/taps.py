"""Tells a deliberate tap from the second half of a double one."""

from math import dist

from hangman.shell.page.browser import Element, Event, or_none

DOUBLE_TAP_MS = 400
DOUBLE_TAP_PIXELS = 12
NEXT_THUMB_MS = 600

_LETTER = "a letter"


class Taps:
    """A tap often puts something else under the finger: a dialog, the end card, the next row.

    So the second half of a double tap counts only if it asks for just what the first did,
    and never on a control marked `data-once`, such as Undo.
    Someone typing with two thumbs has the next one on its way when the end card covers the keys.
    """

    def __init__(self) -> None:
        """Start with no tap seen."""
        self._time = -DOUBLE_TAP_MS
        self._place = (0, 0)
        self._wish = ""
        self._is_touch = False

    def note_pointer(self, press: Event) -> None:
        """Remember whether the coming click is a finger's."""
        self._is_touch = press.pointerType == "touch"

    def is_stray(self, click: Event) -> bool:
        """Note a click, and tell whether it fell on something that only just got under it."""
        if not click.detail:
            return False  # It came from the keyboard or a screen reader.
        place, wish = (click.clientX, click.clientY), _wish(click.target)
        # Not every touch browser counts repeated clicks in `detail`.
        is_double = click.detail > 1 or (
            click.timeStamp - self._time < DOUBLE_TAP_MS
            and dist(place, self._place) < DOUBLE_TAP_PIXELS
        )
        is_typing = (
            self._is_touch
            and self._wish == _LETTER
            and click.timeStamp - self._time < NEXT_THUMB_MS
        )
        is_overrun = is_typing and or_none(click.target.closest("#ending"))
        is_once = or_none(click.target.closest("[data-once]"))
        if (is_double or is_overrun) and (wish != self._wish or is_once):
            return True
        self._time, self._place, self._wish = click.timeStamp, place, wish
        return False


def _wish(target: Element) -> str:
    """Describe what a tap asks for. All letters are one wish: a fast typist hits neighbours."""
    control = or_none(target.closest("button, label, a"))
    if not control:
        return ""
    if control.hasAttribute("data-letter"):
        return _LETTER
    return f"{control.id or control.getAttribute('data-value')} {control.textContent}"
