"""A checkout: where its parts are, and the Node tools that building it needs."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, digest, read_folder

STOCK_SWITCH = "HANGMAN_STOCK_PYODIDE"

_DEADLINE_SECONDS = 600


class PatchError(PublishError):
    """A change that we make to Pyodide does not fit the installed release."""

    def __str__(self) -> str:
        """Say also how to do without."""
        return f"{self.args[0]}\nTo build on Pyodide as it comes instead, set {STOCK_SWITCH}=1."


@dataclass(frozen=True)
class Project:
    """A checkout. Tests and benchmarks build variants by taking py/ and site/ from elsewhere."""

    root: Path
    variant: Path | None = None
    is_stock: bool = False
    """Whether to build on Pyodide as it comes, with nothing that is tied to one release of it."""

    @property
    def sources(self) -> Path:
        """The folder that holds py/ and site/."""
        return self.variant or self.root

    @property
    def site(self) -> Path:
        """The page's sources."""
        return self.sources / "site"

    @property
    def packages(self) -> Path:
        """The installed npm packages."""
        return self.root / "node_modules"

    def run(self, program: str, *arguments: str | Path) -> None:
        """Run `node` or `npm` in the checkout."""
        found = shutil.which(program)
        if found is None:
            raise PublishError(
                f"Building the site needs Node 20 or later, and `{program}` is not on the PATH. "
                "Install it from https://nodejs.org/."
            )
        run_program([found, *arguments], self.root)

    def cached(self, inputs: Files, make: Callable[[Path], object]) -> Files:
        """Return what `make` writes in a new folder, or wrote for these inputs in build/cache."""
        result = self.root / "build/cache" / digest(inputs)
        if not result.is_dir():
            result.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=result.parent) as scratch:
                make(Path(scratch, "output"))
                # The rename is atomic. If it fails, a build beside this one made the same files.
                with contextlib.suppress(OSError):
                    Path(scratch, "output").rename(result)
        return read_folder(result)

    def install_packages(self, *, tools: bool = False) -> None:
        """Install the pinned npm packages, with the test `tools` if asked, unless already there."""
        manifest = json.loads((self.root / "package.json").read_bytes())
        pinned = manifest["dependencies"] | (manifest["devDependencies"] if tools else {})
        if any(self.installed_version(name) != version for name, version in pinned.items()):
            self.run("npm", "ci", "--ignore-scripts", "--include=dev" if tools else "--omit=dev")

    def installed_version(self, package: str) -> str | None:
        """Return the version of an npm package, or None if it is not installed."""
        manifest = self.packages / package / "package.json"
        return str(json.loads(manifest.read_bytes())["version"]) if manifest.exists() else None


def run_program(
    command: Sequence[str | Path], folder: Path, advice: str = "", **variables: str
) -> None:
    """Run a program in a folder, showing its output, and some `advice`, only if it fails."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=_DEADLINE_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise PublishError(f"`{name}` did not finish in {error.timeout:.0f} seconds.") from error
    if done.returncode:
        raise PublishError(f"`{name}` failed:\n{done.stderr[-3000:].strip()}\n{advice}".strip())


PROJECT = Project(Path(__file__).parents[2], is_stock=os.environ.get(STOCK_SWITCH) == "1")
