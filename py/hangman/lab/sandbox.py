"""The processes in which the command runs students' files.

By default that is the page's own Python, under Deno, which may read that Python and nothing else.
"""

import asyncio
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from hangman import publish
from hangman.lab.events import Report
from hangman.lab.jobs import Job
from hangman.lab.watching import watch
from hangman.publish.folder import Files

_SCRIPT = Path(__file__).with_name("sandbox.js")
_DENO_OPTIONS = (
    *("--allow-read=.", "--no-prompt"),
    # Deno would otherwise load settings from a parent folder, and modules from well-known hosts.
    *("--no-config", "--no-lock", "--no-remote", "--no-npm", "--deny-import"),
    # As the page's policy does, the first keeps Python from running JavaScript of its own.
    # A check is over too soon to repay the optimising of Python's WebAssembly.
    "--v8-flags=--disallow-code-generation-from-strings,--liftoff-only",
)
_ARCHIVES = ("runtime.bin", "library*.bin", "code*.bin")
_SPARE_LIBRARY = "library-rest.bin"
_LONGEST_EVENT = 1 << 22


class SandboxError(Exception):
    """No file can be run."""

    def __str__(self) -> str:
        """Say also how to do without."""
        return (
            f"The sandbox cannot start: {self.args[0].rstrip('.')}. "
            "--no-sandbox runs the code with your own permissions instead."
        )


class Runner(NamedTuple):
    """A command that does one job."""

    command: list[str]
    folder: Path
    environment: dict[str, str]

    async def run(self, job: Job) -> Report:
        """Do a job in a new process, which is ended whatever it is doing."""
        report = Report()
        with tempfile.TemporaryFile() as complaints:
            child = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=complaints,
                limit=_LONGEST_EVENT,
            )
            assert child.stdin and child.stdout
            read_line = child.stdout.readline

            async def receive() -> str:
                """Return the next event."""
                return (await read_line()).decode()

            try:
                child.stdin.write(json.dumps(job).encode() + b"\n")
                await watch(report, receive)
            finally:
                with suppress(ProcessLookupError):
                    child.kill()
                child.stdin.close()
                # What the student's code started may hold the pipe open.
                with suppress(TimeoutError):
                    await asyncio.wait_for(child.communicate(), 1)
            if not report.has_begun:
                complaints.seek(0)
                reason = complaints.readline(300).decode(errors="replace").strip()
                raise SandboxError(reason or "Python gave no answer")
        return report


@contextmanager
def runner(*, is_sandboxed: bool) -> Iterator[Runner]:
    """Yield a runner. A process that is ended cannot clear up, so all that it writes goes here."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield (_under_deno if is_sandboxed else _unconfined)(Path(scratch))


def _unconfined(scratch: Path) -> Runner:
    """Return a runner on this Python, with this user's permissions."""
    own = {"PYTHONPATH": str(Path(__file__).parents[2]), "TMPDIR": str(scratch)}
    command = [sys.executable, "-P", "-B", "-m", "hangman.lab.child"]
    return Runner(command, scratch, os.environ | own)


def _under_deno(scratch: Path) -> Runner:
    """Return a runner on the site's Python, with none of this user's environment."""
    try:
        from deno import find_deno_bin  # Not every platform has it.

        deno = find_deno_bin()
        files = _runtime(publish.site())
    except (ImportError, FileNotFoundError):
        raise SandboxError("Deno is missing (`pip install deno`)") from None
    except publish.PublishError as error:
        raise SandboxError(str(error)) from None
    (folder := scratch / "runtime").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    environment = {"DENO_DIR": str(scratch / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    if sys.platform == "win32":
        environment["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
    return Runner([deno, "run", *_DENO_OPTIONS, _SCRIPT.name], folder, environment)


def _runtime(site: Files) -> Files:
    """Return the files of the lab's worker, and the script that starts it."""
    paths = [PurePosixPath(path) for path in site]
    scripts = next(path.parent for path in paths if path.name == "worker.js")
    files = {
        path.name: site[str(path)]
        for path in paths
        if path.parent == scripts or any(fnmatch(path.name, each) for each in ("py*", *_ARCHIVES))
    }
    archives = [name for pattern in _ARCHIVES for name in files if fnmatch(name, pattern)]
    (listing,) = re.findall(rb'id="assets">(.*?)</script>', site["lab.html"])
    parts = {
        "archives": [name for name in archives if name != _SPARE_LIBRARY],
        "lock": json.loads(listing)["lock"],
        "isStock": "python.wasm" not in files,
    }
    return files | {"parts.json": json.dumps(parts).encode(), _SCRIPT.name: _SCRIPT.read_bytes()}
