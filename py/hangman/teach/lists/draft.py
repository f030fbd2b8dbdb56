"""A list that is being edited: its text, and all that the user has said about how to read it."""

import re
from dataclasses import dataclass

from hangman.engine.language import UNNAMED
from hangman.engine.language_names import LANGUAGE_NAMES
from hangman.engine.languages import NAMES, OTHER, language_named, likely_language
from hangman.engine.wordlist import WordList
from hangman.lists.decoding import decoding
from hangman.lists.reader import Columns, Reading, reading_steps
from hangman.lists.reading import Decoding, Notes
from hangman.steps import Steps

_WORDS_SAMPLED = 500


@dataclass
class Draft:
    """What the user gave and chose. None leaves a choice to the reader."""

    title: str = ""
    text: str = ""
    notice: str = ""
    """What the reader has to say of the file that the text came from."""
    encoding: str = ""
    encodings: tuple[Decoding, ...] = ()
    """The ways to read that file, if there is a doubt. The text is in `encoding`, one of them."""
    language: str | None = None
    columns: Columns | None = None
    header: bool | None = None

    def typed(self, text: str) -> None:
        """Take the text as the user's own. Their picks stay until the last of it is gone."""
        self.text, self.notice, self.encoding, self.encodings = text, "", "", ()
        if not text.strip():
            self.columns = self.header = None

    def decode_as(self, encoding: str) -> None:
        """Read the file in another of its `encodings`. Its text gives back its bytes."""
        self.text, self.encoding = self.text.encode(self.encoding).decode(encoding), encoding

    def reading(self) -> Steps[Reading]:
        """Read the list as the user says. Raises `ListError`."""
        steps = reading_steps(self.text, self.columns, header=self.header, language=self.language)
        return (yield from steps)

    def language_of(self, reading: Reading, usual: str) -> str:
        """Return the language chosen, or else a likely one that would not change the reading."""
        if self.language:
            return self.language
        code = _named_in_header(reading) or likely_language(_sample(reading), usual)
        letters = filter(str.isalpha, set("".join(entry.word for entry in reading.entries)))
        loses_words = any(map(language_named(code).why_unplayable, letters))
        return OTHER if loses_words else code

    def decoding(self, file: bytes) -> Steps[None]:
        """Make a file's text the draft's. Raises `ListError`."""
        notes = Notes()
        self.text = yield from decoding(file, notes)
        self.notice, self.encodings = notes.notice, notes.encodings
        self.encoding = notes.encodings[0].encoding if notes.encodings else ""


def is_mostly_unknown(reading: Reading, dictionary: WordList) -> bool:
    """Tell whether a dictionary lacks most of a list's words."""
    parts = {part for word in _sample(reading) for part in re.findall(r"\w{3,}", word.lower())}
    return 2 * len(parts.intersection(dictionary)) < len(parts)


def _sample(reading: Reading) -> list[str]:
    """Return enough words, from all through a list, to judge its language by."""
    return [entry.word for entry in reading.entries[:: 1 + len(reading.entries) // _WORDS_SAMPLED]]


def _named_in_header(reading: Reading) -> str | None:
    """Return the code of the language whose name heads the column of words."""
    name = dict(enumerate(reading.column_names)).get(reading.columns.word, "")
    code = LANGUAGE_NAMES.get(UNNAMED.fold(name)) if reading.has_header else None
    return code and (code if code in NAMES else OTHER)
