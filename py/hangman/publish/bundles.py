"""The Python that the browser runs, as archives of bytecode made by the same Pyodide.

Compiling from source is most of a stock page's start-up, and most of the library is never used.
"""

import codecs
import contextlib
import json
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, digest, read_folder
from hangman.publish.imports import Module, reach, read_package
from hangman.publish.project import Project

ENTRY = "hangman.page.main"
NEVER_SHIPPED = "hangman.files"

_CODEC_LIKE = re.compile(r"[A-Za-z][\w-]{2,15}", re.ASCII)


def bundle(project: Project, entry: str = ENTRY) -> Files:
    """Return the four archives: the standard library and our code, each for boot and for later."""
    modules = read_package(project.root / "py/hangman")
    modules.pop(NEVER_SHIPPED, None)
    ours = dict(modules)
    modules |= read_package(project.packages / "@pyscript/core/src/stdlib/pyscript")
    if entry not in modules:
        raise PublishError(f"The page's entry module, {entry}, is missing.")
    boot = reach([entry, "pyscript"], modules, calls=False)
    everything = reach([entry, "pyscript"], modules, calls=True)
    strings = {text for name in everything.modules & ours.keys() for text in ours[name].strings}
    library_job = {
        "boot": sorted(boot.external),
        "late": sorted(everything.external - boot.external),
        "codecs": sorted(filter(_is_codec, strings)),
    }
    code_job = {
        "boot": _sources(boot.modules, modules),
        "late": _sources(everything.modules - boot.modules, modules),
    }
    return _pack(project, "library", library_job) | _pack(project, "code", code_job)


def _is_codec(text: str) -> bool:
    """Say whether a string names a codec, which Python imports only when it is first used."""
    try:
        return bool(_CODEC_LIKE.fullmatch(text) and codecs.lookup(text))
    except LookupError:
        return False


def _sources(names: Iterable[str], modules: Mapping[str, Module]) -> dict[str, str]:
    """Return the source of each named module, by path."""
    return {modules[name].path: modules[name].source for name in sorted(names)}


def _pack(project: Project, kind: str, job: Mapping[str, object]) -> Files:
    """Run a job of tools/pack in Pyodide, or reuse its result from build/cache."""
    packer = project.root / "tools/pack"
    request = json.dumps({"kind": kind, **job}).encode()
    version = str(project.installed_version("pyodide")).encode()
    inputs = read_folder(packer, "*.*") | {"job": request, "pyodide": version}
    result = project.root / "build/cache" / f"{kind}-{digest(inputs)}"
    if not result.is_dir():
        result.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=result.parent) as scratch:
            job_file, output = Path(scratch, "job.json"), Path(scratch, "output")
            job_file.write_bytes(request)
            project.run("node", packer / "run.mjs", job_file, output)
            # The rename is atomic. If it fails, a build beside this one made the same files.
            with contextlib.suppress(OSError):
                output.rename(result)
    return read_folder(result)
