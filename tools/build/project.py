"""A checkout: where its parts are, and the Node tools that building it needs."""

import contextlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, digest, read_folder


@dataclass(frozen=True)
class Project:
    """A checkout. Tests and benchmarks build variants by taking py/ and site/ from elsewhere."""

    root: Path
    variant: Path | None = None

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
        """Run `node` or `npm` in the checkout, showing its output only if it fails."""
        found = shutil.which(program)
        if found is None:
            raise PublishError(
                f"Building the site needs Node 20 or later, and `{program}` is not on the PATH. "
                "Install it from https://nodejs.org/."
            )
        done = subprocess.run(
            [found, *arguments], cwd=self.root, capture_output=True, encoding="utf-8"
        )
        if done.returncode:
            raise PublishError(f"`{program}` failed:\n{done.stderr[-3000:].strip()}")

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


PROJECT = Project(Path(__file__).parents[2])
