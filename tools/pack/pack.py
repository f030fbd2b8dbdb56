"""Make archives of bytecode. This runs inside Pyodide, whose bytecode no other Python can write.

It learns what an import needs by doing it, so it imports only what Pyodide has loaded already.
"""

import ast
import codecs
import contextlib
import importlib
import json
import marshal
import sys
import zipimport
import zlib
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from typing import TypedDict

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
PYC_HEADER = MAGIC_NUMBER + bytes(12)

# Library functions that serve a command line or start a process, which no page calls.
NOT_FOR_PAGES = {"main", "_main", "test", "_test", "_parse_args", "popen", "_writepy", "_compile"}


class Step(TypedDict, total=False):
    """One archive: `sources`, and the library files that are loaded for the first time by...

    - importing `imports`,
    - looking up `codecs`, and
    - whatever the functions of the modules in `lazy` import when called.

    A step with no `name` writes nothing, and so keeps its files out of the later ones.
    """

    name: str
    sources: dict[str, str]
    imports: list[str]
    codecs: list[str]
    lazy: list[str]


def main(request: str) -> None:
    """Write the archive of each step."""
    steps: list[Step] = json.loads(request)
    packed: set[str] = set()
    for step in steps:
        import_all(step.get("imports", []))
        import_all([name for module in step.get("lazy", []) for name in lazy_imports(module)])
        for codec in step.get("codecs", []):
            with contextlib.suppress(LookupError):
                codecs.lookup(codec)
        loaded = {path for name in list(sys.modules) if (path := library_path(name))}
        if "name" in step:
            sources = {path: read_source(path) for path in loaded - packed}
            with open(f"/output/{step['name']}.bin", "wb") as file:  # noqa: PTH123
                file.write(archive(sources | step.get("sources", {})))
        packed = loaded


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


def lazy_imports(module: str) -> Iterator[str]:
    """Yield what the functions of a loaded library module import when they are called."""
    path = library_path(module)
    for function in ast.walk(ast.parse(read_source(path) if path else "")):
        if isinstance(function, ast.FunctionDef) and function.name not in NOT_FOR_PAGES:
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module


def archive(sources: dict[str, str]) -> bytes:
    """Return a line of JSON with each file's size, then the files, all gzipped together."""
    files = {
        f"{path}c": PYC_HEADER
        + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=2))
        for path, source in sorted(sources.items())
    }
    index = json.dumps({path: len(content) for path, content in files.items()})
    return zlib.compress(b"".join([index.encode(), b"\n", *files.values()]), 9, wbits=31)
