"""A pupil's hand-in, as a short code that survives chat apps and mail.

The code is lower-case base 32, so no app takes it for markup. Its bytes are a header, the name, a
byte for each word in the list's order, and a CRC-32. That catches accidents, not forgery.
"""

import re
import struct
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from datetime import date
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from hangman.links.fields import damaged
from hangman.lists.entries import tidy
from hangman.translation import tr

LONGEST_NAME = 40

_FORMAT = 1
# The format, the list, the day, the run, the bytes of the name, the number of words.
_HEADER = struct.Struct(">B8sI2sBI")
_CHECK_BYTES = 4
_GOT = 0x80
# Mail breaks long lines anywhere, and may end them with "=" or quote them with ">".
_BREAK = r"(?:=?\r?\n[> ]*)?"
_KEY = re.compile(f"({_BREAK.join('handin')}{_BREAK}(?:=3D|%(?:25)?3D|=))", re.IGNORECASE)
_NOISE = re.compile(r"[\s>=]|%0[AD]|%20", re.IGNORECASE)


class Mark(NamedTuple):
    """How one word went."""

    got: bool
    misses: int


_MARKS = [Mark(byte >= _GOT, byte % _GOT) for byte in range(256)]


class HandIn(NamedTuple):
    """The first round of a class list, as one pupil played it."""

    list_id: str
    name: str
    day: date
    run: bytes
    """Two bytes made from the guesses, which tell apart two pupils of one name."""
    marks: tuple[Mark, ...]

    @property
    def code(self) -> str:
        """Return it packed."""
        name = self.name.encode()
        header = _HEADER.pack(
            _FORMAT,
            bytes.fromhex(self.list_id),
            self.day.toordinal(),
            self.run,
            len(name),
            len(self.marks),
        )
        body = header + name + bytes(got * _GOT + misses for got, misses in self.marks)
        return b32encode(body + _check(body)).decode().rstrip("=").lower()

    @property
    def link(self) -> str:
        """Return what follows the # in its address."""
        return f"v=2&handin={self.code}"

    @property
    def id(self) -> str:
        """Return a name that is the same whenever this pupil sends this round."""
        undated = self._replace(name=self.name.casefold(), day=date.min)
        return sha256(undated.code.encode()).hexdigest()[:16]


def unpack(text: str) -> HandIn:
    """Read the code that some text begins with, whatever follows it. Raises `LinkError`."""
    code = _NOISE.sub("", text)
    try:
        version, list_id, day, run, name_size, words = _HEADER.unpack(_decoded(code, _HEADER.size))
        marks_at = _HEADER.size + name_size
        whole = _decoded(code, marks_at + words + _CHECK_BYTES)
        body = whole[:-_CHECK_BYTES]
        name = tidy(body[_HEADER.size : marks_at].decode())
        is_sound = version == _FORMAT and whole[-_CHECK_BYTES:] == _check(body)
        if is_sound and words and 0 < len(name) <= LONGEST_NAME:
            marks = tuple(_MARKS[byte] for byte in body[marks_at:])
            return HandIn(list_id.hex(), name, date.fromordinal(day), run, marks)
    except (ValueError, OverflowError):
        pass
    raise damaged(tr("This hand-in was cut short or changed."))


def first_in(text: str) -> HandIn:
    """Read the first hand-in link in some text. Raises `LinkError`."""
    return unpack(next((code for _, code in codes(text)), ""))


def codes(text: str) -> Iterator[tuple[int, str]]:
    """Yield the line of each hand-in link in some text, and its code with what follows it.

    That stops at the next link, so that a damaged code cannot make the rest be read again.
    """
    before, *parts = _KEY.split(text)
    line = 1 + before.count("\n")
    for key, code in zip(parts[::2], parts[1::2], strict=True):
        yield line, code
        line += key.count("\n") + code.count("\n")


def _decoded(code: str, size: int) -> bytes:
    """Decode the first `size` bytes, or raise ValueError."""
    length = ceil(size * 8 / 5)
    if len(code) < length:
        raise ValueError("cut short")
    return b32decode(code[:length] + "=" * (-length % 8), casefold=True)


def _check(body: bytes) -> bytes:
    """Return the bytes that close a code."""
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)
