"""Imports that fail only when what they import is used, since editors add many that never are."""

import ast
from collections.abc import Callable
from typing import NoReturn

ABSENT_NAME = "__absent__"


class Absent:
    """Stands in for a name from a package that is not here."""

    def __init__(self, halt: Callable[[str], NoReturn], package: str) -> None:
        """Note whom to tell of its first use."""
        self.__halt, self.__package = halt, package

    def __call__(self, *_: object, **__: object) -> NoReturn:
        """Report a use."""
        self.__halt(self.__package)

    __getattr__ = __getitem__ = __iter__ = __str__ = __add__ = __radd__ = __call__


class _Imports(ast.NodeTransformer):
    """Gives each imported name a `try` of its own."""

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """Leave alone a file's own plan for a missing package."""
        return node

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        """Guard `import a, b`."""
        return [_guarded(ast.Import([alias]), alias, alias.name, node) for alias in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        """Guard `from a import b, c`."""
        if node.module == "__future__":
            return [node]
        return [
            _guarded(ast.ImportFrom(node.module, [alias], node.level), alias, node.module, node)
            for alias in node.names
        ]


def put_off_import_errors(tree: ast.Module) -> None:
    """Make an import that fails bind an `Absent`, by calling `ABSENT_NAME`."""
    ast.fix_missing_locations(_Imports().visit(tree))


def _guarded(single: ast.stmt, alias: ast.alias, package: str | None, place: ast.stmt) -> ast.stmt:
    """Return the import of one name, with what to do if it fails."""
    name = ast.Name(alias.asname or alias.name.partition(".")[0], ast.Store())
    absent = ast.Call(ast.Name(ABSENT_NAME, ast.Load()), [ast.Constant(package or ".")], [])
    fallback = ast.ExceptHandler(
        ast.Name("ImportError", ast.Load()), None, [ast.Assign([name], absent)]
    )
    return ast.copy_location(ast.Try([single], [fallback], [], []), place)
