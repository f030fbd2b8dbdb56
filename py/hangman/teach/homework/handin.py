"""A pupil's hand-in, as a short code that survives chat apps and mail.

The code is lower-case base 32, so no app takes it for markup. Its bytes are a header, the name, a
byte for each word in the list's order, and a CRC-32. That catches accidents, not forgery.
A bundle is many hand-ins in one code, from a device that went from pupil to pupil.
"""

import re
import struct
import zlib
from base64 import b32encode
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from hangman.links.errors import LinkError
from hangman.links.fields import damaged
from hangman.lists.entries import tidy
from hangman.teach.homework.mark import Mark
from hangman.translation import tr

LONGEST_NAME = 40
TAG_BYTES = 4

_PLAIN, _TAGGED, _BUNDLE = 1, 2, 3
# The format, the list, the day, the run, the bytes of the name, the number of words.
_HEADER = struct.Struct(">B8sI2sBI")
# What a tagged one adds: which homework it is for, and whether that was spelling.
_TAG = struct.Struct(f">{TAG_BYTES}s?")
_NO_TAG = bytes(TAG_BYTES)
# The format, and the size of what is compressed.
_BUNDLE_HEADER = struct.Struct(">BI")
_LARGEST_BUNDLE = 2_000_000
_CHECK_BYTES = 4
_GOT = 0x80
# Mail breaks long lines anywhere, and may end them with "=" or quote them with ">".
_BREAK = r"(?:=?\r?\n[> ]*)?"
_BASE_32 = re.compile("[a-z2-7]+")
_DIGITS = str.maketrans("abcdefghijklmnopqrstuvwxyz234567", "0123456789abcdefghijklmnopqrstuv")
_KEY = re.compile(f"({_BREAK.join('handin')}{_BREAK}(?:=3D|%(?:25)?3D|=))", re.IGNORECASE)
_NOISE = re.compile(r"[\s>=]|%0[AD]|%20", re.IGNORECASE)


_MARKS = [Mark(byte >= _GOT, byte % _GOT) for byte in range(256)]


class HandIn(NamedTuple):
    """The first round of a class list, as one pupil played it."""

    list_id: str
    name: str
    day: date
    run: bytes
    """Two bytes made from the guesses, which tell apart two pupils of one name."""
    marks: tuple[Mark, ...]
    tag: str = ""
    """Tells which homework it is, since a list may be set more than once."""
    is_spelling: bool = False

    @property
    def body(self) -> bytes:
        """Return its bytes, without their check."""
        name, is_tagged = self.name.encode(), bool(self.tag or self.is_spelling)
        header = _HEADER.pack(
            _TAGGED if is_tagged else _PLAIN,
            bytes.fromhex(self.list_id),
            self.day.toordinal(),
            self.run,
            len(name),
            len(self.marks),
        )
        tag = _TAG.pack(bytes.fromhex(self.tag), self.is_spelling) * is_tagged
        return header + tag + name + bytes(got * _GOT + misses for got, misses in self.marks)

    @property
    def code(self) -> str:
        """Return it packed."""
        return _encoded(self.body)

    @property
    def link(self) -> str:
        """Return what follows the # in its address."""
        return f"v=2&handin={self.code}"

    @property
    def id(self) -> str:
        """Return a name that is the same whenever this pupil sends this round."""
        undated = self._replace(name=self.name.casefold(), day=date.min)
        return sha256(undated.code.encode()).hexdigest()[:16]

    @property
    def right(self) -> list[bool]:
        """Tell which words count."""
        return [mark.counts(self.is_spelling) for mark in self.marks]


def bundled(hand_ins: Iterable[HandIn]) -> str:
    """Return what follows the # in one address for all of these."""
    packed = zlib.compress(b"".join(hand_in.body for hand_in in hand_ins), 9)
    return f"v=2&handin={_encoded(_BUNDLE_HEADER.pack(_BUNDLE, len(packed)) + packed)}"


@lru_cache(8192)  # About a school year's. Each is read to check it, and again for every page.
def unpack(code: str) -> HandIn:
    """Read the code of one hand-in. Raises `LinkError`."""
    found = unpack_all(code)
    if len(found) != 1:
        raise _damaged()
    return found[0]


