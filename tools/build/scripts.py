"""Joins a script and all that it imports into one small file."""

from pathlib import Path

from hangman.publish.folder import Files, read_folder, write_folder
from tools.build.project import Project

_OPTIONS = ("--bundle", "--minify", "--format=esm", "--target=es2022")


def bundled(project: Project, entry: str, sources: Files) -> Files:
    """Return the module `entry`, with the parts of other `sources` and of packages that it uses."""

    def run_esbuild(folder: Path) -> None:
        """Bundle a copy of the sources that stands under the checkout, where the packages are."""
        write_folder(sources, folder.parent)
        esbuild = project.packages / "esbuild-wasm/bin/esbuild"
        # Optimising the tool's own WebAssembly would take five times as long as the job.
        command = ("--liftoff-only", esbuild, folder.with_name(entry), f"--outdir={folder}")
        project.run("node", *command, *_OPTIONS)

    tool = read_folder(project.root, "package-lock.json") | {"": repr((entry, _OPTIONS)).encode()}
    return project.cached(tool | sources, run_esbuild)
