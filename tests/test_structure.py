"""The source keeps to what docs/architecture.md says of it."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "py/hangman"
FACADE = "__init__"
LAYERS = [
    {"steps", "translation", "meanings", "publish"},
    {"engine"},
    {"lists", "strategy"},
    {"variants"},
    {"links", "files"},
    {"storage", FACADE},
    {"shell"},
    {"board"},
    {"console"},
    {"play"},
    {"teach"},
    {"backup", "main", "lab"},
    {"boot", "classic", "cli"},
    {"__main__"},
]
DEPTHS = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
TREES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def is_for_types(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def imported_names(tree):
    for_types = {each for node in ast.walk(tree) if is_for_types(node) for each in node.body}
    for node in set(ast.walk(tree)) - for_types:
        if isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def imports(tree):
    """Yield the modules of ours that are imported, in whichever form."""
    for name in imported_names(tree):
        package, *parts = name.split(".")
        ways = ([*parts], [*parts, FACADE], parts[:-1], [*parts[:-1], FACADE])
        if package == "hangman":
            yield next(module for module in map(".".join, ways) if module in TREES)


def upward(module, tree):
    home = module.split(".")[0]
    parts = {name.split(".")[0] for name in imports(tree)} - {home}
    return {part for part in parts if DEPTHS[part] >= DEPTHS[home]}


def test_imports_point_down():
    assert {name: up for name, tree in TREES.items() if (up := upward(name, tree))} == {}


@pytest.mark.parametrize(
    "source",
    ["from hangman import board", "import hangman.board.view", "def f():\n import hangman"],
)
def test_each_form_of_upward_import_is_seen(source):
    assert upward("engine.game", ast.parse(source))


def test_the_package_needs_none_of_the_checkouts_tools():
    used = {name.split(".")[0] for tree in TREES.values() for name in imported_names(tree)}
    assert used & {"tools", "benchmarks", "tests", "e2e"} == set()


def test_there_is_no_import_circle():
    graph = {name: set(imports(tree)) for name, tree in TREES.items()}
    assert set(TopologicalSorter(graph).static_order()) == TREES.keys()


def test_one_module_imports_the_browser():
    users = {
        module
        for module, tree in TREES.items()
        if any(name.split(".")[0] in ("js", "pyodide", "pyscript") for name in imported_names(tree))
    }
    assert users == {"shell.page.browser"}
