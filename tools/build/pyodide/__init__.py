"""Pyodide, cut so that a first visit waits only for what play needs.

python.wasm        the functions in profile.txt, and the data that they can read
python-rest.wasm   everything else, which the page fetches later and links on demand
pyodide.asm.js     Pyodide's JavaScript, without what only extension modules use
pyodide.js         Pyodide's loader

A stock build has none of this, nor the library's edits, but the files of `STOCK` as they come.
"""

from collections.abc import Collection
from pathlib import Path

from hangman.publish.folder import Files, read_folder, write_folder
from tools.build.project import PatchError, Project
from tools.build.pyodide import data, glue, profile, wasm
from tools.build.pyodide.split import Splitter

FIRST, REST, GLUE = "python.wasm", "python-rest.wasm", "pyodide.asm.js"

STOCK = {
    "pyodide.js": "pyodide.mjs",
    GLUE: "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.bin": "python_stdlib.zip",
}
"""Pyodide's own files, each by a name whose type every host serves."""


def runtime(project: Project, hot: Collection[int] | None = None) -> Files:
    """Return the runtime's files. By default, the checkout's profile says what is `hot`."""
    original = read_folder(project.packages / "pyodide", "py*")
    if project.is_stock:
        return {name: original[source] for name, source in STOCK.items()}
    if hot is None:
        hot = profile.read(project.root / profile.PATH, original["pyodide.asm.wasm"])
    inputs = original | read_folder(Path(__file__).parent, "*.py") | {"": repr(hot).encode()}
    files = project.cached(inputs, lambda folder: write_folder(_cut(original, hot), folder))
    return files | _shaken(project, files[GLUE])


def _cut(original: Files, hot: Collection[int]) -> Files:
    """Return the runtime's files, with the `hot` functions in the first part."""
    script, loader = original["pyodide.asm.mjs"].decode(), original["pyodide.mjs"]
    try:
        module = wasm.read_module(original["pyodide.asm.wasm"])
        script, exports = glue.drop_exports(script, wasm.read_exports(module))
        script = glue.drop_library(script, loader.decode(), dict(wasm.read_imports(module)))
        splitter = Splitter(module, set(hot) - data.readers())
        reachable = splitter.reachable(exports)
        first_data, rest_data = data.divide(module, reachable)
        parts = {
            FIRST: splitter.first(exports, first_data),
            REST: splitter.rest(reachable, rest_data),
        }
    except ValueError as error:
        raise PatchError(f"This Pyodide cannot be split: {error}.") from error
    binaries = {name: wasm.write_module(part) for name, part in parts.items()}
    return binaries | {GLUE: script.encode(), "pyodide.js": loader}


def _shaken(project: Project, script: bytes) -> Files:
    """Return Pyodide's JavaScript without the code that nothing names."""

    def run_terser(folder: Path) -> None:
        """Write the script, and have Terser rewrite it."""
        write_folder({GLUE: script}, folder)
        terser = project.packages / "terser/bin/terser"
        project.run("node", terser, folder / GLUE, "--output", folder / GLUE, *glue.TERSER_OPTIONS)

    tool = repr((project.installed_version("terser"), glue.TERSER_OPTIONS))
    return project.cached({tool: script}, run_terser)
