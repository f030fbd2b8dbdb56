"""The marks that part a word from its clue, and which of them a line or a list uses."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class Separator(NamedTuple):
    """One way to part cells."""

    pattern: re.Pattern[str]
    firm: re.Pattern[str]
    """The uses that cannot be the punctuation of a phrase."""
    delimiter: str
    """The exact text between cells, if a spreadsheet or another program may have put it there."""


def _separator(pattern: str, firm: str = "", delimiter: str = "") -> Separator:
    """Define a separator, firm wherever it occurs unless `firm` says otherwise."""
    return Separator(re.compile(pattern), re.compile(firm or pattern), delimiter)


MOST_COLUMNS = 50
PART_OF_SPEECH = (
    r"(?:[nv]|vb|adj|adv|prep|conj|pron|interj|n[mf]|v[ti]"
    r"|noun|verb|adjective|adverb|preposition|conjunction|pronoun)\.?"
)
NOT_LATIN = "[\u0370-\u1cff\u1f00-\u1fff\u3040-\ud7af]"
_LATIN = "[A-Za-zÀ-ɏḀ-ỿ]"
_NEVER = "(?!)"
_SPACES = r"(?<=[\w)]) {%d,}(?=[\w(\"“])"
# It stays with the clue: "abate (v.) to lessen".
_LABEL = rf" (?=\({PART_OF_SPEECH}\) \w)"

TAB = _separator(r"\t", delimiter="\t")
TABS = _separator(r"\t+")
BAR = _separator(r"\|", delimiter="|")
SEMICOLON = _separator(";", ";(?! )| ;", ";")
COMMA = _separator(r",(?:(?<!\d,)|(?!\d{3}\b))", r",(?! |(?<=\d,)\d)", ",")
DASH = _separator(r" (?:--?>?|=>?|[–—→−])(?: |$)|= ")
COLON = _separator(r":(?!//|(?<=\d:)\d)", r": ?[a-zà-ÿ]")
GAP = _separator(_SPACES % 2, _SPACES % 3)
BRACKETS = _separator(r" \((?=[^()]*\) *$)", _NEVER)
SPACE = _separator(r"\s+")
LISTING = (COMMA, SEMICOLON, _separator(" [•·] "), _separator(" / ", _NEVER))
"""Those that also part the words of a run, as in "cat, dog, fox"."""
IN_WORDS = {_separator(re.escape(mark), _NEVER, mark): mark for mark in "-/+*"}
"""The marks that words themselves have, as in "x-ray" and "and/or"."""

_KNOWN = (
    *(TAB, BAR, *LISTING, DASH, COLON, GAP, BRACKETS),
    _separator(r"(?<=\w)- | -(?=\w)|[–—=→]", _NEVER),
    _separator(r"\.{4,}|…{2,}|[，；：]"),
    _separator(r"\.(?<=[A-Za-z][a-z]{2}\.)(?<!Mrs\.) (?=\w)", _NEVER),
    _separator(rf"{_LABEL}| (?=(?:n|v|adj|adv)\. \w)", _LABEL),
)
# These count only where nearly every line has them. They are a change of script, an underscore,
# and the space before a pronunciation.
_FAINT = (
    _separator(rf"(?:(?<={_LATIN})|(?<=[]).?!])) (?=\(?{NOT_LATIN})|(?<={NOT_LATIN}) (?={_LATIN})"),
    _separator(r"_+| (?=[/[][^][/]+[]/] \w)"),
    *IN_WORDS,
)
_ANY = re.compile(r"[\t|;,:=–—→−•·/(.…，；：]|- | -|  ")
_QUOTED = re.compile(r'"[^"]*"|\{\{[^{}]*\}\}|\[sound:[^][]*\]')
_SYMBOLS = r"[-#$%*+/:<=>@\\^_|~§¦¬±×÷»\u2010-\u2015\u2190-\u2bff]++"
_MARK = re.compile(rf"(?<=\S) {_SYMBOLS} (?=\S)|(?<=[\w.!?)\"]){_SYMBOLS}(?=[\w¿¡(\"])")


def for_mark(mark: str) -> Separator:
    """Return the separator that is exactly this text."""
    known = (separator for separator in _KNOWN if separator.delimiter == mark)
    return next(known, None) or _separator(re.escape(mark), delimiter=mark)


def quoted(cell: str) -> str:
    """Quote a cell that would pass for quoted text or a directive, which `csv.writer` does not."""
    return '"' + cell.replace('"', '""') + '"' if '"' in cell or cell.startswith("#") else cell


def unquoted(text: str) -> str:
    """Return a line with whatever is in quotation marks or in Anki's brackets hidden."""
    return _QUOTED.sub("x", text) if '"' in text or "{{" in text or "[" in text else text


