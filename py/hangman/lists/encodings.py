"""Turn bytes into text: in the encoding that the user names, or else as chardet ranks them."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import filterfalse, islice

from hangman.engine.languages import ENGLISH, NAMES, is_written_in
from hangman.lists.entries import MAX_BYTES, ListError
from hangman.lists.reading import Decoding, Notes, excerpt
from hangman.steps import Steps
from hangman.translation import tr

CODE_PAGES = tuple(f"Windows-{number}" for number in (1252, 1250, 1251, 1253, 1254, 1257))
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_CLEAR_LEAD = 3
_NOISE = 0.005
"""The confidence that chardet may give to a reading that is nonsense."""
_WORDS_COMPARED = 200
_WORDS_SHOWN = 3


def decoded_as(data: bytes, encoding: str) -> str:
    """Decode a file as the user says. Only commands and programs name an encoding."""
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise ListError(f"The file is not in the encoding {encoding}: {error}.") from None
    except (LookupError, ValueError):
        usual = ", ".join(("utf-8", "utf-16", *CODE_PAGES))
        message = f"There is no encoding “{excerpt(encoding)}”. The usual ones are {usual}."
        raise ListError(message) from None


def detecting(data: bytes, language: str, notes: Notes) -> Steps[str]:
    """Return a file's likeliest text. If chardet is not sure, note the readings to choose from."""
    import chardet

    yield 0.0  # The import and the detection are each a long step.
    ranking = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=MAX_BYTES,
        include_encodings=_UNICODE + CODE_PAGES,
        no_match_encoding="utf-8",
    )
    # It names no encoding for a list that starts as a binary format does, with "BMW" for one.
    scores = {found["encoding"] or "utf-8": found["confidence"] for found in ranking}
    readings: dict[str, str] = {}
    for encoding in dict.fromkeys((*scores, "utf-8", *CODE_PAGES)):
        yield 0.0
        try:
            readings.setdefault(data.decode(encoding), encoding)
        except UnicodeError:
            continue
    if not readings:
        raise ListError(tr("This is not a text file. Save it as “CSV UTF-8” or UTF-8 text."))
    (text, best), *others = readings.items()
    rival = max([_NOISE, *(scores.get(encoding, 0) for _, encoding in others)])
    # Clues may be in any language, so alphabets can confirm chardet's choice but never make one.
    seen = ranking[0]["language"]
    codes = [*NAMES] if seen == ENGLISH else [language] * (seen == language)
    spelled = [each for each in readings if is_written_in(codes, each)]
    if scores.get(best, 0) < _CLEAR_LEAD * rival and spelled != [text]:
        notes.encodings = yield from _told_apart(readings)
    notes.encoding = best if best in CODE_PAGES else ""
    return text


def _told_apart(readings: Mapping[str, str]) -> Steps[tuple[Decoding, ...]]:
    """Show each reading by the words that the fewest others share."""
    words = {}
    for text, encoding in readings.items():
        some = " ".join(islice(filterfalse(str.isascii, text.split()), _WORDS_COMPARED))
        words[encoding] = [*dict.fromkeys(filterfalse(str.isascii, re.split(r'[ ,;|"]', some)))]
        yield 0.0
    shared = Counter(word for each in words.values() for word in each)
    return tuple(
        Decoding(encoding, excerpt(", ".join(sorted(each, key=shared.__getitem__)[:_WORDS_SHOWN])))
        for encoding, each in words.items()
    )
