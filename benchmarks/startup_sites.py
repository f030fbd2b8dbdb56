"""The two sites that the start-up benchmark compares, and a server that plays a slow network."""

import threading
import time
from http import HTTPStatus
from pathlib import Path

from hangman.publish.folder import Files, read_folder
from hangman.publish.headers import Rules
from hangman.publish.server import SiteHandler, SiteServer, compressed
from tools.build.site import assemble
from tools.harness import PROJECT, RULES

PAGES = Path(__file__).with_name("startup_pages")
PACKET = 8192

Site = tuple[Files, Rules]


def ours() -> Site:
    """Return the real site."""
    return assemble(PROJECT), RULES


def stock() -> Site:
    """Return untuned PyScript, cached as long as ours but without the CSP, which it would break."""
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    files = {
        f"assets/{name}/{path}": content
        for name, folder in folders.items()
        for path, content in read_folder(PROJECT.packages / folder, "*.*").items()
        if not path.endswith(".map")
    }
    files["index.html"] = (PAGES / "stock.html").read_bytes()
    files["assets/words.txt"] = (PROJECT.site / "words.txt").read_bytes()
    return files, {"/assets/*": RULES["/assets/*"]}


class MeteredHandler(SiteHandler):
    """Sends responses over the server's link, and logs their size."""

    server: "MeteredServer"

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        """Answer after one round trip."""
        self.asked_at = time.time()
        time.sleep(self.server.round_trip)
        super().reply(status, headers, body)

    def send_body(self, body: bytes) -> None:
        """Send a body as fast as the link allows."""
        self.server.log.append((self.asked_at, len(body)))
        if self.server.bytes_per_second is None:
            self.wfile.write(body)
            return
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            time.sleep(self.server.book(len(packet) / self.server.bytes_per_second))
            self.wfile.write(packet)


class MeteredServer(SiteServer):
    """A server behind one shared link. Unlike DevTools' throttling, it slows workers too."""

    def __init__(self, site: Site, bytes_per_second: float | None, round_trip: float) -> None:
        """Compress everything ahead, as a CDN would have."""
        super().__init__(*site, port=0, handler=MeteredHandler)
        self.bytes_per_second = bytes_per_second
        self.round_trip = round_trip
        self.log: list[tuple[float, int]] = []
        self._busy_until = 0.0
        self._lock = threading.Lock()
        for content in self.files.values():
            compressed(content)

    def book(self, seconds: float) -> float:
        """Reserve the link for so long, and return the wait until that slot is over."""
        with self._lock:
            now = time.monotonic()
            # The slack keeps a late wake-up from counting as an idle link.
            self._busy_until = max(self._busy_until, now - 0.02) + seconds
            return max(0.0, self._busy_until - now)

    def bytes_asked_before(self, clock: float) -> int:
        """Return the size of all the bodies requested before a wall-clock time."""
        return sum(size for asked_at, size in self.log if asked_at <= clock)
