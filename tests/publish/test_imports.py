import pytest

from hangman.publish import PublishError
from tools.build.imports import parse_module, reach

SOURCES = {
    "app/__init__.py": "import os",
    "app/main.py": """
from typing import TYPE_CHECKING
from app import eager
from .inner import sibling
if TYPE_CHECKING:
    import app.typed
else:
    import json
class Page:
    import enum
    async def open(self):
        from app.late import read
""",
    "app/eager.py": "try:\n    import app.main\nexcept ImportError:\n    pass",
    "app/inner/__init__.py": "",
    "app/inner/sibling.py": "from .. import eager",
    "app/late.py": "import csv\ndef read():\n    import app.later",
    "app/later.py": "",
    "app/typed.py": "import decimal",
    "app/unused.py": "import socket",
}
MODULES = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): parse_module(path, text)
    for path, text in SOURCES.items()
}


def test_boot_follows_only_what_importing_runs():
    boot = reach(["app.main"], MODULES, calls=False)
    assert boot.modules == {"app", "app.main", "app.eager", "app.inner", "app.inner.sibling"}
    assert boot.external == {"os", "json", "enum", "typing", "typing.TYPE_CHECKING"}


def test_the_rest_follows_imports_in_functions_to_any_depth():
    boot, everything = (reach(["app.main"], MODULES, calls=calls) for calls in (False, True))
    assert everything.modules - boot.modules == {"app.late", "app.later"}
    assert everything.external - boot.external == {"csv"}


def test_a_syntax_error_names_its_place():
    with pytest.raises(PublishError, match=r"app/bad\.py, line 2"):
        parse_module("app/bad.py", "import os\ndef (")
