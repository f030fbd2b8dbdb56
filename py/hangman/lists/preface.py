"""The lines that are about a list rather than in it: title, header, headings and rules."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hangman.lists.entries import tidy
from hangman.lists.headers import GROUP, Kind, is_header, kind_of
from hangman.lists.lines import Line, Lines
from hangman.lists.markup import MARKER, bare, marker_of
from hangman.lists.reading import Notes, excerpt
from hangman.lists.separators import BRACKETS, COLON, Separator, separator_in, separator_of, split

_MOST_LINES = 10
_HASHES = re.compile(r"#{1,6} +(?![ |,;\t])")
_RULE = re.compile(r"\s*(?:```\w*|[-=_*~|:+][-=_*~|:+ ]{2,})\s*$")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+$")
_FORM_FIELD = re.compile(r"(?i)(?:name|date|class|teacher)\s*:?\s*__")
_TITLE = re.compile(
    r"(?i:\b(?:week|unit|lesson|chapter|grade|list|module) ?#?\d"
    r"|\b(?:spelling|vocab\w*|word) (?:list|words|test|terms)\b|^title$)"
    r"|^[A-Z].* (?i:words|vocabulary|vocab|spellings)$"
)


def why_aside(text: str, separator: Separator | None) -> str:
    """Say why a line anywhere in a list is no entry, or return "" if it may be one."""
    if _RULE.match(text):
        return "it is only a ruled line"
    if _FORM_FIELD.match(text):
        return "it is a blank to fill in"
    label = bare(text.rstrip(" \t,;"))
    # Where colons part words from clues, "cat:" is a word whose clue is missing.
    is_label = label.endswith(":") and separator is not COLON and not separator_in(label[:-1])
    is_heading = is_label and not MARKER.match(text)
    is_group = GROUP.fullmatch(text.strip(" \t,;:*"))
    return "it is a heading" if _HASHES.match(text) or is_heading or is_group else ""


def take_preface(lines: Lines, notes: Notes) -> list[str]:
    """Remove what stands above the first entry, and return the header's cells if there is one."""
    for _ in range(_MOST_LINES):
        if not lines or not (_HASHES.match(lines.texts[0][:9]) or _RULE.match(lines.texts[0])):
            break
        _take_title(lines, notes)
    sample = lines.sample()
    place = _find_header(sample, notes)
    for _ in range(_count_titles(sample, notes) if place is None else place):
        _take_title(lines, notes)
    if place is None and not _starts_with_odd_header(lines.sample(), notes):
        return []
    number, text = lines.pop()
    notes.skip(number, text, "it is the header")
    return [tidy(bare(cell)) for cell in _cells(text[:1000])]


def _take_title(lines: Lines, notes: Notes) -> None:
    """Remove the first line, which is the title unless there is one already."""
    number, text = lines.pop()
    reason = why_aside(text[:400], None)
    if notes.title or reason not in ("", "it is a heading"):
        notes.skip(number, text, reason or "it is above the start of the list")
        return
    title = bare(text[:400].strip(" \t,;")).removesuffix(":")
    hashes = _HASHES.match(text)
    notes.title = tidy(text[hashes.end() : 400] if hashes else re.sub("(?i)^title:", "", title))
    notes.skip(number, text, "it is the title")


def _cells(text: str) -> list[str]:
    """Split a line by its own separator."""
    separator = separator_in(text)
    return split(text, separator) if separator else [text.strip(" \t,;")]


def _filled(text: str) -> list[str]:
    """Return the cells of a line that are not empty."""
    return [cell for cell in map(str.strip, _cells(text)) if cell]


def _find_header(sample: Sequence[Line], notes: Notes) -> int | None:
    """Return the place of a row that is plainly a header."""
    for place, line in enumerate(sample[:_MOST_LINES]):
        if sample[place + 1 :] and _TABLE_RULE.match(sample[place + 1].text):
            return place
        cells = _filled(line.text)
        if MARKER.match(line.text) or separator_in(line.text) is BRACKETS or not is_header(cells):
            continue
        above = [len(_filled(text)) for _, text in sample[:place]]
        left_out = f"Line {line.number} was taken for the header, and the rows above it left out."
        if not above or line.number > sample[place - 1].number + 1:
            if above.count(len(cells)) > 1:
                notes.doubt("header", left_out)
            return place
        # Among rows like itself, "front - back" is one more pair of words.
        kinds = set(map(kind_of, cells))
        if len(cells) not in above or {Kind.WORD, Kind.CLUE} <= kinds:
            if place > 2 or (len(cells) in above and not _TITLE.search(sample[0].text)):
                notes.doubt("header", left_out)
            return place
    return None


