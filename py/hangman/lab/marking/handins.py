"""The files that a class hands in, and what goes with each."""

import re
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from pathlib import PurePosixPath

from hangman.lab.source import SourceError

Read = Callable[[str], Awaitable[str]]
"""Returns the code in the file of that name, or raises `SourceError` or `OSError`."""

_ENDINGS = (".py", ".ipynb")
_NOT_HANDED_IN = re.compile(r"(^|/)(\.|(__MACOSX|__pycache__|site-packages|venv)/)")
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w \t,]+))", re.MULTILINE)


def handed_in(names: Iterable[str]) -> list[str]:
    """Return the students' files among all that a folder holds, in order."""
    code = (name for name in names if name.lower().endswith(_ENDINGS))
    return sorted((name for name in code if not _NOT_HANDED_IN.search(name)), key=str.casefold)


def told_apart(names: Iterable[str]) -> list[str]:
    """Number the names that repeat, as those of files picked from several folders may."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(f"({seen[name]}) {name}" if seen[name] > 1 else name)
    return distinct


async def modules_of(name: str, source: str, read: Read) -> dict[str, str]:
    """Return the modules beside a file that it imports, and those that they import."""
    modules: dict[str, str] = {}
    tried, unread = set(sys.stdlib_module_names), [source]
    while unread:
        lines = " ".join(map(" ".join, _IMPORT.findall(unread.pop())))
        for module in set(re.findall(r"\w+", lines)) - tried:
            tried.add(module)
            try:
                modules[module] = await read(str(PurePosixPath(name).with_name(f"{module}.py")))
            except (SourceError, OSError):
                continue
            unread.append(modules[module])
    return modules
