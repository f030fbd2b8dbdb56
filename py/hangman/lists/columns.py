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


class _Column(NamedTuple):
    """What is known of a column. In this order, the best for clues sorts first."""

    kind: Kind
    content: Content
    rank: int
    place: int
    size: float
    is_playable: bool


def choose_columns(rows: Table, layout: Layout, notes: Notes) -> Columns:
    """Take the best column for the words, and the best of the rest for the clues."""
    columns = sorted(_judged(rows, layout))
    columns = [c for c in columns if c.kind < Kind.OTHER] or columns
    if not columns:
        return WORD_THEN_CLUE
    word = _words_in(columns)
    others = [c for c in columns if c != word and _may_hold_clues(c, word)]
    if not others:
        return Columns(word.place, None)
    clue, *rivals = (c for c in others if c.kind is others[0].kind)
    # Clues of one name on both sides of the words: one lot is left over from another table.
    namesakes = [c for c in (clue, *rivals) if c.kind is Kind.CLUE and c.rank == clue.rank]
    is_flanked = len({c.place < word.place for c in namesakes}) > 1
    if is_flanked:
        clue = min(namesakes, key=lambda c: abs(c.place - word.place))
    is_guess = word.kind is not Kind.WORD and clue.kind is not Kind.CLUE
    is_wordier = clue.content is Content.TEXT and word.size >= max(clue.size + 1.5, clue.size * 1.6)
    # With no other column of text, what looks like a code is a word: "CO2, a gas".
    is_coded = clue.content is Content.CODE and clue.place < word.place
    if is_guess and clue.is_playable and (is_wordier or is_coded):
        word, clue = clue, word
    if is_guess and clue.place < word.place and clue.content < Content.FIGURE:
        notes.doubt(tr("The clues seem to come before the words."), word.place)
    # Without names, forms may be a grid of like words, and a thin column may be the clues.
    passed = [c for c in rivals if c.place < clue.place and c.content <= Content.NOTE]
    is_tie = any(c.content is Content.TEXT for c in rivals) or (passed and not layout.header)
    has_twin = any(c.kind is Kind.WORD and c.rank == word.rank for c in others if c != clue)
    if (
        has_twin or is_flanked or (is_tie and clue.kind is not Kind.CLUE)
    ) and not layout.is_literal:
        notes.doubt(tr("Several columns may hold the words or the clues."), word.place)
    return Columns(word.place, clue.place)


def _words_in(columns: Sequence[_Column]) -> _Column:
    """Return the column that is named for words, or else the first of playable text."""
    for column in columns:
        if column.kind is Kind.WORD and column.content not in (Content.FIGURE, Content.NUMBERING):
            return column
    sides = [c for c in columns if c.kind is Kind.SIDE]
    pool = sides if sides[1:] else columns
    return min(pool, key=lambda c: (c.kind is Kind.CLUE, not c.is_playable, c.content, c.place))


def _may_hold_clues(column: _Column, word: _Column) -> bool:
    """Allow a figure as a clue ("seven, 7"), but not the rows' numbers, nor a count by "Word"."""
    if column.kind < Kind.UNKNOWN or word.kind is Kind.WORD:
        return column.kind < Kind.UNKNOWN or column.content < Content.FIGURE
    return column.content < Content.NUMBERING or column.place > word.place


def table_starts(header: Sequence[str], rows: Table) -> Sequence[int]:
    """Return where each table starts, if the names or the contents of the columns repeat."""
    held = [content.name * (content < Content.EMPTY) for content in contents_of(rows)]
    names = [*map(name_in, header)]
    repeated = [name * (names.count(name) > 1) for name in names]
    looks = ",".join(repeated or held).rstrip(",").split(",")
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
        is_nameless = kind is Kind.UNKNOWN and not layout.is_literal
        if (cells or kind <= Kind.WORD) and place not in layout.ignored:
            size = len(" ".join(cells).split()) / (len(cells) or 1)
            causes = (layout.language.why_unplayable(tidy(cell)) for cell in cells[:20])
            # Among nameless columns of text, sentences make better clues than single words.
            rank = rank_of(name) if kind <= Kind.WORD else size <= 2 and is_nameless
            yield _Column(kind, content or Content.EMPTY, rank, place, size, not most(causes))
