"""What surrounds the words without being one: numbers, bullets, emphasis and headings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hangman.lists.separators import COLON, Separator, separator_in
from hangman.translation import tr

# Word's own bullets are private-use characters, or an "o" before a tab.
_BULLET = r"[•◦▪▫■□●○‣·⁃➢➤►☐☑✓✔\uf020-\uf0ff]|[-–—*+](?: \[[ xX]\])?(?=\s)|o(?=\t)"
_NUMBER = r"\(?\d{1,6}(?:\.?\)|\.(?=\s|[^\W\d]{2}|$))"
MARKER = re.compile(rf"\s*(?:{_BULLET}|{_NUMBER})\s*")
"""The start of an item in a numbered or bulleted list."""

# "3 blind mice" and "E. coli" start as these do, so they count only when the lines count up.
_BARE_NUMBER = re.compile(r"\s*#?(\d{1,6})(?: ?[-–—:] +| +(?![ |=]))")
_LETTER = re.compile(r"\s*\(?([a-zA-Z])[.)]\s+")
_ROMAN = re.compile(r"(?i)\s*\(?[ivx]{1,6}[.)]\s+")
_TIGHT_BULLET = re.compile(r"\s*[-*](?=\w)(?!.*\*)")

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__?|`)(?! )([^*_`]+)(?<! )\1(?![\w*])")
_LINK = re.compile(r"\[([^][]+)\]\((?:https?:|[#./])[^\s()]*\)")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_WRAPPED = re.compile(r"""\*([^*]+)\*|`([^`]+)`|"([^"]+)"|“([^“”]+)”|'(.+)'|(.*[^ _]) +_{3,}""")

NOTE = re.compile(r"(?<!\S)(?:\([^()]+\)|\[[^][]+\]|/[^/ ][^/]*/)(?!\S)")
"""A remark or a pronunciation, set off by spaces, unlike the brackets in "colo(u)r"."""
HASHES = re.compile(r"#{1,6} +(?![ |,;\t])")
_RULE = re.compile(r"\s*(?:```\w*|[-=_*~|:+][-=_*~|:+ ]{2,})\s*$")
_FORM_FIELD = re.compile(r"(?i:name|date|class|teacher)\s*:?\s*__")
_SECTION = re.compile(r"\[[^][\t]+\] *")
_ADDRESS = re.compile(r"\s*https?://\S+\s*")
GROUP = re.compile(
    r"(?i)(?:week|unit|lesson|chapter|list|set|day|level|grade|year|module|section|group|column)"
    r" ?#?(?:\d+\b|(?<= )[a-f]$)|(?:mon|tues|wednes|thurs|fri)day words"
)


def marker_of(texts: Sequence[str]) -> re.Pattern[str]:
    """Return the kind of number or bullet that these lines start with."""
    for pattern, value in ((_BARE_NUMBER, int), (_LETTER, ord)):
        values = [value(found[1]) for text in texts if (found := pattern.match(text))]
        if 2 * (sum(b == a + 1 for a, b in pairwise(values)) + 1) > max(len(texts), 2):
            return pattern
    for pattern in (_ROMAN, _TIGHT_BULLET):
        if 2 * sum(bool(pattern.match(text)) for text in texts) > max(len(texts), 2):
            return pattern
    return MARKER


def unmarked(text: str, marker: re.Pattern[str] = MARKER) -> str:
    """Return a line without its number or bullet, and without Markdown's bold at its start."""
    if found := marker.match(text) or MARKER.match(text):
        text = text[found.end() :]
    if bold := _BOLD.match(text):
        text = bold[1] + text[bold.end() :]
    return text


def plain(text: str) -> str:
    """Return a line of Markdown as it is shown."""
    has_marks = "*" in text or "_" in text or "`" in text or "](" in text
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)) if has_marks else text


def bare(cell: str) -> str:
    """Return a word without the bullet, emphasis, quotation marks or line to write on around it."""
    cell = unmarked(cell.strip())
    wrapped = _WRAPPED.fullmatch(cell)
    return "".join(wrapped.groups("")) if wrapped else cell


def why_aside(text: str, separator: Separator | None) -> str:
    """Say why a line anywhere in a list is no entry, or return "" if it may be one."""
    if _RULE.match(text):
        return tr("it is only a ruled line")
    if _FORM_FIELD.match(text):
        return tr("it is a blank to fill in")
    if _ADDRESS.fullmatch(text):
        return tr("it is a web address")
    label = bare(text.rstrip(" \t,;")) if ":" in text else ""
    # Where colons part words from clues, "cat:" is a word whose clue is missing.
    is_label = label.endswith(":") and separator is not COLON and not separator_in(label[:-1])
    is_heading = is_label and not MARKER.match(text)
    is_group = GROUP.fullmatch(text.strip(" \t,;:*")) or _SECTION.fullmatch(text)
    return tr("it is a heading") if HASHES.match(text) or is_heading or is_group else ""
