"""Which of the module's data the first part can do without.

Calling a cold function links the rest, but nothing notices a read of missing data. So data is
never left out because the profile did not use it. It is left out only where it cannot be read:
either nothing points to it any more, or its only readers are kept cold. The one exception is the
prose of built-in docstrings, which `help` alone would miss.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from tools.build.pyodide import wasm
from tools.build.pyodide.wasm import Reader, Sections


class Tables(NamedTuple):
    """Constant tables that are private to some C code.

    The linker keeps the functions of a file together, and so too its constants. So if that `code`
    names the start of a `span`, and it or the next file's code names the end, all between is its
    own, and other code cannot name it. `readers` are those of its functions that can reach the
    span. `check` holds the module to this. The first `kept` bytes are a constant of the file
    before, which only marks the start.
    """

    name: str
    span: range
    code: range
    readers: range
    kept: int = 0

    @property
    def cold(self) -> range:
        """Return the addresses that the first part does without."""
        return self.span[self.kept :]


COLD_TABLES = (
    Tables("the CJK codecs", range(0xC36A0, 0x153AA0), range(6950, 7099), range(6964, 7099), 32),
    Tables("Unicode's names", range(0x1804F0, 0x1ED460), range(7099, 7125), range(7110, 7113)),
    Tables("iconv", range(0x2B1400, 0x2CFEA0), range(13730, 13740), range(13730, 13740)),
    Tables("C++'s to_chars", range(0x2E0A80, 0x2FB6A0), range(15161, 15173), range(15161, 15173)),
)

# An i32.const, or the offset of a load or store, of three or four bytes. Matching bytes instead of
# decoding instructions finds every such number, and some that are not there.
_NUMBER = re.compile(rb"(?:\x41|[\x28-\x3e][\0-\4])(?=([\x80-\xff]{2,3}[\0-\x7f]))")
# CPython ends the signature at the head of a built-in's docstring in this way.
_PROSE = re.compile(rb"(?<=\)\n--\n\n)[^\0]+")
_TABLE_ALIGNMENT = 16
_FIRST_FUNCTIONS = 8
_FROZEN_MODULE = struct.Struct("<IIII")  # CPython's `struct _frozen`: name, code, size, is_package


def readers() -> set[int]:
    """Return the functions that stay cold whatever the profile says."""
    return {index for tables in COLD_TABLES for index in tables.readers}


def divide(module: Sections, reachable: set[int]) -> tuple[bytes, bytes]:
    """Return the data sections of the two parts. Neither has a table that nothing can read."""
    holders = numbers_in_code(module)
    for tables in COLD_TABLES:
        check(tables, holders)
    memory = wasm.read_memory(module)
    _drop_frozen_library(module, memory)
    cold = [tables.cold for tables in COLD_TABLES] + _prose(memory, holders)
    unread = [tables.cold for tables in COLD_TABLES if reachable.isdisjoint(tables.readers)]
    rest = wasm.write_memory(memory, [span for span in cold if span not in unread])
    for span in cold:
        memory[span.start : span.stop] = bytes(len(span))
    return wasm.write_memory(memory, [range(len(memory))]), rest


def numbers_in_code(module: Sections) -> dict[int, set[int]]:
    """Return each number that may be an address, with the functions that hold it."""
    holders = defaultdict(set)
    for index, body in wasm.read_bodies(module).items():
        for digits in _NUMBER.findall(body):
            holders[Reader(digits).number()].add(index)
    return dict(holders)


def check(tables: Tables, holders: dict[int, set[int]]) -> None:
    """Refuse tables that may belong to other code, or be read by more than their readers."""
    code = set(tables.code)
    next_file = range(tables.code.stop, tables.code.stop + _FIRST_FUNCTIONS)
    for edge, owners in ((tables.span.start, code), (tables.span.stop, code.union(next_file))):
        if edge % _TABLE_ALIGNMENT or not holders.get(edge, set()) & owners:
            raise ValueError(f"the code of {tables.name} has no table at {edge:#x}")
    for address, functions in holders.items():
        # Other code may hold any number by chance, but not the very start of one of the tables.
        starts_a_table = address % _TABLE_ALIGNMENT == 0 and functions & code
        suspects = functions if starts_a_table else functions & code
        if address in tables.cold and (strays := suspects.difference(tables.readers)):
            raise ValueError(f"function {min(strays)} may read {tables.name} at {address:#x}")


def _prose(memory: bytearray, numbers: Collection[int]) -> list[range]:
    """Return where the docstrings' prose is, except any whose end may serve as another string."""
    words = struct.unpack_from(f"<{len(memory) // 4}I", memory)
    addresses = {*numbers, *words}
    spans = (range(*found.span()) for found in _PROSE.finditer(memory))
    return [span for span in spans if addresses.isdisjoint(span)]


def _drop_frozen_library(module: Sections, memory: bytearray) -> None:
    """Erase the library modules that are built into Python, and empty its list of them.

    The archives hold those that are used, at half the size, since they have no docstrings.
    """
    variable = wasm.read_exports(module)["_PyImport_FrozenStdlib"].number
    (entry,) = struct.unpack_from("<I", memory, wasm.read_globals(module)[variable].value)
    while (frozen := _FROZEN_MODULE.unpack_from(memory, entry))[0]:
        _, code, size, _ = frozen
        memory[code : code + size] = bytes(size)
        _FROZEN_MODULE.pack_into(memory, entry, 0, 0, 0, 0)
        entry += _FROZEN_MODULE.size
