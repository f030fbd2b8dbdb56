"""A loopback server that treats a site as Netlify does: same headers, compression and 304s."""

import gzip
import sys
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from hangman.publish.folder import Files
from hangman.publish.headers import Rules, headers_for

# Spelled out, since the `mimetypes` module answers differently on each system.
COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
TYPES = COMPRESSIBLE_TYPES | {".png": "image/png"}


@lru_cache(maxsize=256)
def compressed(content: bytes) -> bytes:
    """Return `content` gzipped, at the level that web servers commonly use."""
    return gzip.compress(content, 6, mtime=0)


class SiteHandler(BaseHTTPRequestHandler):
    """Answers requests from the server's files. It never touches the disk."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        """Send the file that the path names, or else the site's 404 page."""
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        content = self.server.files.get(name)
        if content is None:
            # The rules for /assets/ would have a browser keep the lack of a file for a year.
            headers = {"Content-Type": TYPES[".html"], **headers_for("/", self.server.rules)}
            self.reply(HTTPStatus.NOT_FOUND, headers, self.server.files.get("404.html", b""))
            return
        suffix = PurePosixPath(name).suffix
        headers = {
            "Content-Type": TYPES.get(suffix, "application/octet-stream"),
            "ETag": f'W/"{zlib.crc32(content):x}-{len(content):x}"',
            **headers_for(path, self.server.rules),
        }
        if suffix in COMPRESSIBLE_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            content = compressed(content)
        unchanged = self.headers.get("If-None-Match") == headers["ETag"]
        self.reply(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK, headers, content)

    def do_HEAD(self) -> None:
        """Send a file's headers alone."""
        self.do_GET()

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        """Send one response."""
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        """Send a response's body."""
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: a line for each request would bury the address."""


class SiteServer(ThreadingHTTPServer):
    """Serves `files` to this machine only."""

    request_queue_size = 64
    # On Windows, reusing an address would let two servers share a port without an error.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, files: Files, rules: Rules, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        """Listen on `port`, or on any free one if that is 0."""
        super().__init__(("127.0.0.1", port), handler)
        self.files = files
        self.rules = rules

    @property
    def url(self) -> str:
        """The address of the site's page."""
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report a fault, unless it is only a browser hanging up."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
