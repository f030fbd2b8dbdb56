"""Put the built site into the wheel, so that an installed `hangman` needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

WORD_FILES = ("*.txt", "topics/*.txt", "packs/*.txt", "dictionaries/*.txt")


class SiteHook(BuildHookInterface[Any]):
    """Builds the site while hatchling builds the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build into a scratch folder and add it to the wheel."""
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # Such an install reads the checkout itself.
            return
        sys.path[:0] = [str(Path(self.root, "py")), self.root]
        from hangman.publish.folder import write_folder
        from tools.build.project import PROJECT
        from tools.build.site import assemble

        write_folder(assemble(PROJECT), Path(self.scratch.name))
        carried = {"netlify.toml": "hangman/netlify.toml", self.scratch.name: "hangman/_site"}
        site = Path(self.root, "site")
        for path in (path for pattern in WORD_FILES for path in site.glob(pattern)):
            carried[str(path)] = f"hangman/_words/{path.relative_to(site).as_posix()}"
        build_data["force_include"] |= carried

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the scratch folder."""
        self.scratch.cleanup()
