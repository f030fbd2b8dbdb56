"""The packages from PyPI that the page uses."""

import re
import sys
import tomllib
from importlib.metadata import Distribution, distributions
from pathlib import Path

from hangman.lists.encodings import CODE_PAGES
from hangman.publish.folder import Files
from tools.build.imports import Module, module_name, parse_module
from tools.build.project import Project, run_program

ON_DEMAND = {"chardet": ("chardet",), "openpyxl": ("openpyxl", "et_xmlfile")}
"""The packages in each archive. Their versions are pinned among the build's requirements."""
LATE = "fsrs"
"""The package that is small enough to travel in the late download."""

_CODE_PAGES = (page.replace("Windows-", "cp") for page in CODE_PAGES)
_CODECS = (*_CODE_PAGES, "ascii", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be")
UNSEEN_IMPORTS = {
    "chardet": [
        *(f"encodings.{name}" for name in _CODECS),
        *("importlib.resources._adapters", "importlib.readers"),  # It reads its models with these.
    ],
    "openpyxl": ["encodings.cp437"],
}
"""The modules that each imports by name, or that the library imports for it in mid-call."""

_RUNS_ANYWHERE = re.compile(r"\w+/.*\.(py|bin)")
_NOTICE = re.compile(r".*\.dist-info/.*LICEN[CS]E.*")


def package_files(project: Project, archive: str) -> Files:
    """Return the sources and the data of an archive's packages."""
    return {
        path: content
        for name in ON_DEMAND[archive]
        for path, content in _installed(project, name).items()
        if _RUNS_ANYWHERE.fullmatch(path)
    }


def late_modules(project: Project) -> dict[str, Module]:
    """Return the modules of the `LATE` package, but for its optimiser, which needs PyTorch."""
    files = _installed(project, LATE)
    sources = {path: files[path].decode() for path in files if path.endswith(".py")}
    del sources[f"{LATE}/optimizer.py"]
    # This one name is all that it takes from a package several times its size.
    sources["typing_extensions.py"] = "from typing import Self"
    return {module_name(path): parse_module(path, source) for path, source in sources.items()}


def notices(project: Project) -> bytes:
    """Return the licences of all the packages."""
    return b"\n".join(
        f"==== {name} ====\n".encode() + content
        for names in (*ON_DEMAND.values(), [LATE])
        for name in names
        for path, content in sorted(_installed(project, name).items())
        if _NOTICE.fullmatch(path)
    )


def _installed(project: Project, name: str) -> Files:
    """Return a pinned package's files, from this Python's own copy or else from pip."""
    settings = tomllib.loads((project.root / "pyproject.toml").read_text("utf-8"))
    pin = next(each for each in settings["build-system"]["requires"] if each.startswith(name))
    for found in distributions(name=name):
        if pin == f"{name}=={found.version}" and found.files:
            return _files_of(found)
    return project.cached({"pip": pin.encode()}, lambda folder: _install(pin, folder))


def _files_of(package: Distribution) -> Files:
    """Read what the site uses of an installed package."""
    paths = {file.as_posix(): file for file in package.files or ()}
    wanted = (path for path in paths if _RUNS_ANYWHERE.fullmatch(path) or _NOTICE.fullmatch(path))
    return {path: paths[path].read_binary() for path in wanted}


def _install(pin: str, folder: Path) -> None:
    """Have pip unpack a package's pure Python wheel into a folder."""
    options = ["--no-deps", "--no-compile", "--only-binary=:all:", "--platform=any"]
    command = [sys.executable, "-m", "pip", "install", *options, f"--target={folder}", pin]
    advice = f"Building the site needs {pin}. On Debian or Ubuntu, pip is in python3-pip."
    run_program(command, folder.parent, advice)
