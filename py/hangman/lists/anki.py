"""Find the word and the clue in the fields of a flash card, as Anki exports them."""

import html
import re

_BLOCK_TAG = re.compile(r"(?i)</?(?:br|hr|div|p|li|tr|td)\b[^<>]*>")
_UNSEEN = re.compile(r"<style>[^<]*|</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:[^][]*\]")
# html.unescape raises on a number with thousands of digits.
_LONG_REFERENCE = re.compile(r"&#\d{8,};?")
_CLOZE = re.compile(r"\{\{c[\d,]+::((?:[^{}:]|:(?!:))*)(?:::[^{}]*)?\}\}")


def card_cells(cells: list[str], has_html: bool) -> list[str]:
    """Return the text of each field, with nothing of the front repeated on the back."""
    shown: list[str] = []
    for field in cells:
        cell = _SOUND.sub("", _without_html(field) if has_html else field)
        # Anki sets the repeat apart with a line break, or with two spaces in plain text.
        repeats = (shown[-1] + gap for gap in ("\n", " \n", "  ") if shown and shown[-1])
        front = next(filter(cell.lstrip().startswith, repeats), "")
        shown.append((cell.lstrip().removeprefix(front).strip()) or cell.strip())
    for place, cell in enumerate(shown):
        if cloze := _CLOZE.search(cell):
            # What a cloze hides is the word, and the sentence round it starts the clue.
            sentence = "" if cloze[0] == cell else cell.replace(cloze[0], "___")
            clue = _CLOZE.sub(r"\1", " ".join([sentence, *shown[place + 1 : place + 2]]))
            return [*shown[:place], cloze[1], clue, *shown[place + 2 :]]
    return shown


def _without_html(cell: str) -> str:
    """Return the lines of text that a field shows."""
    text = _UNSEEN.sub("", _BLOCK_TAG.sub("\n", cell))
    return html.unescape(_LONG_REFERENCE.sub("\ufffd", text))