def unpack_all(text: str) -> list[HandIn]:
    """Read the code that some text begins with, whatever follows it. Raises `LinkError`."""
    code = (text if text.isalnum() else _NOISE.sub("", text)).lower()
    try:
        header = _decoded(code, _HEADER.size)
        if header[0] != _BUNDLE:
            return [_read(_checked(code, _size(header)))]
        size = _BUNDLE_HEADER.size + _BUNDLE_HEADER.unpack_from(header)[1]
        return list(_unbundled(_checked(code, size)[_BUNDLE_HEADER.size :]))
    except (ValueError, OverflowError, struct.error, zlib.error):
        raise _damaged() from None


def first_in(text: str) -> HandIn:
    """Read the first hand-in in some text. Raises `LinkError`."""
    return unpack_all(next((code for _, code in codes(text)), ""))[0]


def codes(text: str) -> Iterator[tuple[int, str]]:
    """Yield the line of each hand-in link in some text, and its code with what follows it.

    That stops at the next link, so that a damaged code cannot make the rest be read again.
    """
    before, *parts = _KEY.split(text)
    line = 1 + before.count("\n")
    for key, code in zip(parts[::2], parts[1::2], strict=True):
        yield line, code
        line += key.count("\n") + code.count("\n")


def _size(header: bytes) -> int:
    """Return the size of the hand-in that begins with these bytes."""
    version, *_, name_size, words = _HEADER.unpack_from(header)
    return int(_HEADER.size + _TAG.size * (version == _TAGGED) + name_size + words)


def _read(body: bytes) -> HandIn:
    """Read one hand-in's bytes, or raise ValueError."""
    version, list_id, day, run, name_size, words = _HEADER.unpack_from(body)
    tag, is_spelling = _TAG.unpack_from(body, _HEADER.size) if version == _TAGGED else (b"", False)
    name = tidy(body[-words - name_size : -words].decode())
    if version not in (_PLAIN, _TAGGED) or len(body) != _size(body):
        raise ValueError("not a hand-in")
    if not (words and 0 < len(name) <= LONGEST_NAME):
        raise ValueError("no words or no name")
    marks, tag = tuple(map(_MARKS.__getitem__, body[-words:])), "" if tag == _NO_TAG else tag.hex()
    return HandIn(list_id.hex(), name, date.fromordinal(day), run, marks, tag, is_spelling)


def _unbundled(packed: bytes) -> Iterator[HandIn]:
    """Yield the hand-ins of a bundle, or raise ValueError."""
    inflater, start = zlib.decompressobj(), 0
    bodies = inflater.decompress(packed, _LARGEST_BUNDLE)
    if not (bodies and inflater.eof):
        raise ValueError("empty or too large")
    while start < len(bodies):
        end = start + _size(bodies[start : start + _HEADER.size])
        yield _read(bodies[start:end])
        start = end


def _encoded(body: bytes) -> str:
    """Return bytes as a code."""
    return b32encode(body + _check(body)).decode().rstrip("=").lower()


def _checked(code: str, size: int) -> bytes:
    """Decode the first `size` bytes if the check that follows them agrees, or raise ValueError."""
    whole = _decoded(code, size + _CHECK_BYTES)
    if whole[size:] != _check(whole[:size]):
        raise ValueError("changed")
    return whole[:size]


def _decoded(code: str, size: int) -> bytes:
    """Decode the first `size` bytes, or raise ValueError. `int` is much faster than `b32decode`."""
    length = ceil(size * 8 / 5)
    if len(code) < length or not _BASE_32.fullmatch(code, 0, length):
        raise ValueError("cut short")
    return (int(code[:length].translate(_DIGITS), 32) >> (5 * length - 8 * size)).to_bytes(size)


def _check(body: bytes) -> bytes:
    """Return the bytes that close a code."""
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)


def _damaged() -> LinkError:
    """Return the error for a code that cannot be read."""
    return damaged(tr("This hand-in was cut short or changed."))
