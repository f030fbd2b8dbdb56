"""Judge each column of a table by what it holds."""

import re
from collections.abc import Iterable, Sequence
from enum import Flag, IntEnum, auto
from itertools import compress, pairwise, zip_longest

from hangman.lists.decoration import MARKER
from hangman.lists.separators import NOT_LATIN, PART_OF_SPEECH

Table = Sequence[Sequence[str]]

SMALL_WORD = re.compile(
    r"(?i)(?<!\S)(?:an?|the|to|of|in|on|at|is|are|was|and|f?or|with|that|it|by|from|not|your?"
    r"|l[ae]s?|des?|du|une?|el|los|en|y|et|der|die|das|und|eine?|il|di)(?!\S)"
)
"""An article or the like, which phrases have and runs of words do not."""
# A part of speech, an id or a level, a pronunciation, or the address of a file.
_CODE = re.compile(
    rf"(?i:\(?{PART_OF_SPEECH}\)?)$|[^\W\d]{{1,4}}[-_.]?\d+$|/.+/$|\[.+\]$|.*[ˈˌːɪʊɒʃɑɜʌɡ]"
    r"|https?://|\S+\.(?:mp3|wav|ogg|jpe?g|png|gif|svg|webp)$"
)


class Content(IntEnum):
    """What a column holds, from the best source of words or clues to the worst."""

    TEXT = auto()
    FORM = auto()
    """The words again, inflected."""
    NOTE = auto()
    """Text that most rows lack."""
    LABEL = auto()
    """A few values, repeated, as topics are."""
    EXAMPLE = auto()
    """Sentences that have the word in them."""
    FIGURE = auto()
    CODE = auto()
    NUMBERING = auto()
    EMPTY = auto()


class Trait(Flag):
    """What rows of entries may have, and a title, a heading or a header lack."""

    CLUE = auto()
    SMALL = auto()
    """A cell that starts with a small letter."""
    MIXED_CASE = auto()
    FIGURE = auto()
    OTHER_SCRIPT = auto()
    BULLET = auto()


def traits_of(cells: Sequence[str]) -> Trait:
    """Return what a row's cells have."""
    text, filled = "".join(cells), [*filter(None, (cell.strip(' "*([¿¡') for cell in cells))]
    is_small, has_figure = any(c[0].islower() for c in filled), any(c.isdecimal() for c in filled)
    facts = filled[1:], is_small, not text.isupper(), has_figure, re.search(NOT_LATIN, text)
    return Trait(sum(trait.value for trait in compress(Trait, facts)))


def missing(traits: Trait, others: Sequence[Trait]) -> Trait:
    """Return what nearly all other rows have, and one with these traits does not."""
    return Trait(sum(t.value for t in ~traits if most((t in other for other in others), 0.8)))


def columns_of(rows: Table) -> list[list[str]]:
    """Return the cells of each column, without the space round them."""
    return [[cell.strip() for cell in column] for column in zip_longest(*rows, fillvalue="")]


def contents_of(rows: Table) -> list[Content]:
    """Judge every column. Those after the first that has text are compared with it."""
    columns = columns_of(rows)
    contents = [_content([*filter(None, cells)]) for cells in columns]
    texts = {i: cells for i, cells in enumerate(columns) if contents[i] is Content.TEXT}
    variety = max((len({*filter(None, cells)}) for cells in texts.values()), default=0)
    words: list[str] = []
    for place, cells in texts.items():
        filled = [*filter(None, cells)]
        pairs = [(w.lower(), c.lower()) for w, c in zip(words, cells, strict=False) if w and c]
        if 3 * len(filled) <= len(cells):
            contents[place] = Content.NOTE
        elif 2 * len(set(filled)) <= min(variety, len(filled)):
            contents[place] = Content.LABEL
        elif most(_is_example(*pair) for pair in pairs):
            contents[place] = Content.EXAMPLE
        elif pairs[2:] and most(_is_form(*pair) for pair in pairs):
            contents[place] = Content.FORM
        else:
            words = words or cells
    return contents


def most(facts: Iterable[object], share: float = 0.6) -> bool:
    """Tell whether more than a share of the facts are true."""
    truths = [*map(bool, facts)]
    return sum(truths) > share * len(truths)


def is_word(cell: str) -> bool:
    """Tell whether a cell reads as a word or a name rather than as a clue."""
    count = len(cell.split())
    return count < 2 or (count < 4 and not SMALL_WORD.search(cell))


def is_grid(rows: Table) -> bool:
    """Tell whether three or more columns are words in one script, and no two of them a pair."""
    held, columns = contents_of(rows), columns_of(rows)
    texts = [columns[i] for i, content in enumerate(held) if content <= Content.FORM]
    cells = [cell for column in texts for cell in column if cell]
    scripts = {not re.search(NOT_LATIN, cell) for cell in cells}
    is_alike = len(scripts) == 1 and most(map(is_word, cells), 0.84)
    return len(texts) > 2 and is_alike and held.count(Content.TEXT) != 2


def _content(cells: Sequence[str]) -> Content:
    """Judge a column by its filled cells alone."""
    if not cells:
        return Content.EMPTY
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 7]
    counts_up = len(numbers) == len(cells) and all(0 < b - a < 9 for a, b in pairwise(numbers))
    if counts_up or all(MARKER.fullmatch(cell + " ") for cell in cells):
        return Content.NUMBERING
    if most((not any(map(str.isalpha, cell)) for cell in cells), 0.5):
        return Content.FIGURE
    return Content.CODE if most(map(_CODE.match, cells)) else Content.TEXT


def _is_example(word: str, cell: str) -> bool:
    """Tell whether a cell is a sentence with a word's stem in it."""
    *_, last = word.split()
    return cell.count(" ") > word.count(" ") + 1 and f" {last[:5]}" in f" {cell}"


def _is_form(word: str, cell: str) -> bool:
    """Tell whether a cell starts as a word does, and has half of its letters."""
    word = word.removeprefix("to ")
    return word[0] == cell[0] and 2 * len(set(word) & set(cell)) >= len(set(word))
