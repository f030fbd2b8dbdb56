"""The lines in which a file describes itself: Anki's `#key:value` and Excel's `sep=;`."""

import re

from hangman.lists.entries import tidy
from hangman.lists.lines import Lines
from hangman.lists.reading import Notes
from hangman.lists.rows import Layout
from hangman.lists.separators import MOST_COLUMNS, for_mark, split
from hangman.translation import tr

_DIRECTIVE = re.compile(
    r"(?i)#(separator|html|columns|title|deck|notetype|tags|if matches"
    r"|(?:guid|notetype|deck|tags) column):(.*)|\"?(sep)=([^\w\"])\"?[ \t,;]*$"
)
_CHARACTERS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_LINES_ABOVE = 5


def take_directives(lines: Lines, notes: Notes) -> Layout:
    """Remove the directives, and anything above them, and return the layout that they declare."""
    top = enumerate(lines.texts[:_LINES_ABOVE])
    for _ in range(next((index for index, text in top if _DIRECTIVE.match(text)), 0)):
        notes.skip(*lines.pop(), tr("it is above the start of the list"))
    told: dict[str, str] = {}
    # Bounded, since removing a line from the top takes time in proportion to the rest.
    for _, text in lines.sample()[:20]:
        if not (found := _DIRECTIVE.match(text)) or (found[3] and "separator" in told):
            break
        key = (found[1] or found[3]).lower()
        told[key] = found[2] or found[4] or ""
        reason = tr("it is the title") if key == "title" else tr("it describes the file")
        notes.skip(*lines.pop(), reason)
    notes.title = tidy(told.get("title") or told.get("deck", ""))
    settings = {key: value.strip(" \t,;").lower() for key, value in told.items()}
    numbers = (n for key, n in settings.items() if key.endswith("column") and len(n) < 4)
    layout = Layout(
        html=settings["html"] == "true" if "html" in told else None,
        ignored=[int(number) - 1 for number in numbers if number.isdecimal()],
    )
    mark = _CHARACTERS.get(settings.get("separator", "")) or told.get("separator", told.get("sep"))
    # Saving an export again from a spreadsheet may change the separator that it names.
    names = told.get("columns", "")
    used = set(names).union(*(text for _, text in lines.sample())) - {'"', "\0"}
    if not mark or mark not in used:
        return layout
    layout = layout._replace(separator=for_mark(mark))
    if "separator" not in told:
        return layout
    header = split(names, for_mark(mark))[:MOST_COLUMNS] if names else []
    return layout._replace(marker=None, header=header, is_lenient=False, is_literal=True)
