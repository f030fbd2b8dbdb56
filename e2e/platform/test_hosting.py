"""Other hosts than Netlify, and browsers that allow less."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from e2e.lab.student import Student
from e2e.platform.support import (
    GAME,
    Host,
    clear_http_cache,
    expect_offline,
    open_game,
    until,
    win_with_late_parts,
)
from hangman.publish.folder import write_folder
from tools.harness import CHROMIUM_ARGUMENTS, PLAIN_HOST, PROJECT, chromium_path, running, settle

BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get: refuse, configurable: true });
}
Object.defineProperty(navigator, "serviceWorker", { get: refuse });
"""

OLDEST_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "application/javascript",
    ".png": "image/png",
    ".txt": "text/plain",
}
# Other servers do not read web.config, and give a type that they do not know as plain bytes.
TYPES = OLDEST_TYPES | {
    entry.get("fileExtension"): "application/octet-stream"
    for entry in ElementTree.parse(PROJECT.site / "web.config").iter("mimeMap")
}

# Python's way to JavaScript's `Function`, and from there to a request that no global is needed for.
PASTED_CODE = """import spares
def guess(pattern, guessed, words):
    spares.library.constructor("import('{url}').catch(() => 0)")()
"""
# Neither waits for a global, and each settles only after its request, if that is allowed.
REQUESTS = """(url) => Promise.allSettled([
  import(`${url}script.js`),
  new FontFace("any", `url(${url}font)`).load(),
])"""


class PlainHandler(SimpleHTTPRequestHandler):
    """No headers and no compression. Like IIS, it refuses a type that it has not been told of."""

    def send_head(self):
        suffix = Path(self.translate_path(self.path)).suffix
        if suffix and suffix not in TYPES:
            return self.send_error(404)
        return super().send_head()

    def guess_type(self, path):
        return TYPES[Path(path).suffix]

    def log_message(self, *args):
        pass


@pytest.fixture
def plain_server(site_files, tmp_path):
    write_folder(site_files, tmp_path / "class 4" / "hangman")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def plain_url(plain_server):
    return f"http://127.0.0.1:{plain_server.server_port}/class%204/hangman/"


def test_every_file_has_a_type_that_iis_serves(site_files):
    assert {path for path in site_files if Path(path).suffix not in TYPES} == {"web.config"}


@pytest.mark.slow
def test_a_sub_path_on_a_plain_server_works_offline_too(plain_server, plain_url, device, faults):
    page = open_game(device, plain_url)
    expect_offline(page, "ready")
    clear_http_cache(page)
    plain_server.shutdown()
    plain_server.server_close()
    faults.expect("service-worker.js", "fetching the script")
    win_with_late_parts(open_game(device, f"{plain_url}index.html{GAME}"))


def test_plain_http_has_no_service_worker_or_headers_but_the_policy(plain_server, device, faults):
    url = f"http://{PLAIN_HOST}:{plain_server.server_port}/class%204/hangman/"
    page = open_game(device, url + GAME)
    assert not page.evaluate("isSecureContext")
    win_with_late_parts(page)
    expect_offline(page, "unavailable")

    faults.expect("CSP violation", "Content Security Policy")
    page.evaluate("""() => {
      const inline = Object.assign(document.createElement("script"), { text: "window.ran = 1" });
      document.head.append(inline);
      setTimeout("window.ran = 1");
    }""")
    until(page, lambda: sum("CSP violation" in fault for fault in faults.seen) == 2)
    assert page.evaluate("window.ran") is None
    # WebKit needs the host's name in a sandboxed frame.
    policy = page.get_attribute("meta[http-equiv]", "content")
    assert policy.count(f"'self' {page.evaluate('origin')}") == policy.count("'self'") > 0


def test_the_game_plays_with_all_storage_blocked(device, site_url):
    device.add_init_script(BLOCK_STORAGE)
    page = open_game(device, site_url + GAME)
    win_with_late_parts(page)
    expect_offline(page, "unavailable")


def test_the_browser_finds_the_app_installable(playwright, host, tmp_path):
    host.damage["python.wasm"] = "stall"
    # Nothing is installable from a private window, which every other test uses.
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_path(), args=CHROMIUM_ARGUMENTS
    ) as context:
        page = context.new_page()
        page.goto(host.url)
        devtools = context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert len(manifest["manifest"]["icons"]) == 4
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_the_policy_binds_the_labs_worker_with_no_headers(plain_url, page, faults):
    with running(Host({})) as elsewhere:
        faults.expect("CSP|Content Security Policy")
        student = Student(page).open(f"{plain_url}lab.html#bot")
        worker = page.workers[0] if page.workers else page.wait_for_event("worker")
        settle(worker, REQUESTS, elsewhere.url)
        assert elsewhere.paths == []
        student.run(PASTED_CODE.format(url=elsewhere.url), says="It raised an error")
        expect(student.evidence("Error")).to_contain_text("EvalError")
        assert elsewhere.paths == []
