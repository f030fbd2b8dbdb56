"""Runs as the page's Python starts, and lets it import any module of the standard library.

The archives hold the modules that the build saw imported. Others are chosen by data, as a file's
codec is, or imported deep in the library. Their sources are in a spare file: site/js/spares.js.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

PATHS: list[str] = []
"""The paths of the library's modules. The build fills this in."""


class SpareModules:
    """The importer of last resort."""

    sources: dict[str, str] | None = None

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Offer to load a module that is among the spares."""
        for ending in (".py", "/__init__.py"):
            if (path := name.replace(".", "/") + ending) in PATHS:
                loader: Any = self
                return ModuleSpec(name, loader, origin=path, is_package=ending != ".py")
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """Leave it to Python to make the module."""

    def exec_module(self, module: ModuleType) -> None:
        """Run a module's source, first fetching all the sources if this is the first."""
        if self.sources is None:
            import zlib

            import spares  # type: ignore[import-not-found]

            self.sources = marshal.loads(zlib.decompress(spares.library().to_bytes(), wbits=31))
        assert module.__spec__ and module.__spec__.origin
        path = module.__file__ = module.__spec__.origin
        exec(compile(self.sources[path], path, "exec", dont_inherit=True), vars(module))


sys.meta_path.append(SpareModules())
