"""Take the title and the header off the top of a list: the rows that lack what the others have."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hangman.lists.contents import Table, Trait, missing
from hangman.lists.decoration import HASHES, MARKER, bare, why_aside
from hangman.lists.entries import tidy
from hangman.lists.lines import Line, Lines
from hangman.lists.names import Kind, are_names, kind_of
from hangman.lists.reading import Notes
from hangman.lists.rows import Layout
from hangman.lists.separators import BRACKETS
from hangman.translation import deferred, tr

_MOST_ROWS = 10
"""The most rows that may stand above a list."""
_TITLE = re.compile(
    r"(?i:^title: |\b(?:week|unit|lesson|chapter|grade|list|module) ?#?\d"
    r"|\b(?:spelling|vocab\w*|word) (?:list|words|test|terms)\b)"
    r"|^[A-Z].* (?i:words|vocabulary|vocab|spellings)$"
)
_LONE_NAME = re.compile(r"words?|(?=[A-Z])(?i:word|term|vocab|vocabulary|spelling)[sS]?")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+$")
_PROOF = 2
"""The signs that make a title or a header certain. One is a doubt."""
_MAY_BE_AN_ENTRY = deferred(
    "Line {line}, “{text}”, was taken for the title or a header. "
    "If it is a word, move it down among the others."
)


def take_preface(lines: Lines, layout: Layout, header: bool | None, notes: Notes) -> Layout:
    """Remove any title and header, and add the header to the layout. The user's word is final."""
    sample = lines.sample()
    found = layout.with_marks(sample)
    table = found.table(sample)
    tops, rows = [*table], [[tidy(bare(cell)) for cell in row] for row in table.values()]
    traits, start, signs = [found.traits(line.text) for line in tops], 0, 0
    if rows and not layout.is_literal:
        ruled = {number - 1 for number, text in sample if _TABLE_RULE.match(text)}
        is_sought = header is not False and found.separator is not BRACKETS
        named = _named_row(tops, rows, ruled) if is_sought else None
        start, signs = named or _title_rows(tops, traits)
        if signs == 1 and not (named and header):
            notes.query(*tops[0], tr(_MAY_BE_AN_ENTRY))
        while lines.numbers[0] < tops[start].number:
            _take_title(lines.pop(), notes)
        signs = _PROOF if named else _header_signs([*filter(None, rows[start])], traits[start:])
    elif rows[2:] and not layout.header and Trait.CLUE in missing(traits[0], traits[1:]):
        signs = Trait.SMALL not in traits[0]  # Somebody may have added a title to an export.
    if not (rows and (signs if header is None else header)):
        return layout
    if signs == 1 and header is None:
        notes.query(*tops[start], tr(_MAY_BE_AN_ENTRY))
    for _ in range(found.row(lines.texts, 0).line_count):
        notes.skip(*lines.pop(), tr("it is the header"))
    notes.has_header = True
    return (found if rows[start][1:] else layout)._replace(header=rows[start])


def _take_title(line: Line, notes: Notes) -> None:
    """Report a line above the list, which is the title unless there is one already."""
    text = line.text[:400]
    reason = why_aside(text, None)
    if notes.title or reason not in ("", tr("it is a heading")):
        return notes.skip(*line, reason or tr("it is above the start of the list"))
    title = re.sub("(?i)^title:|:$", "", bare(text.strip(" \t,;")))
    notes.title = tidy(text.lstrip("#") if HASHES.match(text) else title)
    return notes.skip(*line, tr("it is the title"))


def _named_row(tops: Sequence[Line], rows: Table, ruled: set[int]) -> tuple[int, int] | None:
    """Find a row that names the columns, and count the signs that those above are no entries."""
    filled = [[*filter(None, row)] for row in rows] + [[]]
    for place, (number, text) in enumerate(tops[:_MOST_ROWS]):
        cells, has_gap = filled[place], number > tops[place - 1].number + 1
        alike = sum(len(row) == len(cells) for row in filled[:place])
        # Among rows like itself, "front - back" is one more pair of words.
        is_placed = not alike or has_gap or {Kind.WORD, Kind.CLUE} <= {*map(kind_of, cells)}
        is_named = is_placed and not MARKER.match(text) and are_names(cells, filled[place + 1])
        if is_named or number in ruled:
            return place, 1 if alike > 3 * has_gap or (place > 2 and not has_gap) else _PROOF
    return None


def _title_rows(tops: Sequence[Line], traits: Sequence[Trait]) -> tuple[int, int]:
    """Count the first rows that may be a title, and the signs that they are."""
    items = [place for place, has in enumerate(traits) if Trait.BULLET in has]
    if items and items[0] <= min(_MOST_ROWS, len(items)) and 2 * len(items) + items[0] >= len(tops):
        return items[0], 1 if re.fullmatch("[a-z]+", tops[0].text) else _PROOF
    gaps = [place for place, (a, b) in enumerate(pairwise(tops), 1) if b.number > a.number + 1]
    gaps = gaps if 2 * len(gaps) <= len(tops) else []
    # A title's words at the start of two rows are a column of topics.
    named = [_TITLE.search(re.split("[\t|;,](?! )", text)[0]) for _, text in tops[:2]]
    is_named = bool(named[1:] and named[0] and not (named[1] and Trait.CLUE in traits[1]))
    bare_rows = [place for place, has in enumerate(traits) if not has & (Trait.CLUE | Trait.SMALL)]
    # Later headings stand after a gap too, and are no measure of the list.
    later = set(gaps[1:] if gaps[:1] == [1] else gaps) & set(bare_rows)
    for count in (*gaps[:1], 1):
        if count <= min(4, len(tops) / 2) and bare_rows[:count] == [*range(count)]:
            lacks = missing(traits[0], [t for i, t in enumerate(traits) if count <= i not in later])
            is_apart = count in gaps or bool(later and lacks)
            is_phrase = all(" " in text.strip() for _, text in tops[:count])
            stands_out = (is_apart and count == 1) or (Trait.SMALL in lacks and len(tops) > 2)
            signs = is_apart + (Trait.CLUE in lacks) + (is_phrase and stands_out)
            if signs >= min(count, _PROOF):
                return count, signs + is_named
    return (1, _PROOF) if is_named else (0, 0)


def _header_signs(cells: Sequence[str], traits: Sequence[Trait]) -> int:
    """Count the signs that the first row is a header, though few of its names are known."""
    if (
        not (cells and traits[1:])
        or Trait.BULLET in traits[0]
        or any(c.count(" ") > 2 for c in cells)
    ):
        return 0
    lacks, is_brief = missing(traits[0], traits[1:]), " " not in "".join(cells)
    if not cells[1:]:
        return bool(_LONE_NAME.fullmatch(cells[0])) * (
            1 + any(Trait.SMALL in t & ~traits[0] for t in traits)
        )
    kinds = [kind_of(cell) for cell in cells if is_brief or Trait.SMALL not in traits[0]]
    signs = (Kind.WORD in kinds or Kind.CLUE in kinds) + (Kind.CLUE in kinds[1:])
    signs += "_" in cells[0]
    # The wider the table, the less likely that an entry differs from the rest by chance.
    weight = 1 + (len(cells) > 2 or Trait.MIXED_CASE in lacks)
    return signs + weight * bool(lacks and (signs or traits[2:]))
