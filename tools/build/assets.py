"""Files that may change live in folders named after their content.

So they can be cached for ever, an update downloads only what changed, and a page can never be given
another version's file.
"""

import base64
import hashlib
import zlib

from hangman.publish.folder import Files, digest
from tools.build.extras import EXTRAS


class Assets:
    """The content-hashed files, and the address of each by its plain name."""

    def __init__(self) -> None:
        """Start with none."""
        self.files: Files = {}
        self.urls: dict[str, str] = {}
        self.downloads: dict[str, dict[str, str | int]] = {}
        """What the loader needs to fetch a file, show progress and notice damage."""
        self.extras: dict[str, str] = {}
        """The extra that a file belongs to, if any, by its address."""
        self.openings = ""

    def add(self, group: Files) -> str:
        """Put files in one folder, so that they can refer to each other, and return its name."""
        folder = digest(group)
        for name, content in group.items():
            self.urls[name] = f"assets/{folder}/{name}"
            self.files[self.urls[name]] = content
        return folder

    def add_downloads(self, group: Files) -> None:
        """Put files in one folder, and list them for the loader."""
        folder = self.add(group)
        for name, content in group.items():
            facts: dict[str, str | int] = {"size": len(content), "checksum": zlib.adler32(content)}
            if extra := EXTRAS.get(name):
                facts["extra"] = self.extras[self.urls[name]] = extra
            self.downloads[name] = {"folder": folder, **facts}

    def add_openings(self, recordings: Files) -> None:
        """Put the recordings in one folder. They are too many to list by name."""
        self.openings = self.add(recordings)

    def attributes(self, attribute: str, name: str) -> str:
        """Return the attributes by which a tag loads a file, and refuses a damaged copy."""
        url = self.urls[name]
        # Without `crossorigin`, a sandboxed frame may not read the file to check it.
        return f'{attribute}="{url}" integrity="{integrity(self.files[url])}" crossorigin'


def one_by_one(files: Files) -> list[Files]:
    """Return each file as a group of its own, so that it changes alone."""
    return [{name: content} for name, content in files.items()]


def integrity(content: bytes) -> str:
    """Return a hash in the form that browsers check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
