"""A class's names, and which of them a name on a hand-in means."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from hangman.links.fields import LONGEST_TITLE
from hangman.lists.entries import tidy
from hangman.translation import tr

CLASS = "class:"
MOST_PUPILS = 500
LONGEST_PUPIL = 80

# Unicode does not take these apart, but a pupil without the key types them so.
_PLAIN = str.maketrans(dict(zip("łøđðıħ", "loddih", strict=True)) | {"æ": "ae", "œ": "oe", "'": ""})
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\s\x00-/:-@]+")


class RosterError(ValueError):
    """Names that cannot be a class. The message is written for a teacher."""


class SchoolClass(NamedTuple):
    """A class. `names` has a name on each line."""

    id: str
    title: str
    names: str
    assigned: str = ""
    """On each line a typed name or a hand-in's key, a tab, and the pupil that it is, or nobody."""

    def check(self) -> None:
        """Raise ValueError for a value that cannot be used."""
        if not re.fullmatch("[0-9a-f]{8}", self.id):
            raise ValueError("not the name of a class")
        "".join(self).encode()  # JSON can spell half a character, which no page can show.
        if len(self.title) > LONGEST_TITLE or not 0 < len(self.pupils) <= MOST_PUPILS:
            raise ValueError("too long or empty")
        if any(line.count("\t") != 1 for line in self.assigned.splitlines()):
            raise ValueError("not a pair of names")

    @property
    def pupils(self) -> list[str]:
        """Return the names."""
        return self.names.splitlines()

    @property
    def decisions(self) -> dict[str, str]:
        """Return whom the teacher has said that each name or hand-in belongs to."""
        return dict(line.split("\t") for line in self.assigned.splitlines())

    def joined_by(self, pupils: Iterable[str]) -> "SchoolClass":
        """Add those of these pupils who are new, as far as there is room."""
        everyone = list(dict.fromkeys([*self.pupils, *pupils]))
        return self._replace(names="\n".join(everyone[:MOST_PUPILS]))

    def deciding(self, decisions: dict[str, str]) -> "SchoolClass":
        """Add decisions."""
        lines = map("\t".join, (self.decisions | decisions).items())
        return self._replace(assigned="\n".join(lines))


class Matcher:
    """Finds the pupil who typed a name. It never chooses between two who both fit."""

    def __init__(self, group: SchoolClass) -> None:
        """Index the class's names."""
        self._words = {pupil: plain_words(pupil) for pupil in group.pupils}
        self._decisions = group.decisions
        self._spelt = defaultdict[tuple[str, ...], list[str]](list)
        for pupil, words in self._words.items():
            self._spelt[words].append(pupil)
        self.fitting = cache(self._fitting)

    def pupil(self, name: str, key: str = "") -> str:
        """Return who made the hand-in at `key` under this name, or "" if that is not known."""
        decided = self._decisions.get(key, self._decisions.get(_typed(name)))
        if decided == "" or decided in self._words:
            return decided or ""
        fitting = self.fitting(name)
        return fitting[0] if len(fitting) == 1 else ""

    def subject(self, name: str, key: str) -> str:
        """Return what a decision is about: the name, or only this hand-in if pupils share that."""
        return key if key in self._decisions or len(self.fitting(name)) > 1 else _typed(name)

    def _fitting(self, name: str) -> list[str]:
        """Return the pupils whom a name fits best: as it is written, whole, or in part."""
        words = plain_words(name)
        whole = self._spelt.get(words, [])
        exact = [pupil for pupil in whole if pupil.casefold() == name.casefold()]
        return exact or whole or [p for p, full in self._words.items() if _is_part(words, full)]


def plain(text: str) -> str:
    """Return text without its capitals and accents."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return text.replace("'", "") if text.isascii() else text.translate(_PLAIN)


def mentions(text: str, search: str) -> bool:
    """Tell whether text has every word of a search, whatever their capitals and accents."""
    return all(map(plain(text).__contains__, plain(search).split()))


@cache
def plain_words(name: str) -> tuple[str, ...]:
    """Return a name's words, so that "MUELLER, Zoe" and "Zoë Müller" give the same."""
    return tuple(sorted(_WORD.findall(re.sub("(?<=[aou])e", "", plain(name))))) or (name,)


def nearest_first(name: str, pupils: Iterable[str]) -> list[str]:
    """Sort pupils by how many pairs of letters they share with a name, which may be mistyped."""
    typed = _letter_pairs(name)
    return sorted(pupils, key=lambda pupil: -len(typed & _letter_pairs(pupil)))


def _letter_pairs(name: str) -> set[tuple[str, str]]:
    """Return a name's neighbouring letters, with a space at each end of a word."""
    return set(pairwise(f" {' '.join(plain_words(name))} "))


def names_in(pasted: str) -> list[str]:
    """Read a name from each line, or from between the commas of one. Raises `RosterError`."""
    lines = pasted.strip().splitlines()
    parts = re.split("[,;]", lines[0]) if len(lines) == 1 else lines
    if len(parts) > 2 * MOST_PUPILS:
        raise _too_many()
    names = [name for part in parts if (name := re.sub(r"^(\d+[.)]?|[-•*]) ", "", tidy(part)))]
    if not names:
        raise RosterError(tr("Add some names first."))
    if len(names) > MOST_PUPILS:
        raise _too_many()
    if max(map(len, names)) > LONGEST_PUPIL:
        sentence = tr("A name may have {n} characters at most. Put each on its own line.")
        raise RosterError(sentence.format(n=LONGEST_PUPIL))
    if twice := _repeated(names):
        sentence = tr("“{name}” is there twice. Add a surname or an initial to tell them apart.")
        raise RosterError(sentence.format(name=twice))
    return names


def pupil_id(group: SchoolClass, pupil: str) -> str:
    """Name a pupil's page, so that the address and the browser's history do not name the pupil."""
    return sha256(f"{group.id}|{pupil}".encode()).hexdigest()[:8]


def merged(mine: SchoolClass, theirs: SchoolClass) -> SchoolClass:
    """Keep the pupils and decisions of two copies of a class. Where they differ, mine stand."""
    return mine.joined_by(theirs.pupils).deciding(theirs.decisions | mine.decisions)


def _typed(name: str) -> str:
    """Return what every spelling of a name is remembered as."""
    return " ".join(plain_words(name))


def _is_part(words: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Tell whether these are some words of a full name, and perhaps initials of its others."""
    initials = {word[0] for word in full if word not in words}
    return any(word in full for word in words if len(word) > 1) and set(words) <= {*full, *initials}


def _repeated(names: Iterable[str]) -> str:
    """Return the first name that comes a second time, or ""."""
    seen = set()
    for name in names:
        if name.casefold() in seen:
            return name
        seen.add(name.casefold())
    return ""


def _too_many() -> RosterError:
    """Return the error for a class past the limit."""
    return RosterError(tr("A class may have {n} pupils at most.", n=MOST_PUPILS))
