"""The indexes by which hangman/boot.py and shell/page/late.py import a download in slices."""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

from tools.build.imports import Module, parse_module

FEATURES = ("hangman.play.", "hangman.teach.", "hangman.backup.")
"""Whatever these hold is in the late download, unless the first one needs it."""

_ACTION = re.compile(r'^@action\("(.+)"\)', re.MULTILINE)


def index(late: Mapping[str, Module]) -> Module:
    """Return a module that holds each action's module, and each module's imports."""
    actions = {found: name for name in late for found in _ACTION.findall(late[name].source)}
    imports = {
        name: sorted({*module.on_import, *map(_parent, module.on_import)} & late.keys())
        for name, module in late.items()
    }
    source = f"ACTIONS = {actions}\nIMPORTS = {imports}\n"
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
