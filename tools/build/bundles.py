"""The Python that the browser runs, as archives of bytecode made by the same Pyodide.

Compiling from source is most of a stock page's start-up, and most of the library is never used.

    runtime.bin        PyScript, and the library modules that it and Pyodide load
    library.bin        further library modules that our code imports before the first guess
    code.bin           that code
    library-late.bin   the same two, for the other features: see late.py
    code-late.bin
    library-NAME.bin   the same two, for what each extra needs besides: see extras.py
    code-NAME.bin
    chardet.bin        a package from PyPI, and all that only it, or code that imports it, needs
    openpyxl.bin
    library-rest.bin   the source of the rest of the library, for an import that nobody foresaw

Stock Pyodide reads its own library, so for it no archive holds a library module.
"""

import json
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, read_folder, write_folder
from tools.build import extras
from tools.build.imports import Module, module_name, parse_module, reach, read_package
from tools.build.late import FEATURES, first_index, for_everyone, index
from tools.build.project import Project
from tools.build.pyodide.library_edits import POSTPONED, edited_library
from tools.build.wheels import ON_DEMAND, UNSEEN_IMPORTS, late_modules, package_files

ENTRY, BOOT = "hangman.main", "hangman.boot"

Step = Mapping[str, object]
"""One archive to make; see tools/build/pack/pack.py."""


def bundle(project: Project) -> Files:
    """Return the archives. Each job is cached, and knows nothing of the ones after it."""
    ours = read_package(project.sources / "py/hangman")
    # The package's own module is for programs: it would bring the file reader into start-up.
    ours["hangman"] = parse_module("hangman/__init__.py", "")
    if ENTRY not in ours:
        raise PublishError(f"The page's entry module, {ENTRY}, is missing.")
    # A module that imports such a package travels with it.
    users = {
        package: {name: ours.pop(name) for name in [*ours] if ours[name].imports(package)}
        for package in ON_DEMAND
    }
    modules = ours | read_package(project.packages / "@pyscript/core/src/stdlib/pyscript")
    modules |= late_modules(project)
    pyscript = reach(["pyscript"], modules, calls=False)
    boot = reach([ENTRY, BOOT, "pyscript"], modules, calls=False)
    features = [name for name in ours if name.startswith(FEATURES)]
    late = reach([ENTRY, "pyscript", *for_everyone(features)], modules, calls=True)
    teach = reach(features, modules, calls=True)
    for group in users.values():  # So do those of ours that nothing else needs.
        needed = reach(group, ours | group, calls=True).modules - teach.modules - group.keys()
        group.update({name: ours[name] for name in needed})
    late_code = {name: modules[name] for name in sorted(late.modules - boot.modules)}
    teachers = {name: modules[name] for name in sorted(teach.modules - late.modules)}
    late_code["index"] = index(late_code | teachers, teachers)
    first_code = {name: modules[name] for name in boot.modules - pyscript.modules}
    first_code["index"] = first_index(first_code)
    on_demand = {name: reach(roots, modules, calls=True) for name, roots in extras.CODE.items()}
    on_demand[extras.TEACH] = teach

    original = project.packages / "pyodide/python_stdlib.zip"
    zipped = original.read_bytes() if project.is_stock else edited_library(original)
    library = {"library.zip": zipped}
    paths = [path for path in ZipFile(BytesIO(zipped)).namelist() if path.endswith(".py")]
    base = {"imports": sorted({*pyscript.external, "importlib.machinery"})}
    sources = _sources(pyscript.modules, modules)
    if not project.is_stock:
        sources |= _spare_importer(project, paths)
    runtime = _pack(
        project, library, {"name": "runtime", **base, "sources": sources, "spares": paths}
    )
    libraries = _pack(
        project,
        library,
        base,
        {"name": "library", "imports": sorted(boot.external)},
        {"name": "library-late", "imports": sorted({*late.external, *POSTPONED})},
        *(
            {"name": f"library-{name}", "imports": sorted(extra.external), "is_extra": True}
            for name, extra in on_demand.items()
        ),
        *(_package(project, package, users[package]) for package in ON_DEMAND),
    )
    code = _pack(
        project,
        library if project.is_stock else {"runtime.bin": runtime["runtime.bin"]},
        {"name": "code", "sources": _sources(first_code, first_code)},
        {"name": "code-late", "sources": _sources(late_code, late_code)},
        *(
            {"name": f"code-{name}", "sources": _sources(extra.modules - late.modules, modules)}
            for name, extra in on_demand.items()
        ),
    )
    return runtime | libraries | code


def _package(project: Project, package: str, users: Mapping[str, Module]) -> Step:
    """Return the step that packs a package from PyPI, with the modules of ours that import it."""
    files = package_files(project, package)
    modules = {**users} | {
        module_name(path): parse_module(path, content.decode())
        for path, content in files.items()
        if path.endswith(".py")
    }
    return {
        "name": package,
        "is_extra": True,
        "imports": sorted(
            {*reach([package, *users], modules, calls=False).external, *UNSEEN_IMPORTS[package]}
        ),
        "sources": _sources(reach([package, *users], modules, calls=True).modules, modules),
        "data": {path: files[path].hex() for path in sorted(files) if not path.endswith(".py")},
    }


def _sources(names: Iterable[str], modules: Mapping[str, Module]) -> dict[str, str]:
    """Return the sources of the named modules, by path."""
    return {modules[name].path: modules[name].source for name in sorted(names)}


def _spare_importer(project: Project, paths: list[str]) -> dict[str, str]:
    """Return the module that imports from library-rest.bin, knowing what it can find there."""
    source = (project.root / "tools/build/pack/sitecustomize.py").read_text("utf-8")
    return {"sitecustomize.py": f"{source}PATHS += {paths}\n"}


def _pack(project: Project, library: Files, *steps: Step) -> Files:
    """Make archives in a Pyodide that runs on `library`."""
    packer = project.root / "tools/build/pack"
    if project.is_stock:  # The first step takes what Pyodide has loaded, and no other loads more.
        steps = ({}, *({**step, "imports": [], "spares": []} for step in steps))
    inputs = library | {"steps.json": json.dumps(steps).encode()}
    tools = read_folder(packer, "*.*") | {"": str(project.installed_version("pyodide")).encode()}

    def run_packer(output: Path) -> None:
        """Put the inputs beside the folder that the packer writes, and run it."""
        write_folder(inputs, output.parent)
        project.run("node", packer / "run.mjs", output.parent)

    return project.cached(inputs | tools, run_packer)
