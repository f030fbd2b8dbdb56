"""A server and a browser for the built site, shared by the browser tests and the benchmarks."""

import os
import re
import shutil
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from playwright.sync_api import Browser, Page, Playwright, Worker, sync_playwright

from hangman.publish.folder import Files
from hangman.publish.headers import read_rules
from hangman.publish.server import SiteServer
from tools.build.project import PROJECT as PROJECT
from tools.build.site import assemble

RULES = read_rules(PROJECT.root / "netlify.toml")

DEADLINE_MS = 90_000

PLAIN_HOST = "school.test"
"""Leads to loopback, but the browser treats it as any plain-HTTP site: not a secure context."""

OWN_URL = re.compile(rf"http://(127\.0\.0\.1|{re.escape(PLAIN_HOST)})[:/]|blob:|data:|about:")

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


def launch_light(playwright: Playwright) -> Browser:
    """Start a Chromium for tests, whose many short visits each take a third of the usual work.

    It has no windows, if that build is installed, and does not optimise WebAssembly.
    """
    shell = None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or chromium_path(),
        args=[*CHROMIUM_ARGUMENTS, "--js-flags=--liftoff-only --wasm-lazy-validation"],
    )


def check_browser() -> None:
    """Raise an error unless Chromium starts."""
    with sync_playwright() as playwright:
        launch(playwright).close()


def settle(target: Page | Worker, function: str, argument: object = None) -> Any:
    """Call a JavaScript function and wait for its promise, which `evaluate` would do for ever."""
    deadline = f"new Promise((_, fail) => setTimeout(fail, {DEADLINE_MS}, Error('Never settled')))"
    return target.evaluate(f"(given) => Promise.race([({function})(given), {deadline}])", argument)


def wait_for_snapshot(page: Page) -> None:
    """Wait until the page has stored a snapshot of Python, which is the last thing it keeps."""
    script = """async () => {
      const { version } = JSON.parse(document.getElementById("assets").textContent);
      while (!(await caches.match(`snapshot-${version}`))) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }"""
    settle(page, script)


def build_variant(folder: Path, edits: Mapping[str, str]) -> Files:
    """Build the site from a copy of the sources in `folder`, with some files written anew."""
    for tree in ("py", "site"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(PROJECT.root / tree, folder / tree, ignore=ignored)
    for path, text in edits.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    return assemble(replace(PROJECT, variant=folder))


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
