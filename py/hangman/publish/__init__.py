"""Copy the built site, or serve it as a host would. tools/build is what builds it."""

import contextlib
import errno
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, read_folder, write_folder
from hangman.publish.headers import read_rules
from hangman.publish.preview import located
from hangman.publish.server import SiteServer

__all__ = ["PublishError", "build", "serve", "site"]

DEFAULT_PORT = 8000

_PACKAGE = Path(__file__).parents[1]
_PREBUILT = _PACKAGE / "_site"
_CHECKOUT = _PACKAGE.parents[1]


def build(folder: Path) -> None:
    """Write the deployable site into `folder`, touching no file that a build did not put there."""
    write_folder(located(site(), os.environ), folder)


def serve(port: int | None = None) -> None:
    """Serve the site on loopback until interrupted. By default: port 8000, or any free one."""
    with _listen(site(), port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Hangman is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def site() -> Files:
    """Return the site that a wheel carries, or have the checkout's tools build it."""
    if _PREBUILT.is_dir():
        return read_folder(_PREBUILT)
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "tools.build", scratch]
        environment = os.environ | {"PYTHONPATH": str(_PACKAGE.parent)}
        done = subprocess.run(
            command, cwd=_CHECKOUT, env=environment, capture_output=True, text=True
        )
        if done.returncode:
            raise PublishError(done.stderr.strip())
        return read_folder(Path(scratch))


def _listen(files: Files, port: int | None) -> SiteServer:
    """Open a server on `port`, or say why that cannot be done."""
    rules = read_rules((_PACKAGE if _PREBUILT.is_dir() else _CHECKOUT) / "netlify.toml")
    if port is None:
        with contextlib.suppress(OSError):
            return SiteServer(files, rules, DEFAULT_PORT)
        port = 0
    try:
        return SiteServer(files, rules, port)
    except OSError as error:
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise PublishError(f"Cannot serve on port {port}: {cause}.") from error
