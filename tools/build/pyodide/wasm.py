"""As much of WebAssembly's binary format as splitting needs. No instruction is ever decoded.

The format: https://webassembly.github.io/spec/core/binary/modules.html
"""

import io
import re
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple, TypeVar

T = TypeVar("T")

HEADER = b"\0asm\1\0\0\0"
I32_CONST, END = b"\x41", b"\x0b"


class Section(IntEnum):
    """The sections of a module, in the order in which they must be written."""

    CUSTOM = 0
    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    MEMORY = 5
    TAG = 13
    GLOBAL = 6
    EXPORT = 7
    START = 8
    ELEMENT = 9
    DATA_COUNT = 12
    CODE = 10
    DATA = 11


class Kind(IntEnum):
    """What can be imported or exported."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


class Export(NamedTuple):
    """What a name stands for."""

    kind: Kind
    number: int


class Global(NamedTuple):
    """A global's type, as it is written, and its first value."""

    type: bytes
    value: int


Sections = dict[Section, bytes]


class Reader(io.BytesIO):
    """Reads the format's values, one after another."""

    def number(self) -> int:
        """Read an unsigned LEB128 number."""
        value = shift = 0
        while True:
            (byte,) = self.read(1)
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        """Read a length, and that many bytes."""
        return self.read(self.number())

    def vector(self, read_item: Callable[["Reader"], T]) -> list[T]:
        """Read a count, and that many items."""
        return [read_item(self) for _ in range(self.number())]

    def expect(self, wanted: bytes) -> None:
        """Skip some bytes, which have to be these."""
        if (found := self.read(len(wanted))) != wanted:
            raise ValueError(f"found {found.hex()} in place of {wanted.hex()}")

    def constant(self) -> int:
        """Read an expression that is one i32.const, and not negative."""
        self.expect(I32_CONST)
        value = self.number()
        self.expect(END)
        return value

    def limits(self) -> bytes:
        """Read the least size of a memory or table, and any greatest, as they are written."""
        has_greatest = self.number()
        sizes = [self.number() for _ in range(1 + has_greatest)]
        return b"".join(map(number, [has_greatest, *sizes]))


def number(value: int) -> bytes:
    """Write an unsigned LEB128 number."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def constant(value: int) -> bytes:
    """Write i32.const. Its number is signed, and bit 6 of the last byte is the sign."""
    digits = number(value)
    if digits[-1] & 0x40:
        digits = digits[:-1] + bytes([digits[-1] | 0x80, 0])
    return I32_CONST + digits


def sized(content: bytes) -> bytes:
    """Write some bytes, after their length."""
    return number(len(content)) + content


def vector(items: Iterable[bytes]) -> bytes:
    """Write some items, after their count."""
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def extended(section: bytes, items: list[bytes]) -> bytes:
    """Return a section with more items at its end, which leaves every index as it was."""
    reader = Reader(section)
    return number(reader.number() + len(items)) + reader.read() + b"".join(items)


def read_module(binary: bytes) -> Sections:
    """Return the sections of a module."""
    reader = Reader(binary)
    reader.expect(HEADER)
    sections = {}
    while kind := reader.read(1):
        sections[Section(kind[0])] = reader.sized()
    return sections


def write_module(sections: Sections) -> bytes:
    """Return the module that has these sections."""
    return HEADER + b"".join(
        bytes([kind]) + sized(sections[kind]) for kind in Section if kind in sections
    )


def read_parameter_counts(sections: Sections) -> list[int]:
    """Return how many parameters each function type has."""

    def count(reader: Reader) -> int:
        """Read one type. Pyodide's value types are a byte each."""
        reader.expect(b"\x60")
        parameters, _results = reader.sized(), reader.sized()
        return len(parameters)

    return Reader(sections[Section.TYPE]).vector(count)


def read_imports(sections: Sections) -> list[tuple[str, Kind]]:
    """Return the name and kind of each import."""

    def read_one(reader: Reader) -> tuple[str, Kind]:
        """Read one import."""
        _module, name, kind = reader.sized(), reader.sized(), Kind(reader.number())
        if kind not in (Kind.FUNCTION, Kind.GLOBAL):
            raise ValueError(f"the module imports a {kind.name.lower()}")
        for _ in range(2 if kind is Kind.GLOBAL else 1):
            reader.number()
        return name.decode(), kind

    return Reader(sections[Section.IMPORT]).vector(read_one)


def count_imports(sections: Sections, wanted: Kind) -> int:
    """Count the imported functions or globals, which take the first indices of their kind."""
    return sum(kind is wanted for _, kind in read_imports(sections))


def read_bodies(sections: Sections) -> dict[int, bytes]:
    """Return the code of each function, by its index."""
    bodies = Reader(sections[Section.CODE]).vector(Reader.sized)
    return dict(enumerate(bodies, count_imports(sections, Kind.FUNCTION)))


def read_globals(sections: Sections) -> dict[int, Global]:
    """Return the module's own globals, by index."""
    found = Reader(sections[Section.GLOBAL]).vector(lambda r: Global(r.read(2), r.constant()))
    return dict(enumerate(found, count_imports(sections, Kind.GLOBAL)))


def read_exports(sections: Sections) -> dict[str, Export]:
    """Return the exports, by name."""
    reader = Reader(sections[Section.EXPORT])
    return dict(reader.vector(lambda r: (r.sized().decode(), Export(Kind(r.number()), r.number()))))


def write_exports(exports: dict[str, Export]) -> bytes:
    """Return an export section."""
    return vector(
        sized(name.encode()) + bytes([export.kind]) + number(export.number)
        for name, export in exports.items()
    )


def read_memory(sections: Sections) -> bytearray:
    """Return the memory as it is when the module starts."""
    memory = bytearray()

    def place(reader: Reader) -> None:
        """Read one segment. They come in the order of their addresses."""
        reader.expect(b"\0")
        memory.extend(bytes(reader.constant() - len(memory)) + reader.sized())

    Reader(sections[Section.DATA]).vector(place)
    return memory


def write_memory(memory: bytes | bytearray, spans: Iterable[range]) -> bytes:
    """Return a data section that fills some spans of memory, and writes nowhere else.

    Gzip makes less of short runs of zeros than of the addresses that would skip them.
    """
    filled = re.compile(rb"[^\0]+(?:\0{1,4096}[^\0]+)*+")
    runs = (run for span in spans for run in filled.finditer(memory, span.start, span.stop))
    return vector(b"\0" + constant(run.start()) + END + sized(run[0]) for run in runs)
