import gzip
import threading
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from hangman import publish
from hangman.publish.headers import read_rules
from hangman.publish.server import SiteServer
from tools.build.project import Project

ROOT = Path(__file__).parents[2]
RULES = read_rules(ROOT / "netlify.toml")
FILES = {"index.html": b"<p>hello", "assets/1/a.wasm": b"\0asm", "service-worker.js": b""}


@pytest.fixture(scope="module")
def server():
    with SiteServer(FILES, RULES, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, headers=(), method="GET"):
    with closing(HTTPConnection(*server.server_address, timeout=30)) as connection:
        connection.request(method, path, headers=dict(headers))
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_the_page_has_a_strict_policy(server):
    status, headers, body = get(server, "/?from=chat")
    assert (status, body, server.server_address[0]) == (200, b"<p>hello", "127.0.0.1")
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert len(hashes := {source for source in sources if source.startswith("'sha256-")}) == 2
    assert sources - hashes == {"'none'", "'self'", "'wasm-unsafe-eval'", "data:", "blob:"}
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_only_hashed_files_are_cached_for_long(server):
    assert "immutable" in get(server, "/assets/1/a.wasm")[1]["Cache-Control"]
    for path in ("/", "/service-worker.js"):
        assert "max-age=0" in get(server, path)[1]["Cache-Control"]


def test_compression_revalidation_and_head(server):
    _, headers, body = get(server, "/assets/1/a.wasm", {"Accept-Encoding": "gzip"})
    assert (headers["Content-Type"], gzip.decompress(body)) == ("application/wasm", b"\0asm")
    assert get(server, "/assets/1/a.wasm", {"If-None-Match": headers["ETag"]})[::2] == (304, b"")
    assert get(server, "/", method="HEAD")[1]["Content-Length"] == "8"


@pytest.mark.parametrize("path", ["/nothing", "/assets/", "/../netlify.toml", "/%ff"])
def test_other_paths_are_not_found(server, path):
    assert get(server, path)[0] == 404


def test_a_port_that_cannot_be_used_is_explained(server, monkeypatch):
    monkeypatch.setattr(publish, "site", lambda: FILES)
    with pytest.raises(publish.PublishError, match="already in use"):
        publish.serve(server.server_port)


def test_missing_node_is_explained(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(publish.PublishError, match="needs Node 20"):
        Project(ROOT).run("node", "--version")