def _count_titles(sample: Sequence[Line], notes: Notes) -> int:
    """Count the lines above the first entry of a list that has no plain header."""
    if len(sample) < 2:
        return 0
    texts = [line.text for line in sample]
    marker = marker_of(texts)
    marked = [bool(marker.match(text)) for text in texts]
    if True in marked[1:_MOST_LINES] and not marked[0]:
        above = marked.index(True)
        below = marked[above:]
        if 2 * sum(below) >= len(below) and sum(below) >= above:
            if texts[0].islower() and " " not in texts[0].strip():
                notes.doubt("title", _title_or_word(sample[0]))
            return above
    if marked[0]:
        return 0
    gaps = [place for place, (a, b) in enumerate(pairwise(sample), 1) if b.number > a.number + 1]
    first = "".join(_filled(texts[0])[:1])
    separator = separator_of(texts[1:])
    if _TITLE.search(bare(first)) or why_aside(texts[0], separator):
        return 1
    if not texts[0].lstrip('"* ')[:1].isupper():
        return 0
    return int(_stands_apart(sample, gaps, separator, notes))


def _stands_apart(
    sample: Sequence[Line], gaps: Sequence[int], separator: Separator | None, notes: Notes
) -> bool:
    """Tell whether a capitalised first line differs enough from the rest to be a title."""
    first, *rest = (line.text for line in sample)
    has_gap = gaps[:1] == [1] and 2 * len(gaps) <= len(rest) + 1
    if separator and all(separator.pattern.search(text) for text in rest):
        if separator_in(first) is separator:
            if has_gap and all(text[0].islower() for text in rest):
                notes.doubt("title", f"Line {sample[0].number} was read as a word. Is it a title?")
            return False
        if not has_gap:
            notes.doubt("title", _title_or_word(sample[0]))
        return True
    if has_gap and (len(first.split()) == 1 or len(gaps) > 1):
        notes.doubt("title", _title_or_word(sample[0]))
    return has_gap


def _title_or_word(line: Line) -> str:
    """Word the doubt about a first line."""
    return (
        f"Line {line.number}, “{excerpt(line.text)}”, was taken for the title but may be a word. "
        "If it is a word, move it down among the others."
    )


def _starts_with_odd_header(sample: Sequence[Line], notes: Notes) -> bool:
    """Tell whether the first row is a header, though it has at most one name that is known."""
    if len(sample) < 2 or MARKER.match(sample[0].text):
        return False
    first, *rest = ([bare(cell) for cell in _filled(line.text)] or [""] for line in sample)
    if any(len(cell.split()) > 3 for cell in first):
        return False
    has_capitals = all(cell[:1].isupper() for cell in first)
    stands_out = has_capitals and not any(cell[:1].isupper() for row in rest for cell in row)
    kinds = [kind_of(cell) for cell in first if " " not in cell]
    quoted = f"Line {sample[0].number}, “{excerpt(sample[0].text)}”,"
    if len(first) == 1:
        name = first[0].lower().removesuffix("s")
        likely = has_capitals and name in ("word", "term", "vocabulary", "vocab", "spelling")
        if not likely and name == "word":
            notes.doubt("header", f"{quoted} was read as a word but may be a header.")
        certain = stands_out
    else:
        named = Kind.WORD in kinds or Kind.CLUE in kinds
        brief = all(" " not in cell for cell in first)
        likely = (named and (has_capitals or brief)) or (stands_out and brief and len(rest) > 1)
        certain = named and (stands_out or (has_capitals and Kind.CLUE in kinds[1:]))
    if likely and not certain:
        advice = "If it is an entry, move it down among the others."
        notes.doubt("header", f"{quoted} was taken for a header but may be an entry. {advice}")
    return likely
