"""Fixtures for browser tests. A test fails on any fault that it did not say it expects."""

import os
import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tools import profiler
from tools.build.site import assemble
from tools.harness import OWN_URL, PROJECT, launch_light, serving

TICKS = os.environ.get(profiler.TICKS_FILE)  # `dev.py profile` runs these tests too.
TIMEOUT_MS = 30_000
expect.set_options(timeout=TIMEOUT_MS)

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""


class Faults:
    """Console errors, page errors, CSP violations and foreign requests, in all of a test's tabs."""

    def __init__(self):
        self.seen = []
        self._expected = []

    def expect(self, *patterns):
        """Allow the faults that match any of these regular expressions."""
        self._expected += patterns

    def watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        if TICKS:
            profiler.watch(context, Path(TICKS))
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"page error: {event.error}"))
        context.on("request", self._on_request)

    def unexpected(self):
        return [
            fault
            for fault in self.seen
            if not any(re.search(pattern, fault) for pattern in self._expected)
        ]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console error: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not OWN_URL.match(request.url):
            self.seen.append(f"foreign request: {request.url}")


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    """Under xdist, build the site once, and hand it to each worker."""
    node.workerinput["site"] = built_site()


@cache
def built_site():
    return assemble(PROJECT, profiler.instrumented() if TICKS else None)


@pytest.fixture(scope="session")
def site_files(pytestconfig):
    return getattr(pytestconfig, "workerinput", {}).get("site") or built_site()


@pytest.fixture(scope="session")
def site_url(site_files):
    with serving(site_files) as url:
        yield url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_light(playwright) as browser:
        yield browser


@pytest.fixture
def faults():
    faults = Faults()
    yield faults
    assert not faults.unexpected(), "\n".join(faults.unexpected())


@pytest.fixture
def new_context(browser, faults):
    """Open a fresh browser profile. Pass `service_workers="allow"` to test offline play."""
    contexts = []

    def open_context(**options):
        context = browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(TIMEOUT_MS)
        faults.watch(context)
        contexts.append(context)
        return context

    yield open_context
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context):
    return new_context().new_page()
