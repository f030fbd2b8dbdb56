"""Make archives of bytecode. This runs inside Pyodide, whose bytecode no other Python can write.

It learns what an import needs by doing it, so it imports only what Pyodide has loaded already.
"""

import ast
import contextlib
import importlib
import json
import marshal
import sys
import zipimport
import zlib
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from types import CodeType
from typing import Any, TypedDict

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
PYC_HEADER = MAGIC_NUMBER + bytes(12)


class Step(TypedDict, total=False):
    """One archive: `sources`, and the library files that `imports` loads for the first time.

    A step with no `name` writes nothing, and so keeps its files out of the later ones. The sources
    of the library files in `spares` go to library-rest.bin, unless they have been packed. A page
    may lack a step that `is_extra`, so later ones do not count on its files.
    """

    name: str
    sources: dict[str, str]
    data: dict[str, str]
    """Files that are not modules, in hexadecimal."""
    imports: list[str]
    spares: list[str]
    is_extra: bool


def main(request: str) -> None:
    """Write the archive of each step."""
    steps: list[Step] = json.loads(request)
    packed: set[str] = set()
    for step in steps:
        earlier = set(sys.modules)
        import_all(step.get("imports", []))
        loaded = {path for name in list(sys.modules) if (path := library_path(name))}
        if "name" in step:
            sources = {path: read_source(path) for path in loaded - packed}
            sources |= step.get("sources", {})
            write(step["name"], archive(sources, step.get("data", {})), level=9)
        if step.get("is_extra"):
            for name in sys.modules.keys() - earlier:
                del sys.modules[name]
        else:
            packed = loaded
        if spares := [path for path in step.get("spares", []) if path not in packed]:
            write("library-rest", marshal.dumps({path: read_source(path) for path in spares}), 6)


def write(name: str, content: bytes, level: int) -> None:
    """Write a file, gzipped, since hosts compress only the types that they know."""
    with open(f"/output/{name}.bin", "wb") as file:  # noqa: PTH123
        file.write(zlib.compress(content, level, wbits=31))


def import_all(names: Iterable[str]) -> None:
    """Import the names that are modules. Others are attributes, or exist only in a browser."""
    for name in names:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def library_path(name: str) -> str | None:
    """Return where in the library's zip a loaded module came from, if it did."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    file: str = getattr(spec, "origin", None) or ""
    return file.removeprefix(f"{LIBRARY}/") if file.startswith(LIBRARY) else None


def read_source(path: str) -> str:
    """Return the text of a library file."""
    return zipimport.zipimporter(LIBRARY).get_data(path).decode()


def compiled(path: str, source: str) -> bytes:
    """Return a module's bytecode, without what only a reader of it would want."""
    module: Any = source
    if is_ours := path.startswith("hangman/"):
        module = compile(source, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
        drop_signatures(module)
    code = compile(module, path, "exec", dont_inherit=True, optimize=2)
    return PYC_HEADER + marshal.dumps(code if is_ours else on_one_line(code))


def on_one_line(code: CodeType) -> CodeType:
    """Return code that a traceback places at the first line of its function, wherever it is."""
    eights, left = divmod(len(code.co_code) // 2, 8)
    table = same_line(8) * eights + (same_line(left) if left else b"")
    parts = (on_one_line(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(parts))


def same_line(instructions: int) -> bytes:
    """Return the entry of a line table for up to 8 instructions with no new line and no column."""
    return bytes([0xE8 + instructions - 1, 0])


def drop_signatures(node: Any) -> None:
    """Remove the annotations of functions, since each set of them compiles to one more function."""
    if isinstance(node, ast.arg):
        node.annotation = None
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.returns = None
    for child in ast.iter_child_nodes(node):
        drop_signatures(child)


def archive(sources: dict[str, str], data: dict[str, str]) -> bytes:
    """Return a line of JSON with each file's size, then the files."""
    files = {f"{path}c": compiled(path, source) for path, source in sorted(sources.items())}
    files |= {path: bytes.fromhex(content) for path, content in data.items()}
    index = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([index.encode(), b"\n", *files.values()])
