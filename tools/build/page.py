"""index.html, put together from its parts, with the tags that load everything else."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from hangman.publish.errors import PublishError

HEAD_MARK = "<!-- build: head -->"

_INCLUDE = re.compile(r"<!-- include: (\S+) -->")
_DIALOG = re.compile(r'<dialog id="([\w-]+)-dialog"([^>]*)>\s*<h2>(.*?)</h2>', re.DOTALL)
_FRAME = r"""<dialog id="\1-dialog" aria-labelledby="\1-title"\2>
  <form class="dialog-head" method="dialog">
    <h2 id="\1-title">\3</h2>
    <button class="close" aria-label="Close">×</button>
  </form>"""


def render(site: Path, head: list[str], name: str = "index.html") -> bytes:
    """Return the page, with its includes filled in and the `head` tags in place of their mark."""
    page = expand(site, name)
    if page.count(HEAD_MARK) != 1:
        raise PublishError(f"site/{name} must hold {HEAD_MARK} exactly once.")
    return page.replace(HEAD_MARK, "\n    ".join(head)).encode()


def expand(site: Path, name: str, within: tuple[str, ...] = ()) -> str:
    """Return a file's text with each dialog's heading framed, and each include replaced."""
    path = site / name
    if name in within:
        raise PublishError(f"site/{name} includes itself.")
    if not path.is_file() or site.resolve() not in path.resolve().parents:
        wanted_by = f", which site/{within[-1]} includes," if within else ""
        raise PublishError(f"{name}{wanted_by} is not a file under site/.")
    text = _DIALOG.sub(_FRAME, path.read_text("utf-8"))
    return _INCLUDE.sub(lambda match: expand(site, match[1], (*within, name)).strip(), text)


def data_tag(name: str, data: Mapping[str, object]) -> str:
    """Return a tag that hands `data` to scripts. It is never run, so the CSP allows it inline."""
    text = json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'
