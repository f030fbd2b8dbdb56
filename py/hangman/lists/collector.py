"""Turn rows into entries, and account for every row that does not become one."""

import re

from hangman.engine.letters import LONGEST_WORD
from hangman.lists import separators as marks
from hangman.lists.contents import SMALL_WORD, Trait
from hangman.lists.decoration import MARKER, why_aside
from hangman.lists.entries import LONGEST_CLUE, MAX_ENTRIES, Entry, gives_away, tidy
from hangman.lists.lines import BATCH, LINE_COST, LONGEST_ROW, STEP, Lines, too_many_entries
from hangman.lists.reading import Notes
from hangman.lists.rows import SHEET_ERROR, Layout, Row
from hangman.steps import Steps
from hangman.translation import number, tr

_FULL_LINE = re.compile(r"[^\t|]{59,119}[^.!?]")


class Collector:
    """Gathers the entries of one list."""

    def __init__(self, lines: Lines, layout: Layout, notes: Notes) -> None:
        """Prepare to read `lines`, whose layout has a column for the words."""
        self._numbers, self._texts = lines.numbers, lines.texts
        self._layout, self._language, self._notes = layout, layout.language, notes
        self._entries: list[Entry] = []
        self._first_lines: dict[str, int] = {}
        self._first_clued: dict[str, Entry] = {}

    def collect(self) -> Steps[tuple[Entry, ...]]:
        """Read every line, once for each of the tables that stand side by side."""
        texts, starts = self._texts, self._layout.starts
        for done, start in enumerate(starts):
            index = 0
            while index < len(texts):
                work = STEP * self._add_plain_words(index)
                index += BATCH * bool(work)
                while work < STEP and index < len(texts):
                    # An open quotation mark sends the reader through the lines that follow.
                    work += len(texts[index]) + LINE_COST * (1 + texts[index].count('"') % 2 * 4)
                    index += self._add_record(index, start)
                if len(self._entries) > MAX_ENTRIES:
                    raise too_many_entries()
                yield (done + min(index / len(texts), 1)) / len(starts)
        return tuple(self._entries)

    def _add_plain_words(self, start: int) -> bool:
        """Add a batch at once if it is all new words of letters alone, as in a dictionary."""
        words = self._texts[start : start + BATCH]
        letters, layout = "".join(words), self._layout
        if layout.separator or layout.columns.word or max(map(len, words)) > LONGEST_WORD:
            return False
        is_plain = letters.isalpha() and tidy(letters) == letters
        if not is_plain or any(map(self._language.why_unplayable, set(letters))):
            return False
        keys = words if letters.islower() else map(str.lower, words)
        first_lines = dict(zip(keys, self._numbers[start : start + BATCH], strict=True))
        if len(first_lines) < len(words) or not self._first_lines.keys().isdisjoint(first_lines):
            return False
        self._first_lines |= first_lines
        self._entries += map(Entry, words)
        return True

    def _add_record(self, index: int, start: int) -> int:
        """Add or report what a line holds from column `start` on. Count the lines that it takes."""
        line, text, layout = self._numbers[index], self._texts[index], self._layout
        if reason := self._why_not_a_row(index):
            if not start:
                self._notes.skip(line, text, reason)
            return 1
        row = layout.row(self._texts, index)
        entry = layout.entry(row, start)
        if reason := self._why_left_out(entry, row) or self._claim(entry, line):
            # One of several tables may end before the others.
            if tidy(text.strip('"|,; \t')) and (any(entry) or len(layout.starts) == 1):
                self._notes.skip(line, text, reason)
        else:
            if entry.clue and gives_away(*entry, self._language):
                self._notes.giveaways.append(len(self._entries))
            self._entries.append(entry)
        if (not reason or row.line_count > 1) and (doubt := self._doubt(index, entry, row)):
            self._notes.query(line, text, doubt)
        return row.line_count

    def _why_not_a_row(self, index: int) -> str:
        """Say why a line is not worth cutting into cells, or return "" if it is."""
        line, text = self._numbers[index], self._texts[index]
        if len(text) > LONGEST_ROW:
            return tr("it is longer than {n} characters", n=number(LONGEST_ROW))
        if self._layout.is_literal:
            return tr("it is a comment") if text.startswith("# ") else ""
        if line > self._numbers[index - 1] + 1:
            # A gap means nothing where every line has one.
            is_apart = text[0].isupper() and self._numbers[index : index + 3][-1] < line + 4
            if self._is_between_items(index) or (is_apart and self._is_between_clues(index)):
                return tr("it is a heading")
        return "" if text.isalpha() else why_aside(text, self._layout.separator)

    def _is_between_items(self, index: int) -> bool:
        """Tell whether a line has no number or bullet, unlike those on both sides of it."""
        marker, near = self._layout.marker or MARKER, self._texts[max(index - 1, 0) : index + 2]
        return [bool(marker.match(text)) for text in near] == [True, False, True]

    def _is_between_clues(self, index: int) -> bool:
        """Tell whether a line has no clue, unlike those on both sides of it."""
        near = map(self._layout.traits, self._texts[index - 1 : index + 2])
        return [Trait.CLUE in traits for traits in near] == [True, False, True]

    def _why_left_out(self, entry: Entry, row: Row) -> str | None:
        """Say why a row gives no entry, if it does not."""
        (word, clue), layout = entry, self._layout
        if not word:
            return tr("it has no word")
        # A last column of clues takes back what its commas cut off. Elsewhere they move the cells.
        is_wide = row.cells[layout.width :] and layout.columns.clue != layout.width - 1
        is_prose = is_wide and any(cell.startswith(" ") and cell.strip() for cell in row.cells[1:])
        if is_prose and layout.width and row.separator in marks.LISTING:
            return tr("it has more cells than the list has columns")
        if not layout.is_literal:
            if word in layout.header and [*map(tidy, row.cells)] == layout.header:
                return tr("it repeats the header")
            if word.count('"') % 2:
                return tr("it has a quotation mark that is not closed")
            if SHEET_ERROR.fullmatch(word):
                return tr("it is a spreadsheet's error message")
        if len(clue) > LONGEST_CLUE:
            return tr("its clue is longer than {n} characters", n=LONGEST_CLUE)
        return self._language.why_unplayable(word)

    def _claim(self, entry: Entry, line: int) -> str:
        """Note a word as used, or say that it already is."""
        key = entry.word.lower()
        twin = self._first_clued.get(key)
        if twin and entry.word == twin.word[0].swapcase() + twin.word[1:]:
            # A capital and another clue tell "Essen" from "essen".
            key += "\t" * (entry.clue not in ("", twin.clue))
        if first := self._first_lines.get(key):
            return tr("it repeats a word on line {line}", line=first)
        self._first_lines[key] = line
        if entry.clue:
            self._first_clued[key] = entry
        return ""

    def _doubt(self, index: int, entry: Entry, row: Row) -> str:
        """Return a template if a row may be several, or a word and a clue, or part of a clue."""
        text, separator, word = self._texts[index], row.separator, entry.word
        if row.line_count > 1 and all(
            not separator or separator.firm.search(below.rpartition('"')[0] or below)
            for below in self._texts[index + 1 : index + row.line_count]
        ):
            return tr(
                "A quotation mark is not closed on line {line}, so that row runs on below it."
            )
        # Where the list's own separator plainly sets off a clue, the word is as it was meant.
        is_usual = entry.clue and separator is self._layout.separator
        if self._layout.is_literal or (is_usual and separator and marks.is_firm(separator, text)):
            return ""
        inside = None if word.isalpha() or '"' in text else marks.separator_in(word)
        is_parted = inside in (marks.DASH, marks.COLON, marks.BAR) if separator else inside
        if is_parted and inside is not marks.BRACKETS:
            return tr(
                "Line {line}, “{text}”, was read as one phrase but may be a word and a clue. "
                "Put a tab before a clue, or quotation marks round a phrase."
            )
        if word.count(" ") > 3 and text.islower() and not SMALL_WORD.search(text):
            return tr("Line {line} was read as a phrase but may be several words.")
        if not separator and self._entries[1:] and self._entries[-2].clue and self._runs_on(index):
            return tr(
                "Line {line}, “{text}”, was read as a word but may be the end of the "
                "line above. If it is, join the two."
            )
        return ""

    def _runs_on(self, index: int) -> bool:
        """Tell whether a line is indented, lacks its bullet, or goes on from a full line."""
        above, text = self._texts[index - 1 : index + 1]
        if (self._layout.marker or MARKER).match(text):
            return False
        is_odd = text[0].isspace() > above[0].isspace() or self._is_between_items(index)
        if is_odd or not _FULL_LINE.fullmatch(above):
            return is_odd
        return (
            text.endswith(".") or text.count(" ") > 2 or bool(SMALL_WORD.match(above.split()[-1]))
        )
