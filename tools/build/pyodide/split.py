"""Split a WebAssembly module into a first part, with the hot functions, and the rest.

Every function keeps its index in both parts, so its code is copied as it is. In the part that
lacks it, it is a stub that calls the real one through an added table of links:

    slot 0       the hook, which each stub of the first part calls before anything else
    slots 1...   the hot functions, put there by the first part
    then         the cold functions, put there by the rest

The page's hook instantiates the rest (site/js/linker.js), which shares the first part's memory,
tables, tags and variables. That fills the cold slots, writes the cold data, and replaces the hook
with a function that does nothing. So a wrong guess about what is hot can only cost time. A cold
function that only other cold functions can call needs no stub, and is left empty. One that nothing
can call, since only extension modules would, is empty in both parts.

This is Emscripten's "module splitting", whose own tool, wasm-split, is not in npm's binaryen.
"""

import re
from collections.abc import Collection, Iterable

from tools.build.pyodide import wasm
from tools.build.pyodide.wasm import END, Export, Kind, Reader, Section, Sections

LINKS = "links"
"""The name under which the first part exports the table of links."""

_FUNCREF, _MUTABLE_I32 = b"\x70", b"\x7f\x01"
_NO_LOCALS, _LOCAL_GET, _CALL_INDIRECT = b"\0", b"\x20", b"\x11"
_TRAP = _NO_LOCALS + b"\0" + END
_NUMBER = re.compile(rb"[\x80-\xff]*[\0-\x7f]")
# A call, return_call or ref.func. Matching bytes finds all of them, and some that are not there.
_CALL = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\0-\x7f]))")
_TAKES_AND_GIVES_NOTHING = b"\x60\0\0"


