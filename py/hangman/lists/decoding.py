"""Turn a file into text, or say what to do with a file that is not a list."""

import re

from hangman.lists.encodings import decoded_as, detecting
from hangman.lists.entries import MAX_BYTES, ListError
from hangman.lists.reading import Notes
from hangman.steps import Steps
from hangman.translation import deferred, tr

_HEAD = 4096

# Matched against the first bytes.
_OTHER_FORMATS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf": deferred(
        "This is a document, a zip file, or a workbook that is not .xlsx. "
        "Save it as CSV or plain text (.txt), or copy the words and paste them in."
    ),
    rb"%PDF-|(?i:\s*<(!doctype|html\b|\?xml))": deferred(
        "This is a PDF, a web page or XML. Open it, then copy the words and paste them in."
    ),
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|"
    rb"II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp|BM....\0\0\0\0": deferred(
        "This is a picture, and its words cannot be read. Type them in, one a line."
    ),
    rb"""\s*(\w+ = )?[\[{][\s\[{]*["']|\[[^][]+,[^][]+\]\s*$""": deferred(
        "This is JSON or program code. Remove the brackets and put one word on each line."
    ),
}


def library_for(data: bytes) -> str:
    """Name the package that opens a file."""
    return "openpyxl" if data.startswith(b"PK\3\4") and b"xl/workbook.xml" in data else "chardet"


def decoding(
    source: bytes | str, notes: Notes, encoding: str | None = None, language: str = ""
) -> Steps[str]:
    """Return the text of a file or a paste. Only a file needs a library, which is imported then."""
    # A character is at least a byte, so a vast paste is refused before it is encoded.
    data = source[: MAX_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        message = tr("The list is larger than {n} MB. Split it into parts.", n=MAX_BYTES >> 20)
        raise ListError(message)
    if source is data and library_for(data) == "openpyxl":
        from hangman.lists.workbook import sheet_text

        return (yield from decoding((yield from sheet_text(data, notes)), notes))
    _refuse_other_formats(data[:_HEAD])
    if isinstance(source, str):
        text = source
    else:
        text = (
            decoded_as(data, encoding)
            if encoding
            else (yield from detecting(data, language, notes))
        )
    text = text.removeprefix("\ufeff")
    head = text[:_HEAD].encode(errors="replace")
    _refuse_other_formats(head)
    if len(re.findall(rb"[\0-\x08\x0e-\x1a]", head)) > 1 + len(text[:_HEAD]) // 20:
        raise ListError(tr("This is not a text file. Save it as “CSV UTF-8” or UTF-8 text."))
    return text


def _refuse_other_formats(head: bytes) -> None:
    """Raise `ListError`, with advice, if this is the start of something that is not a list."""
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, head):
            raise ListError(tr(advice))
