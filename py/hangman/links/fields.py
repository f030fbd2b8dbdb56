"""The keys and values of a link. What apps do to one on the way is undone, or else explained."""

import re
from collections.abc import Container, Sequence
from datetime import date
from urllib.parse import quote, unquote_plus

from hangman.engine.languages import LanguageError, known_code
from hangman.links.errors import LinkError
from hangman.translation import number, tr
from hangman.variants.setup import SetupError

LONGEST_SEED = 100
LONGEST_TITLE = 100
LONGEST_DATA = 16_000

# Any character of these may be meant, so none is tidied away.
_FREE_TEXT = ("seed", "secret", "title", "names")
_CLOSING_MARKS = ".,;:!)]>/\"'’”"
# A browser encodes some of them.
_ENDINGS = (*_CLOSING_MARKS, " ", *map(quote, ' \n>"’”'))


class Fields(dict[str, str]):
    """A link's settings by key, each read as the kind of value that it must be."""

    @classmethod
    def read(cls, fragment: str, known: Container[str]) -> "Fields":
        """Split what follows the # into its `known` keys and their values."""
        fields = cls()
        for key, raw_value in pairs(fragment):
            if "=" in key:
                raise damaged(tr("An app has re-encoded it on the way."))
            if key not in known:
                continue
            if fragment.isupper() and key in (*_FREE_TEXT, "data"):
                raise damaged(tr("An app has changed it to capital letters."))
            value = _tidied(key, _decode(raw_value))
            if not value:
                raise damaged(tr("Its “{key}” has no value, so it may be cut short.", key=key))
            if fields.setdefault(key, value) != value:
                raise LinkError(tr("It gives two different values for “{key}”.", key=key))
        return fields

    def one_of(self, key: str, choices: Sequence[str]) -> str:
        """Return a setting that has few possible values; the first is the default."""
        value = self.get(key, choices[0])
        if value not in choices:
            allowed = " {} ".format(tr("or")).join(choices)
            raise SetupError(
                tr(
                    "“{key}” must be {allowed}, not “{value}”.",
                    key=key,
                    allowed=allowed,
                    value=brief(value),
                )
            )
        return value

    def number(self, key: str) -> int | None:
        """Return a whole-number setting, if it is given."""
        if key not in self:
            return None
        if not re.fullmatch(r"-?[0-9]{1,9}", self[key]):
            raise SetupError(
                tr(
                    "“{key}” must be a whole number, not “{value}”.",
                    key=key,
                    value=brief(self[key]),
                )
            )
        return int(self[key])

    def text(self, key: str, longest: int) -> str:
        """Return a free-text setting, or "" if it is not given."""
        value = self.get(key, "")
        if len(value) > longest:
            sentence = tr("“{key}” may have at most {most} characters, not {n}.")
            raise SetupError(sentence.format(key=key, most=number(longest), n=number(len(value))))
        return value

    def day(self, key: str) -> date:
        """Return a date."""
        try:
            return date.fromisoformat(self[key].upper())
        except ValueError:
            raise SetupError(
                tr("“{value}” is not a date such as 2027-01-31.", value=brief(self[key]))
            ) from None

    def language(self, key: str = "lang") -> str:
        """Return the code of the language that is named."""
        try:
            return known_code(self[key])
        except LanguageError:
            sentence = tr("“{value}” is not a language that this copy of the game has.")
            raise SetupError(sentence.format(value=brief(self[key]))) from None

    def own_list_id(self, key: str) -> str:
        """Return the name of a user's list."""
        if not re.fullmatch(r"[0-9a-f]{16}", self[key]):
            raise damaged(
                tr("“{value}” names no word list, so it may be cut short.", value=brief(self[key]))
            )
        return self[key]


def pairs(fragment: str) -> list[tuple[str, str]]:
    """Return each key, without what wrapping or HTML has added, and its value still encoded."""
    # Some apps append their own "?key=value" to an address, even after the #.
    parts = (pair.partition("=") for pair in re.split(r"[&?]", fragment.removeprefix("#")))
    return [(re.sub(r"\s|amp;", "", _decode(key).lower()), value) for key, _, value in parts]


def unwrapped(fragment: str) -> str:
    """Drop from a link's end the spaces and punctuation of the sentence that it was pasted into."""
    end = len(fragment)
    while ending := next((each for each in _ENDINGS if fragment.endswith(each, 0, end)), ""):
        end -= len(ending)
    return fragment[:end]


def damaged(cause: str) -> LinkError:
    """Return the error for a link that did not arrive as it was sent."""
    return LinkError(cause + " " + tr("Ask for it again, and copy all of it."))


def brief(value: str) -> str:
    """Shorten a value that is to be quoted in a message."""
    return value if len(value) <= 40 else value[:40] + "…"


def _tidied(key: str, value: str) -> str:
    """Drop the line breaks, and the punctuation of the sentence that a link was pasted into."""
    if key in _FREE_TEXT:
        return value
    value = "".join(value.split()).rstrip(_CLOSING_MARKS)
    return value if key == "data" else value.lower()


def _decode(text: str) -> str:
    """Undo percent-encoding, refusing any that is broken."""
    try:
        if not re.search(r"%(?![0-9A-Fa-f]{2})", text):
            return unquote_plus(text, errors="strict")
    except UnicodeError:
        pass
    raise damaged(tr("It has characters that cannot be decoded."))