def separator_of(texts: Sequence[str]) -> Separator | None:
    """Return the mark that parts the most lines, the most firmly and the earliest."""
    texts = [unquoted(text).strip().rstrip(",;") for text in texts]

    def rank(separator: Separator) -> tuple[int, bool, int]:
        """Give two points for each line parted and a third if firmly, or one for a faint mark."""
        places = [found.start() for found in map(separator.pattern.search, texts) if found]
        if separator in _FAINT:
            return len(places) * (len(places) > max(0.75 * len(texts), 2)), False, -sum(places)
        firm = sum(map(bool, map(separator.firm.search, texts))) if places else 0
        return 2 * len(places) + firm, separator is TAB, -sum(places)

    best = max((*_own_marks(texts), *_KNOWN, *_FAINT) if texts[1:] else _KNOWN, key=rank)
    # A typist uses as many tabs as it takes to line up a column.
    rows = [text.split("\t") for text in texts if "\t" in text]
    if best is TAB and len({*map(len, rows)}) > 1 and all(sum(map(bool, r)) == 2 for r in rows):
        return TABS
    return best if rank(best)[0] else None


def separator_in(text: str) -> Separator | None:
    """Return what parts one line."""
    return separator_of([text]) if _ANY.search(text) else None


def _own_marks(texts: Sequence[str]) -> list[Separator]:
    """Return the marks of the writer's own, such as "~", that most lines have."""
    usual = [separator.pattern.fullmatch for separator in (*_KNOWN, *_FAINT)]
    found = (dict.fromkeys(_MARK.findall(text)) for text in texts)
    # A plus is the writer's own only with its spaces.
    counts = Counter(m if m.strip() in IN_WORDS.values() else m.strip() for f in found for m in f)
    common = (mark for mark, count in counts.most_common(3) if 2 * count > len(texts))
    return [for_mark(m) for m in common if not any(is_(m) or is_(f" {m} ") for is_ in usual)]


def is_firm(separator: Separator, text: str) -> bool:
    """Tell whether `separator` parts this line even if no other line has it."""
    return separator is BRACKETS or bool(separator.firm.search(unquoted(text)))


def split(text: str, separator: Separator, most: int = 0) -> list[str]:
    """Split one line into cells. `most` caps their number where the separator is typed."""
    if separator is BAR and text.lstrip().startswith("|") and text.rstrip().endswith("|"):
        text = text.strip()[1:-1]
    if separator.delimiter:
        record = csv_record([text], separator.delimiter) if '"' in text else None
        return record[0] if record else text.split(separator.delimiter)
    if separator is BRACKETS and separator.pattern.search(text):
        return text.rstrip()[:-1].rsplit(" (", 1)
    return separator.pattern.split(text.strip(" "), maxsplit=max(most - 1, 0))


def csv_record(texts: Sequence[str], delimiter: str) -> tuple[list[str], int] | None:
    """Return the first record and the lines that it takes, or None if its quotes are not CSV's."""
    if len(delimiter) != 1:
        return None
    lines = (text.rstrip(" ") + "\n" for text in texts)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None
