"""A server and a browser for the built site, shared by the browser tests and the benchmarks."""

import os
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser, Playwright, sync_playwright

from hangman.publish.folder import Files
from hangman.publish.headers import read_rules
from hangman.publish.project import Project
from hangman.publish.server import SiteServer

PROJECT = Project(Path(__file__).parents[1])
RULES = read_rules(PROJECT.root / "netlify.toml")

PLAIN_HOST = "school.test"
"""Leads to loopback, but the browser treats it as any plain-HTTP site: not a secure context."""

OWN_URL = re.compile(rf"(blob:)?http://(127\.0\.0\.1|{re.escape(PLAIN_HOST)})[:/]|data:|about:")

# No other host resolves, be it a name or an address. Unlike Playwright's routing, this also
# binds service workers, and leaves the HTTP cache on.
CHROMIUM_ARGUMENTS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]

Server = TypeVar("Server", bound=SiteServer)


def chromium_path() -> str | None:
    """Return $CHROMIUM or the system's Chromium, or None to use Playwright's own."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    """Start a headless Chromium that can reach only this machine."""
    return playwright.chromium.launch(
        executable_path=chromium_path(), args=[*CHROMIUM_ARGUMENTS, *arguments]
    )


def check_browser() -> None:
    """Raise an error unless Chromium starts."""
    with sync_playwright() as playwright:
        launch(playwright).close()


@contextmanager
def running(server: Server) -> Iterator[Server]:
    """Run a server in the background for the length of a `with` block."""
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serving(files: Files) -> Iterator[str]:
    """Serve a site under the headers of netlify.toml, and yield its address."""
    with running(SiteServer(files, RULES, 0)) as server:
        yield server.url
