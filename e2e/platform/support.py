"""A host that can be redeployed and made to misbehave, and a few steps of play."""

import json
import re
import threading
import time
from http import HTTPStatus

from playwright.sync_api import expect

from hangman.publish.server import SiteHandler, SiteServer, compressed
from tools.harness import DEADLINE_MS, RULES

GAME = "#game=classic&mode=test&secret=tact&seed=1"
WORDS = "The word list did not load"
RUNTIME = "The game did not load"
SECONDS = DEADLINE_MS / 1000
UNREAD = re.compile(r"dictionaries/|locales/|topics/(?!en)|licenses/|chardet")
DROP = 100_000
ERROR_PAGE = b"<!doctype html><title>Sign in</title><p>Sign in to use this network."


class HostHandler(SiteHandler):
    def reply(self, status, headers, body):
        path = self.path.partition("?")[0]
        name = path.rpartition("/")[2]
        if self.server.is_down:
            self.close_connection = True
            return
        self.server.requested.append(name)
        self.server.paths.append(path)
        self.damage = next(
            (how for start, how in self.server.damage.items() if name.startswith(start)), None
        )
        if self.damage in ("short", "zeroed", "drip"):
            headers.pop("Content-Encoding", None)
            body = self.server.files[path[1:]]
        if name == "index.html":  # Netlify's pretty URLs.
            status, body = HTTPStatus.MOVED_PERMANENTLY, b""
            headers = {"Location": path.removesuffix(name)}
        elif self.damage == "missing":
            status, headers, body = HTTPStatus.NOT_FOUND, {}, b""
        elif self.damage == "html":
            # As a captive portal would send it, and at its worst: to be cached for a year.
            headers = {"Content-Type": "text/html", "Cache-Control": headers["Cache-Control"]}
            status, body = HTTPStatus.OK, ERROR_PAGE
        elif self.damage == "short":
            body = body[: len(body) // 2]
        elif self.damage == "zeroed":
            body = body[:-200] + bytes(100) + body[-100:]
        super().reply(status, headers, body)

    def send_body(self, body):
        if self.damage == "cut":
            self.close_connection = True
            body = body[: len(body) // 2]
        elif self.damage == "stall":
            self.server.stalling.set()
            self.server.finished.wait(SECONDS)
        elif self.damage == "drip":
            while body and self.server.may_drip():
                super().send_body(body[:DROP])
                body = body[DROP:]
        super().send_body(body)


class Host(SiteServer):
    """Netlify, with faults. `damage` maps the start of a file's name to one of these:

    missing, html (an error page), short (half of the file), zeroed (a part of it), cut (the
    connection), stall (no body comes) and drip (a little comes for each release of `drops`).
    """

    def __init__(self, files):
        super().__init__(files, RULES, 0, HostHandler)
        self.damage = {}
        self.requested = []
        self.paths = []
        self.is_down = False
        self.stalling = threading.Event()
        self.finished = threading.Event()
        self.drops = threading.Semaphore(0)

    def may_drip(self):
        return self.drops.acquire(timeout=SECONDS) and not self.finished.is_set()

    def server_close(self):
        self.is_down = True  # Connections that are being kept alive outlast the listener.
        self.finished.set()
        self.drops.release(100)
        super().server_close()

    def stop(self):
        self.shutdown()
        self.server_close()


def until(page, condition):
    """Wait for something on Python's side. Playwright delivers events only during a call."""
    deadline = time.monotonic() + SECONDS
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        page.evaluate("0")
        time.sleep(0.01)


def go_offline(page, host, faults):
    """Leave the page with only what its service worker has stored."""
    clear_http_cache(page)
    host.stop()
    faults.expect("service-worker.js", "fetching the script")  # The check for an update.


def expect_problem(page, title, *, retry=True):
    expect_state(page, "error")
    expect(page.locator("#problem-title")).to_have_text(title)
    expect(page.locator("#problem-text")).to_be_in_viewport()
    expect(page.locator("#retry")).to_be_visible(visible=retry)


def spares_needed(page):
    return page.evaluate("performance.getEntriesByName('spare needed').map((m) => m.detail)")


def open_game(context, url):
    page = context.new_page()
    page.goto(url)
    expect_state(page, "playing")
    return page


def open_settings(page):
    # By keyboard, since two quick clicks in one place count as a double tap.
    page.press("#menu", "Enter")
    page.locator("#menu-dialog[open] [data-action=settings]").press("Enter")
    expect(page.locator("#settings-dialog")).to_be_visible()


def expect_state(page, state):
    expect(page.locator("body")).to_have_attribute("data-state", state)


def expect_offline(page, status):
    expect(page.locator("#offline-status")).to_have_attribute("data-offline", status)


def expect_pattern(page, pattern):
    expect(page.get_by_test_id("word")).to_have_attribute("data-pattern", pattern)


def press(page, letters):
    for letter in letters:
        page.click(f"[data-letter={letter}]")


def win_with_late_parts(page):
    """Finish GAME, which fetches a meaning, and then draw its QR code."""
    page.keyboard.type("tac")
    expect_state(page, "won")
    expect(page.locator("#meaning")).to_contain_text("consideration")
    page.click("#share")
    page.click("[data-action=show-qr]")
    expect(page.locator("#share-qr img")).to_be_visible()


def _listing(files):
    """Return the service worker's list of files, and the script after it."""
    text = files["service-worker.js"].decode().removeprefix("const BUILD = ")
    listing, end = json.JSONDecoder().raw_decode(text)
    return listing, text[end:]


def extras_of(files):
    """Return the extra of each file that belongs to one."""
    return _listing(files)[0]["extras"]


def kept_by_all(files):
    """Return what a device keeps if it has used no extra."""
    return _listing(files)[0]["files"].keys() - extras_of(files)


def lightened(files):
    """Return a site without the data that GAME never reads, which is slow to store offline."""
    listing, script = _listing(files)
    listing["files"] = {
        path: each for path, each in listing["files"].items() if not UNREAD.search(path)
    }
    kept = {path: file for path, file in files.items() if not UNREAD.search(path)}
    return kept | {"service-worker.js": f"const BUILD = {json.dumps(listing)}{script}".encode()}


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def gzipped_size(files, paths):
    return sum(min(len(files[path]), len(compressed(files[path]))) for path in paths)


def ipad(new_context):
    """An iPad says that it is a Mac, and only its page can count its touch points."""
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
    context = new_context(user_agent=mac, service_workers="allow")
    context.add_init_script("""Object.defineProperties(Navigator.prototype, {
      platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } })""")
    return context
