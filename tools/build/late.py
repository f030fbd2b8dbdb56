"""The index by which hangman/shell/page/late.py finds its way in the late download."""

import re
from collections.abc import Mapping

from tools.build.imports import Module, parse_module

FEATURES = ("hangman.play.", "hangman.teach.", "hangman.backup.")
"""Whatever these hold is in the late download, unless the first one needs it."""

_ACTION = re.compile(r'^@action\("(.+)"\)', re.MULTILINE)


def index(late: Mapping[str, Module], styles: bytes) -> Module:
    """Return a module that holds each action's module, each module's imports, and the styles."""
    actions = {found: name for name in late for found in _ACTION.findall(late[name].source)}
    imports = {
        name: sorted({*module.on_import, *map(_parent, module.on_import)} & late.keys())
        for name, module in late.items()
    }
    source = f"ACTIONS = {actions}\nIMPORTS = {imports}\nSTYLES = {styles.decode()!r}\n"
    return parse_module("hangman/late_index.py", source)


def _parent(name: str) -> str:
    """Return the module that a dotted name is in."""
    return name.rpartition(".")[0]
