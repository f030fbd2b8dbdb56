"""Make archives of bytecode. This runs inside Pyodide, whose bytecode no other Python can write."""

import codecs
import contextlib
import importlib
import io
import json
import marshal
import sys
import zipfile
import zlib
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

Sources = dict[str, str]

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main(request: str, at_start: list[str]) -> None:
    """Write a job's two archives: one for boot, one for later."""
    job = json.loads(request)
    boot, late = library(job) if job["kind"] == "library" else (job["boot"], job["late"])
    Path(f"/output/{job['kind']}.bin").write_bytes(archive(boot))
    Path(f"/output/{job['kind']}-late.bin").write_bytes(archive(late))


def library(job: dict[str, Any]) -> tuple[Sources, Sources]:
    """Return the parts of the standard library that the job's imports load."""
    for name in job["codecs"]:
        codecs.lookup(name)
    boot = load(job["boot"])
    late = load(job["late"]) - boot
    with zipfile.ZipFile(LIBRARY) as source:
        return (
            {path: source.read(path).decode() for path in boot},
            {path: source.read(path).decode() for path in late},
        )


def load(names: Iterable[str]) -> set[str]:
    """Import what can be imported, and return every library file loaded so far."""
    for name in names:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    with zipfile.ZipFile(LIBRARY) as source:
        return {file.removeprefix(f"{LIBRARY}/") for file in files} & set(source.namelist())


def archive(sources: Sources) -> bytes:
    """Return a zip of bytecode, gzipped as a whole, which is smaller than file by file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for path, source in sorted(sources.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            bundle.writestr(zipfile.ZipInfo(f"{path}c"), UNCHECKED_PYC + marshal.dumps(code))
    return zlib.compress(buffer.getvalue(), 9, wbits=31)
