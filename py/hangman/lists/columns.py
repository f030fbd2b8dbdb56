"""Choose the column of words and the column of clues, by what they hold and what they are named."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from hangman.lists.contents import Content, Table, columns_of, contents_of, most
from hangman.lists.entries import tidy
from hangman.lists.names import Kind, kind_of, name_in, rank_of
from hangman.lists.reading import WORD_THEN_CLUE, Columns, Notes
from hangman.lists.rows import Layout
from hangman.translation import tr

_NUMBERS = (Content.FIGURE, Content.NUMBERING)
_PROSE = 2.3
"""The mean number of words above which a column's cells read as clues."""


class _Column(NamedTuple):
    """What is known of a column. In this order, the best for clues sorts first."""

    kind: Kind
    content: Content
    rank: int
    place: int
    size: float
    is_playable: bool


def choose_columns(rows: Table, layout: Layout, notes: Notes) -> Columns:
    """Take the first column of playable text for the words, and the best other for the clues."""
    columns = sorted(_judged(rows, layout))
    columns = [c for c in columns if c.kind < Kind.OTHER] or columns
    named = [c for c in columns if c.kind is Kind.WORD and c.content not in _NUMBERS]
    sides = [c for c in columns if c.kind is Kind.SIDE]
    spare = sides if sides[1:] else [c for c in columns if c.kind is not Kind.CLUE] or columns
    if not spare:
        return WORD_THEN_CLUE
    word = named[0] if named else min(spare, key=lambda c: (not c.is_playable, c.content, c.place))
    # A figure can be a clue ("seven, 7"), but not the rows' numbers, nor a count beside "Word".
    limit = Content.FIGURE if named else Content.NUMBERING
    clues = [
        c
        for c in columns
        if c != word
        and (c.kind < Kind.UNKNOWN or c.content < limit or (c.place > word.place and not named))
    ]
    if not clues:
        return Columns(word.place, None)
    clue = clues[0]
    if clue.content is Content.TEXT and clue.kind is Kind.UNKNOWN and not layout.is_literal:
        clue = next((c for c in clues if c[:2] == clue[:2] and c.size > 2), clue)
    is_wordier = clue.content is Content.TEXT and word.size >= max(_PROSE, 1.6 * clue.size)
    is_guess = not named and clue.kind is not Kind.CLUE
    if is_guess and clue.place < word.place and clue.content is Content.CODE and clue.is_playable:
        word, clue = clue, word  # With no other column of text, a code is a word: "CO2, a gas".
    elif is_guess and clue.is_playable and is_wordier:
        word, clue = clue, word
    # Without names, forms may be a grid of like words, and a thin column may be the clues.
    is_close = Content.TEXT if layout.header else Content.NOTE
    rivals = [c for c in clues if c not in (word, clue) and c.kind is clue.kind is not Kind.CLUE]
    if is_guess and clue.place < word.place and clue.content < Content.FIGURE:
        notes.doubt(tr("The clues seem to come before the words."), word.place)
    elif not layout.is_literal and any(
        c.content <= (is_close if c.place < clue.place else Content.TEXT) for c in rivals
    ):
        notes.doubt(tr("Several columns may hold the words or the clues."), word.place)
    return Columns(word.place, clue.place)


def table_starts(header: Sequence[str], rows: Table) -> Sequence[int]:
    """Return where each table starts, if the names or the contents of the columns repeat."""
    held = [content.name * (content < Content.EMPTY) for content in contents_of(rows)]
    looks = ",".join([*map(name_in, header)] or held).rstrip(",").split(",")
    for step in range(2, len(looks) - 1):
        first, last = looks[:step], looks[(len(looks) - 1) // step * step :]
        is_table = len(set(first)) > 1 < sum(map(bool, last)) == sum(map(bool, first))
        if is_table and looks[step:] == looks[:-step]:
            return range(0, len(looks), step)
    return [0]


def _judged(rows: Table, layout: Layout) -> Iterator[_Column]:
    """Yield each column that has something in it, or is named for words or clues."""
    # A phrase that has no clue says nothing of which side is the wordier.
    pairs = [row for row in rows if sum(map(bool, row)) > 1] or rows
    found = zip_longest(layout.header, contents_of(rows), columns_of(pairs))
    for place, (name, content, column) in enumerate(found):
        kind, cells = kind_of(name or ""), [*filter(None, column or ())]
        if (cells or kind <= Kind.WORD) and place not in layout.ignored:
            size = len(" ".join(cells).split()) / (len(cells) or 1)
            causes = (layout.language.why_unplayable(tidy(cell)) for cell in cells[:20])
            rank = rank_of(name) if kind <= Kind.WORD else 0
            yield _Column(kind, content or Content.EMPTY, rank, place, size, not most(causes))
