"""Which modules the browser needs, and when, read from the code's own import statements."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from threading import Lock

from hangman.publish.errors import PublishError

# Python 3.11 can raise SystemError when two threads build syntax trees at once.
_PARSING = Lock()


@dataclass(frozen=True)
class Module:
    """A source file, and the dotted names that it may import."""

    path: str
    source: str
    on_import: frozenset[str]
    on_call: frozenset[str]

    def imports(self, package: str) -> bool:
        """Tell whether importing this module imports that package."""
        return any(name.partition(".")[0] == package for name in self.on_import)


@dataclass(frozen=True)
class Reach:
    """Everything that some imports lead to: known `modules`, and `external` names."""

    modules: frozenset[str]
    external: frozenset[str]


def read_package(folder: Path) -> dict[str, Module]:
    """Read every module of the package in `folder`, by dotted name."""
    paths = (path.relative_to(folder.parent).as_posix() for path in sorted(folder.rglob("*.py")))
    return {
        module_name(path): parse_module(path, (folder.parent / path).read_text("utf-8"))
        for path in paths
    }


def module_name(path: str) -> str:
    """Return the dotted name of a source file."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def parse_module(path: str, source: str) -> Module:
    """Find a module's imports."""
    try:
        with _PARSING:
            tree = ast.parse(source, path)
    except SyntaxError as error:
        raise PublishError(f"{path}, line {error.lineno}: {error.msg}") from error
    found = list(_imports(tree, package=".".join(path.split("/")[:-1]), in_function=False))
    return Module(
        path,
        source,
        on_import=frozenset(name for name, in_function in found if not in_function),
        on_call=frozenset(name for name, in_function in found if in_function),
    )


def reach(roots: Iterable[str], modules: Mapping[str, Module], *, calls: bool) -> Reach:
    """Follow imports from `roots`: those at module level, and with `calls` those in functions."""
    packages = {name.partition(".")[0] for name in modules}
    seen: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in seen:
            seen.add(name)
            waiting.append(name.rpartition(".")[0])
            if module := modules.get(name):
                waiting += module.on_import | module.on_call if calls else module.on_import
    external = (name for name in seen if name.partition(".")[0] not in packages)
    return Reach(frozenset(seen & modules.keys()), frozenset(external))


def _imports(node: ast.AST, package: str, *, in_function: bool) -> Iterator[tuple[str, bool]]:
    """Yield each name imported under `node`, and whether a function has to run first."""
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names):
            yield from ((alias.name, in_function) for alias in names)
        case ast.ImportFrom(module, names, level):
            # `from a import b` may or may not name a module a.b; a itself is reached as its parent.
            base = resolve_name("." * level + (module or ""), package)
            yield from ((f"{base}.{alias.name}", in_function) for alias in names)
        case ast.Call(ast.Attribute(attr="encode" | "decode"), [ast.Constant(str(codec)), *_]):
            # A codec is a module too. It is small, so it goes with the code that names it.
            yield "encodings." + re.sub(r"\W", "_", codec.lower()), False
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING"), _, otherwise):
            children = otherwise
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            in_function = True
    for child in children:
        yield from _imports(child, package, in_function=in_function)
