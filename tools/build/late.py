"""The indexes by which hangman/boot.py and shell/page/late.py import a download in slices."""

import re
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter

from hangman.links.table import MODES, module_in
from tools.build.imports import Module, parse_module

FEATURES = ("hangman.play.", "hangman.teach.", "hangman.backup.")
"""Whatever these hold is downloaded late, unless the first download needs it."""

_FOR_PUPILS = ("homework.page", "lists.long_lists", "teams.page")

_ACTION = re.compile(r'^@action\("(.+)"\)', re.MULTILINE)


def for_everyone(features: Iterable[str]) -> list[str]:
    """Return the modules that play needs, homework too. The others come when Teach is opened."""
    named = (name for mode in MODES for name in (mode.link, mode.screen) if isinstance(name, str))
    return [
        *(name for name in features if not name.startswith("hangman.teach.")),
        *(module_in(name) for name in named if name),
        *(f"hangman.teach.{name}" for name in _FOR_PUPILS),
    ]


def index(late: Mapping[str, Module], teachers: Iterable[str] = ()) -> Module:
    """Return a module that holds each action's module, each module's imports, and the teachers'."""
    actions = {found: name for name in late for found in _ACTION.findall(late[name].source)}
    imports = {
        name: sorted({*module.on_import, *map(_parent, module.on_import)} & late.keys())
        for name, module in late.items()
    }
    source = f"ACTIONS = {actions}\nIMPORTS = {imports}\nTEACHERS = {sorted(teachers)}\n"
    return parse_module("hangman/late_index.py", source)


def first_index(first: Mapping[str, Module]) -> Module:
    """Return a module that lists those of the first download, each after all that it imports."""
    needs = {
        name: sorted({*module.on_import, *map(_parent, module.on_import)} & first.keys() - {name})
        for name, module in sorted(first.items())
    }
    order = list(TopologicalSorter(needs).static_order())
    return parse_module("hangman/first_index.py", f"ORDER = {order}\n")


def _parent(name: str) -> str:
    """Return the module that a dotted name is in."""
    return name.rpartition(".")[0]
