"""The source keeps to what docs/architecture.md says of it."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "py/hangman"
LAYERS = ["engine", "lists", "strategy", "links", "storage", "play", "views", "page"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_down():
    upward = {
        (path.relative_to(PACKAGE).as_posix(), name)
        for depth, layer in enumerate(LAYERS)
        for path in (PACKAGE / layer).rglob("*.py")
        for name in imports(path)
        if name.startswith("hangman.") and name.split(".")[1] in LAYERS[depth + 1 :]
    }
    assert upward == {("engine/opponents.py", "hangman.strategy.nemesis")}


def test_one_module_imports_the_browser():
    users = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if any(name.split(".")[0] in ("js", "pyodide", "pyscript") for name in imports(path))
    }
    assert users == {"page/browser.py"}


def test_every_function_has_a_docstring():
    bare = [
        f"{path.name}: {node.name}"
        for folder in ("py", "tools", "benchmarks")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not ast.get_docstring(node)
    ]
    assert bare == []