class Splitter:
    """Writes the two parts of one module."""

    def __init__(self, module: Sections, hot: Collection[int]) -> None:
        """Give each function its slot."""
        if Section.START in module:
            raise ValueError("the module has a start function")
        self.module = module
        self.bodies = wasm.read_bodies(module)
        self.hot = [index for index in self.bodies if index in hot]
        self.cold = [index for index in self.bodies if index not in hot]
        self.slots = {index: slot for slot, index in enumerate(self.hot + self.cold, 1)}
        types = Reader(module[Section.FUNCTION]).vector(Reader.number)
        self.types = dict(zip(self.bodies, types, strict=True))
        self.parameter_counts = wasm.read_parameter_counts(module)
        self.hook_type = len(self.parameter_counts)
        self.tables = Reader(module[Section.TABLE]).vector(lambda r: r.read(1) + r.limits())
        self.links = len(self.tables)
        self.tables.append(_FUNCREF + b"\0" + wasm.number(1 + len(self.slots)))

    def first(self, exports: dict[str, Export], data: bytes) -> Sections:
        """Return the part that stands in for the whole module, with these exports and data."""
        shared = {name: export for name, export, _ in self._shared()}
        hook = self._call(0, self.hook_type)
        named = self._named_in_first(exports)
        stubs = {each: self._stub(each, hook) if each in named else _TRAP for each in self.cold}
        module = {kind: part for kind, part in self.module.items() if kind != Section.DATA_COUNT}
        return module | {
            Section.TYPE: wasm.extended(module[Section.TYPE], [_TAKES_AND_GIVES_NOTHING]),
            Section.TABLE: wasm.vector(self.tables),
            Section.EXPORT: wasm.write_exports(exports | shared),
            Section.ELEMENT: wasm.extended(module[Section.ELEMENT], [self._fill(1, self.hot)]),
            Section.CODE: wasm.vector(map(wasm.sized, (self.bodies | stubs).values())),
            Section.DATA: data,
        }

    def reachable(self, exports: dict[str, Export]) -> set[int]:
        """Return every function that can ever be called, and some by chance."""
        found, waiting = set(), [*self.hot, *self._named_in_first(exports)]
        while waiting:
            if (index := waiting.pop()) in self.bodies and index not in found:
                found.add(index)
                waiting += (
                    Reader(each).number() for each in set(_CALL.findall(self.bodies[index]))
                )
        return found

    def rest(self, reachable: Collection[int], data: bytes) -> Sections:
        """Return the part with the cold functions. It imports what the first does, and more."""
        module, shared = self.module, self._shared()
        imports = [
            wasm.sized(b"first") + wasm.sized(name.encode()) + bytes([export.kind]) + description
            for name, export, description in shared
        ]
        variables = sum(export.kind is Kind.GLOBAL for _, export, _ in shared)
        constants = list(wasm.read_globals(module).values())[variables:]
        do_nothing = max(self.bodies) + 1
        bodies = self.bodies | {index: self._stub(index) for index in self.hot}
        bodies |= {index: _TRAP for index in self.cold if index not in reachable}
        bodies[do_nothing] = _NO_LOCALS + END
        fills = [self._fill(0, [do_nothing]), self._fill(1 + len(self.hot), self.cold)]
        return {
            Section.TYPE: wasm.extended(module[Section.TYPE], [_TAKES_AND_GIVES_NOTHING]),
            Section.IMPORT: wasm.extended(module[Section.IMPORT], imports),
            Section.FUNCTION: wasm.vector(map(wasm.number, [*self.types.values(), self.hook_type])),
            Section.GLOBAL: wasm.vector(g.type + wasm.constant(g.value) + END for g in constants),
            Section.ELEMENT: wasm.vector(fills),
            Section.CODE: wasm.vector(map(wasm.sized, bodies.values())),
            Section.DATA: data,
        }

    def _named_in_first(self, exports: dict[str, Export]) -> set[int]:
        """Return every function that hot code, a table or an export names, and some by chance."""
        calls = (digits for index in self.hot for digits in _CALL.findall(self.bodies[index]))
        elements = _NUMBER.findall(self.module[Section.ELEMENT])
        numbers = {Reader(digits).number() for digits in {*calls, *elements}}
        return numbers | {export.number for export in exports.values()}

    def _shared(self) -> list[tuple[str, Export, bytes]]:
        """Return the name, index and type of each thing of which there must be only one."""
        own_globals = wasm.read_globals(self.module)
        # Imports take the first indices, so any constant before the last variable comes too.
        last = max(index for index, each in own_globals.items() if each.type == _MUTABLE_I32)
        tags = Reader(self.module[Section.TAG]).vector(lambda r: r.read(2))
        types = {
            Kind.MEMORY: dict(enumerate(Reader(self.module[Section.MEMORY]).vector(Reader.limits))),
            Kind.TABLE: dict(enumerate(self.tables)),
            Kind.TAG: dict(enumerate(tags)),
            Kind.GLOBAL: {index: each.type for index, each in own_globals.items() if index <= last},
        }
        names = {Export(Kind.TABLE, self.links): LINKS}
        return [
            (names.get(export := Export(kind, index), f"{kind.name} {index}"), export, description)
            for kind, described in types.items()
            for index, description in described.items()
        ]

    def _stub(self, index: int, prologue: bytes = b"") -> bytes:
        """Return code that hands its arguments to the real function."""
        parameters = range(self.parameter_counts[self.types[index]])
        arguments = b"".join(_LOCAL_GET + wasm.number(each) for each in parameters)
        call = self._call(self.slots[index], self.types[index])
        return _NO_LOCALS + prologue + arguments + call + END

    def _call(self, slot: int, type_index: int) -> bytes:
        """Return code that calls the function in a slot."""
        return wasm.constant(slot) + _CALL_INDIRECT + wasm.number(type_index) + bytes([self.links])

    def _fill(self, slot: int, functions: Iterable[int]) -> bytes:
        """Return an element segment that puts functions in the slots from `slot` on."""
        place = bytes([2, self.links]) + wasm.constant(slot) + END
        return place + b"\0" + wasm.vector(map(wasm.number, functions))
