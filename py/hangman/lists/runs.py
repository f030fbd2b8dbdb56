"""Lists that are not one entry a line: runs of words, cards in a row, and clues below words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hangman.lists import separators as marks
from hangman.lists.contents import SMALL_WORD, Content, Table, contents_of, is_grid, is_word, most
from hangman.lists.decoration import unmarked, why_aside
from hangman.lists.lines import BATCH, Line, Lines, split_further
from hangman.lists.reading import EVERY_CELL, ONE_COLUMN, PHRASES, WORD_THEN_CLUE, Columns, Notes
from hangman.lists.rows import Layout
from hangman.steps import Steps
from hangman.translation import tr

_NUMBER = re.compile(r"(?<!\S)(\d{1,6})[.)]\s")
_BEFORE_NUMBER = re.compile(r"\s(?=\d{1,6}[.)]\s)")


def by_spaces(texts: Sequence[str], notes: Notes) -> Columns | None:
    """Return how to read lines that their spaces may part, or None if they are plainly phrases."""
    rows = [text.split() for text in texts]
    words = [word for row in rows for word in row]
    is_prose = most(map(SMALL_WORD.search, words), 0.12)
    if len(rows) == 1 < len(words) or (len(words) >= 7 * len(rows) and not is_prose):
        may_be_phrase = len(words) == 2 or (is_prose and len(words) < 16)
        return notes.guess(EVERY_CELL) if may_be_phrase else EVERY_CELL
    if rows[2:] and all(len(row) == 2 and row[1].isdecimal() for row in rows):
        notes.doubt(tr("Every line ends in a number, which was left off its word."))
        return ONE_COLUMN
    if not is_prose and (len(words) >= 3 * len(rows) or most(row[2:] for row in rows)):
        return notes.guess(PHRASES if all(word[0].isupper() for word in words) else EVERY_CELL)
    # A clue may start with an article, or be in a language that has other accents or capitals.
    has_clues = most(row[3:] and row[1].lower() in ("a", "an", "the", "to") for row in rows)
    for is_plain in (str.isascii, str.islower):
        left, right = (sum(not is_plain(r[side]) for r in rows if r[1:]) for side in (0, -1))
        has_clues |= not (left or is_prose) and right > 1 and most(r[1:] for r in rows[5:])
    return notes.guess(WORD_THEN_CLUE) if has_clues else None


def by_marks(
    texts: Sequence[str], rows: Table, mark: marks.Separator, notes: Notes
) -> Columns | None:
    """Return how to read lines whose separator parts words, or is only punctuation; else None."""
    is_loose = not any(marks.is_firm(mark, text) for text in texts)
    is_typed = is_loose and mark in marks.LISTING
    cells = [cell for row in rows for cell in row if cell.strip()]
    are_words, count = all(map(is_word, cells)), contents_of(rows).count(Content.TEXT)
    if mark in marks.IN_WORDS:
        is_spelling = mark.delimiter == "-" and " " not in "".join(texts)
        return notes.guess(PHRASES if is_spelling else WORD_THEN_CLUE)
    if len(rows) == 1:
        are_alike = count == len(cells) > 2 and is_word(cells[1]) >= is_word(cells[0])
        if are_alike or len(cells) > 5:
            return EVERY_CELL
        if count > 1 and mark in (*marks.LISTING, marks.GAP):
            if are_words:
                return notes.guess(EVERY_CELL)
            notes.guess(WORD_THEN_CLUE)
    is_wrapped = rows[1:] and all(row[2:] and not row[-1].strip() for row in rows[:-1])
    if is_typed and are_words and (is_wrapped or len(cells) >= 5 * len(rows)):
        return EVERY_CELL
    if is_grid(rows):
        return notes.guess(EVERY_CELL)
    pairs = [(row[0], ",".join(row[1:])) for row in rows if "".join(row[1:]).strip()]
    if is_loose and 0 < 2 * len(pairs) <= len(rows):
        return PHRASES  # The collector voices the doubt, at the first phrase that has the mark.
    # "no pain, no gain", "cat, dog" and "Pets: cat, dog, fish" part neatly, yet may have no clue.
    are_halves = all(0 < left.count(" ") >= right.strip().count(" ") - 1 for left, right in pairs)
    are_lists = all(re.fullmatch(r"\s*\S+(?:, \S+){2,}\s*", right) for _, right in pairs)
    if pairs and (are_lists or (is_typed and (are_halves or (are_words and len(pairs) < 4)))):
        notes.guess(WORD_THEN_CLUE)
    return None


def one_entry_a_line(lines: Lines, columns: Columns | None, notes: Notes) -> Steps[Lines]:
    """Part numbered items or cards that share a line, and join clues to the words above them."""
    sample = lines.sample()
    if boundary := _between_entries([line.text for line in sample]):
        return (yield from split_further(lines, boundary, lambda _, text: boundary.split(text)))
    if columns == PHRASES or not (signs := _signs_of_clues_below(sample)):
        return lines
    if signs < 2:
        notes.doubt(tr("Every second line was read as the clue to the word above it."))
    pairs = Lines()
    for start in range(0, len(lines.texts), 2 * BATCH):
        texts = [unmarked(text).strip() for text in lines.texts[start : start + 2 * BATCH]]
        joined = ["\t".join(texts[index : index + 2]) for index in range(0, len(texts), 2)]
        pairs.add(lines.numbers[start : start + 2 * BATCH : 2], joined)
        yield 0.0
    return pairs


def one_word_a_line(lines: Lines, layout: Layout, notes: Notes) -> Steps[Lines]:
    """Make a line of every cell."""
    separator = layout.separator or marks.SPACE

    def cells(number: int, text: str) -> list[str]:
        """Cut one line, unless it is a heading."""
        if reason := why_aside(text, separator):
            notes.skip(number, text, reason)
            return []
        text = unmarked(text, layout.marker) if layout.marker else text
        if separator is marks.SPACE:
            return text.split()
        # A list may be written as a sentence: "cat, dog, and fish."
        *found, last = marks.split(text, separator)
        return [*found, re.sub(r"^ and |(?<=[a-z]{3})\.\s*$", "", last)]

    return split_further(lines, separator.pattern, cells)


def _between_entries(texts: Sequence[str]) -> re.Pattern[str] | None:
    """Return what parts entries that share a line, as in "1. cat 2. dog" or "a,b;c,d"."""
    numbers = [number for text in texts for number in _NUMBER.findall(text)]
    starts = sum(bool(_NUMBER.match(text.lstrip())) for text in texts)
    if 0 < starts < 0.8 * len(numbers) and len(set(numbers)) == len(numbers):
        return _BEFORE_NUMBER
    for outer in (marks.SEMICOLON, marks.COMMA) if len(texts) == 1 else ():
        # Only the first cards are compared, since sampling may cut the last short.
        cards = marks.unquoted(texts[0]).rstrip(" ;,").split(outer.delimiter)[:20]
        inner = marks.separator_in(cards[0])
        if inner and cards[1:] and all(map(inner.pattern.search, cards)):
            return outer.pattern
    return None


def _signs_of_clues_below(sample: Sequence[Line]) -> int:
    """Count the signs that lines take turns: a word, then a longer, indented or spaced clue."""
    words, clues = ([unmarked(line.text) for line in sample[start::2]] for start in (0, 1))
    if len(clues) < 2 or not all(words) or marks.separator_of(words):
        return 0
    is_indented = all(text[0].isspace() == place % 2 for place, (_, text) in enumerate(sample))
    if all(marks.separator_in(c) in (marks.TAB, marks.DASH, marks.COLON) for c in clues):
        return is_indented
    steps = [b.number - a.number for a, b in pairwise(sample)]
    is_in_twos = len(clues) > 2 and max(steps[::2]) == 1 < min(steps[1::2])
    extra = [
        c.strip().count(" ") - w.strip().count(" ") for w, c in zip(words, clues, strict=False)
    ]
    is_longer = most((count > 0 for count in extra), 0.89) and sum(extra) > 1.5 * len(extra)
    return is_indented + is_in_twos + is_longer * (1 + (len(clues) > 4))
