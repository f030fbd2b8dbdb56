"""Cut the lines of a list into cells, once its layout is known."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.language import UNNAMED, Language
from hangman.lists import separators as marks
from hangman.lists.anki import card_cells
from hangman.lists.contents import Trait, most, traits_of
from hangman.lists.decoration import MARKER, NOTE, bare, marker_of, plain, unmarked, why_aside
from hangman.lists.entries import Entry, tidy
from hangman.lists.lines import LONGEST_ROW, Line
from hangman.lists.reading import WORD_THEN_CLUE, Columns
from hangman.lists.separators import Separator

SHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|NUM|NULL|SPILL|CALC|DIV/0)!)")
_MOST_LINES_IN_A_CELL = 30
_LABEL = re.compile(rf"(?i) \({marks.PART_OF_SPEECH}\)$")


class Row(NamedTuple):
    """The cells of one record."""

    cells: list[str]
    separator: Separator | None
    """What parted the cells, or None if nothing did."""
    line_count: int = 1

    def fitted(self, width: int) -> list[str]:
        """Return at most `width` cells, the last of which takes back any that were split off it."""
        if not (width and "".join(self.cells[width:]).strip()):
            return self.cells[: width or None]
        joint = (self.separator and self.separator.delimiter) or " "
        return [*self.cells[: width - 1], joint.join(self.cells[width - 1 :]).rstrip(joint + " ")]


class Layout(NamedTuple):
    """How to read the lines of a list."""

    separator: Separator | None = None
    marker: re.Pattern[str] | None = MARKER
    """The number or bullet to drop from the start of a line."""
    width: int = 0
    """The number of columns; 0 for any number."""
    columns: Columns = WORD_THEN_CLUE
    starts: Sequence[int] = (0,)
    """The first column of each table, where several stand side by side."""
    header: Sequence[str] = ()
    language: Language = UNNAMED
    is_lenient: bool = True
    """Whether a line that lacks the list's separator may use one of its own."""
    is_literal: bool = False
    """Whether a program wrote the list, so that every cell is as meant."""
    html: bool | None = None
    """Whether its cells are HTML; None unless Anki wrote it."""
    ignored: Sequence[int] = ()
    """The columns that Anki keeps for itself, such as the tags."""

    def with_marks(self, sample: Sequence[Line]) -> "Layout":
        """Add the bullet and the separator that the lines use, unless the file declared them."""
        if self.is_literal:
            return self
        marker = marker_of([line.text for line in sample])
        texts = [unmarked(text, marker) for _, text in sample]
        texts = [text for text in texts if not why_aside(text, None)] or texts
        if most("{{c" in text for text in texts):  # A cloze's sentence keeps its punctuation.
            usual = (marks.TAB, marks.SEMICOLON, marks.COMMA)
            found = (mark for mark in usual if most(marks.is_firm(mark, text) for text in texts))
            return self._replace(separator=next(found, marks.TAB), marker=marker, is_lenient=False)
        return self._replace(separator=self.separator or marks.separator_of(texts), marker=marker)

    def traits(self, text: str) -> Trait:
        """Return what a line has."""
        traits = traits_of(self.row([text[:LONGEST_ROW]], 0).cells[: marks.MOST_COLUMNS])
        return traits | Trait.BULLET if (self.marker or MARKER).match(text) else traits

    def table(self, sample: Sequence[Line]) -> dict[Line, list[str]]:
        """Cut into cells the lines that may be entries."""
        texts, table, index = [line.text for line in sample], {}, 0
        while index < len(texts):
            row = self.row(texts, index)
            if self.is_literal or not why_aside(texts[index], self.separator):
                table[sample[index]] = row.cells[: marks.MOST_COLUMNS]
            index += row.line_count
        return table

    def row(self, texts: Sequence[str], index: int) -> Row:
        """Return the record that starts at `texts[index]`."""
        row = self._cut(texts, index)
        has_marks = "{{c" in texts[index] or "[sound:" in texts[index]
        is_card = self.html is not None or (has_marks and not self.is_literal)
        return row._replace(cells=card_cells(row.cells, bool(self.html))) if is_card else row

    def entry(self, row: Row, start: int) -> Entry:
        """Take the word and the clue from a row. A note in brackets moves to the clue."""
        cells = row.fitted(self.width)[start:]
        word, clue = [cells[i] if i is not None and i < len(cells) else "" for i in self.columns]
        if clue[:1] == "#" and not self.is_literal and SHEET_ERROR.fullmatch(clue):
            clue = ""
        if not word.isalpha() and not (self.is_literal and self.html is None):
            word = bare(tidy(word if row.separator else word.rstrip(" \t,;")))
            if self.columns.clue is None:
                word = _LABEL.sub("", word)
            elif (notes := NOTE.findall(word)) and (rest := NOTE.sub("", word).strip()):
                word, clue = rest, " ".join([*notes, clue])
        return Entry(tidy(word), tidy(clue))

    def _cut(self, texts: Sequence[str], index: int) -> Row:
        """Return a record's cells as they are written."""
        text = unmarked(texts[index], self.marker) if self.marker else texts[index]
        main = self.separator
        if self.marker and main not in (marks.TAB, marks.COMMA, marks.SEMICOLON):
            text = plain(text)  # Outside a spreadsheet's cells, it is Markdown.
        if text.count('"') % 2:
            # A spreadsheet writes a cell with a line break in quotes, over several lines.
            following = texts[index + 1 : index + _MOST_LINES_IN_A_CELL]
            lines = [text, *(line for line in following if len(line) <= LONGEST_ROW)]
            record = marks.csv_record(lines, (main or marks.TAB).delimiter)
            if record and record[1] > 1:
                return Row(record[0], main, record[1])
        open_text = marks.unquoted(text)
        if main and ((main.delimiter or "\n") in open_text or main.pattern.search(open_text)):
            return Row(marks.split(text, main, self.width), main)
        own = marks.separator_in(text) if self.is_lenient else None
        if own and marks.is_firm(own, text):
            return Row(marks.split(text.strip(), own, self.width), own)
        record = marks.csv_record([text.strip()], "\t") if '"' in text else None
        return Row([" ".join(record[0]) if record else text], None)
