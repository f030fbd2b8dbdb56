"""The source keeps to what docs/architecture.md says of it."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from hangman.modes.seeded import SeededLink
from hangman.modes.table import MODES

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "py/hangman"
FACADE = "__init__"
LAYERS = [
    {"steps", "translation", "meanings"},
    {"engine"},
    {"lists", "strategy"},
    {"games"},
    {"links"},
    {"modes"},
    {"storage"},
    {"play"},
    {"views"},
    {"app"},
    {"page", "publish", "files"},
    {FACADE},
    {"console"},
    {"lab"},
    {"classic", "cli"},
    {"__main__"},
]
DEPTHS = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
TREES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}
FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef
MODE_NAMES = {kind.__name__ for mode in (SeededLink, *MODES) for kind in mode.__mro__[:-3]}
MODE_KEYS = {mode.key for mode in (SeededLink, *MODES)}


def imported_names(tree):
    for node in ast.walk(tree):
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
    ["from hangman import views", "import hangman.views.board", "def f():\n import hangman"],
)
def test_each_form_of_upward_import_is_seen(source):
    assert upward("engine.game", ast.parse(source))


def test_there_is_no_import_circle():
    graph = {name: set(imports(tree)) for name, tree in TREES.items()}
    assert set(TopologicalSorter(graph).static_order()) == TREES.keys()


def test_one_module_imports_the_browser():
    users = {
        module
        for module, tree in TREES.items()
        if any(name.split(".")[0] in ("js", "pyodide", "pyscript") for name in imported_names(tree))
    }
    assert users == {"page.browser"}


def test_only_the_late_downloads_are_imported_inside_a_function():
    users = {
        module
        for module, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, FUNCTIONS) and any(imported_names(node))
    }
    assert users == {"page.late", "lists.decoding", "lists.encodings"}


def asks_which_mode(tree):
    """Yield the lines that use a mode's class other than to make a link, or that test its name."""
    made = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) if name in MODE_NAMES and node not in made:
                yield node.lineno
            case ast.Attribute(ast.Name("link") | ast.Attribute(attr="link"), "key" | "__class__"):
                yield node.lineno
            case ast.Call(ast.Name("type" | "hasattr" | "getattr"), [subject, *_]):
                yield from [node.lineno] * ast.unparse(subject).endswith("link")
            case ast.Compare() | ast.MatchValue():
                values = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
                yield from [node.lineno] * bool(values & MODE_KEYS)


def test_only_modes_know_which_mode_it_is():
    others = {name: tree for name, tree in TREES.items() if not name.startswith("modes.")}
    assert {name: at for name, tree in others.items() if (at := [*asks_which_mode(tree)])} == {}


@pytest.mark.parametrize(
    "source",
    [
        "isinstance(link, DailyLink)",
        "isinstance(link, DatedLink)",
        "match link:\n case ClassLink(): pass",
        "play.link.key",
        "link.record in ('daily', 'puzzle')",
        "hasattr(play.link, 'day')",
    ],
)
def test_each_way_of_asking_is_seen(source):
    assert any(asks_which_mode(ast.parse(source)))


def test_nothing_is_translated_at_import():
    def eager_calls(node):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "tr_as", "plural"):
            yield node.lineno
        if not isinstance(node, FUNCTIONS | ast.Lambda):
            for child in ast.iter_child_nodes(node):
                yield from eager_calls(child)

    assert {name: at for name, tree in TREES.items() if (at := [*eager_calls(tree)])} == {}


def test_every_function_has_a_docstring():
    bare = [
        f"{path.name}: {node.name}"
        for folder in ("py", "tools", "benchmarks")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, FUNCTIONS) and not ast.get_docstring(node)
    ]
    assert bare == []
