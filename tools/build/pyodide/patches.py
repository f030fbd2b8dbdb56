"""The files of PyScript and Pyodide whose insides our loader relies on.

A patch that has lost its target would fail without a word, or only in some browsers. So the build
stops when one of these files changes, until someone has read the patch against it.
"""

from typing import NamedTuple

from hangman.publish.errors import PublishError
from hangman.publish.folder import digest, read_folder
from tools.build.project import PatchError, Project


class Target(NamedTuple):
    """Some files in node_modules, their digest when last read, and what to look for in them."""

    pattern: str
    digest: str
    relied_on: str


PYSCRIPT = Target(
    "@pyscript/core/dist/core*.js",
    "0b40f2f1a16c",
    "site/js/pyscript.js names its plugins, clears a hook, swaps its prelude for an import, "
    "and stands in for its IndexedDB",
)
TARGETS = (
    PYSCRIPT,
    Target(
        "pyodide/pyodide*.mjs",
        "c2b95da32248",
        "site/js/python.js answers its calls of fetch and instantiateStreaming, hides JSPI from "
        "it, and uses its snapshots; both files must keep wasm-gc off iPhones, by no more of "
        "`navigator` than site/js/workers.js hands on, and know a classic worker by importScripts",
    ),
    Target(
        "pyodide/python_stdlib.zip",
        "271c90f3e156",
        "tools/build/pyodide/library_edits.py replaces three of its modules whole",
    ),
)


def check_patches(project: Project) -> None:
    """Raise an error if a patch's target has changed. A stock build patches only PyScript."""
    for target in [PYSCRIPT] if project.is_stock else TARGETS:
        if (found := digest(read_folder(project.packages, target.pattern))) != target.digest:
            raise (PublishError if target is PYSCRIPT else PatchError)(
                f"node_modules/{target.pattern} has changed, and {target.relied_on}. "
                f"If all that still holds, put {found} in tools/build/pyodide/patches.py."
            )
