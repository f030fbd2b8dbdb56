"""A download that stops gets a message within 15 seconds. One that is only slow is never cut."""

import pytest
from playwright.sync_api import expect

from e2e.platform.support import (
    GAME,
    RUNTIME,
    WORDS,
    expect_pattern,
    expect_problem,
    expect_state,
    until,
)

LIMIT_MS = 15_000


class Network:
    """A page whose clock moves only when told to, and the requests that it is waiting for."""

    def __init__(self, page):
        self.page = page
        self.waiting = set()
        page.on("request", lambda request: self.waiting.add(request))
        page.on("requestfinished", lambda request: self.waiting.discard(request))
        page.on("requestfailed", lambda request: self.waiting.discard(request))
        page.clock.install(time=0)

    def go_quiet(self, name):
        """Wait until only this file is outstanding, and then stop the clock."""
        until(self.page, lambda: {each.url.rpartition("/")[2] for each in self.waiting} == {name})
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 0.5)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("style.css", RUNTIME),
        ("appearance.js", RUNTIME),
        ("loader.js", RUNTIME),
        ("pyodide.asm.js", RUNTIME),
        ("words.txt", WORDS),
    ],
)
def test_a_stall_is_explained_and_retry_starts_afresh(page, host, faults, name, title):
    faults.expect("stalled")
    network = Network(page)
    host.damage[name] = "stall"
    page.goto(host.url + GAME, wait_until="commit")
    network.go_quiet(name)
    page.clock.run_for(LIMIT_MS - 500)
    # What comes of it may need a timer, but is given no time for another tick.
    while page.evaluate("document.body.dataset.state") == "loading":
        assert page.evaluate("Date.now()") < 100_000
        page.clock.run_for(1)
    expect_problem(page, title)
    if name in ("style.css", "pyodide.asm.js"):  # One that a tag loads, and one that we fetch.
        host.damage.clear()
        page.clock.resume()
        page.click("#retry")
        expect_pattern(page, "____")


def test_a_slow_download_goes_on_until_it_stops(page, host, faults):
    faults.expect("stalled")
    network = Network(page)
    host.damage["python.wasm"] = "drip"
    page.goto(host.url + GAME)
    network.go_quiet("python.wasm")
    bar = page.locator("#loading-bar")
    for _ in range(12):  # Two minutes in all.
        before = bar.get_attribute("value")
        host.drops.release()
        expect(bar).not_to_have_attribute("value", before)
        page.clock.run_for(10_000)
    expect_state(page, "loading")
    page.clock.run_for(LIMIT_MS)
    expect_problem(page, RUNTIME)


def test_late_code_that_stalls_shows_work_then_a_message_and_is_fetched_afresh(page, host):
    network = Network(page)
    host.damage["code-late.bin"] = "stall"
    page.goto(host.url + GAME)
    expect_state(page, "playing")
    network.go_quiet("code-late.bin")
    page.click("#menu")
    page.clock.run_for(100)
    expect(page.locator("#busy")).to_be_visible()
    host.damage.clear()
    page.clock.run_for(LIMIT_MS - 600)
    expect(page.locator("#notice")).to_contain_text("failed to download")
    expect(page.locator("#busy")).to_be_hidden()
    page.clock.resume()
    page.click("#menu")
    expect(page.locator("#menu-dialog")).to_be_visible()
    expect(page.locator("#notice")).to_be_hidden()
