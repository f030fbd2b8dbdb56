"""The profile: which of Pyodide's functions run in play. `dev.py profile` makes it."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

from hangman.publish.folder import digest
from tools.build.project import PatchError

PATH = "tools/build/pyodide/profile.txt"


def write(path: Path, binary: bytes, hot: Iterable[int]) -> None:
    """Store the indices of the hot functions, under a heading that names their module."""
    lines = textwrap.wrap(" ".join(map(str, sorted(hot))), 100)
    path.write_text("\n".join([_heading(binary), *lines, ""]), "utf-8", newline="\n")


def read(path: Path, binary: bytes) -> list[int]:
    """Return the indices of the hot functions, which mean nothing in any other module."""
    heading, _, numbers = path.read_text("utf-8").partition("\n")
    if heading != _heading(binary):
        raise PatchError(
            f"{PATH} is the profile of another Pyodide. Run: python3 tools/dev.py profile"
        )
    return [int(number) for number in numbers.split()]


def _heading(binary: bytes) -> str:
    """Return a profile's first line."""
    return f"# Made by `dev.py profile` from pyodide.asm.wasm {digest({'': binary})}"
