"""Edits that stop Pyodide importing, at every start, modules that a web page cannot use.

Only the importing side is edited. If our own code asks for `logging` or `zipfile`, it gets the
real one. An edit that no longer fits a new Pyodide fails the build.
"""

import io
import re
import zipfile
from pathlib import Path

from tools.build.project import PatchError

REPLACED = {
    # Tasks and futures, without the sockets, TLS and processes of the usual event loop.
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .queues import *
from .taskgroups import *
from .tasks import *
from .timeouts import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
run = None  # Pyodide puts its own here.
""",
    # The page installs no packages, which needs pathlib, shutil, tempfile and zipfile.
    "pyodide/_package_loader.py": """
import site
from pyodide_js import loadedPackages  # The snapshot format expects this reference.
class Folder:
    def __init__(self, path): self.path = path
    def __str__(self): return self.path
SITE_PACKAGES = Folder(site.getsitepackages()[0])
DSO_DIR = Folder("/usr/lib")
def init_loaded_packages(): pass
""",
    # Tracebacks go to the browser's console, which shows no terminal colours.
    "_colorize.py": """
class Plain(str):
    def __getattr__(self, name): return self
ANSIColors = Plain()
def can_colorize(**options): return False
def decolor(text): return text
def get_theme(**options): return Plain()
get_colors = get_theme
""",
}

POSTPONED = ("html.entities", "ipaddress", "encodings.utf_8_sig")
"""What the library imports on first use, by the edits below or for JSON with a byte-order mark.

These go with the late code.
"""

EDITED = {
    "html/__init__.py": {
        r"^from html.entities import html5 as _html5\n": "",
        r"^def _replace_charref.*\n": r"\g<0>    from html.entities import html5 as _html5\n",
    },
    "urllib/parse.py": {
        r"^import ipaddress\n": "",
        r"^def _check_bracketed_host.*\n": r"\g<0>    import ipaddress\n",
    },
    "asyncio/events.py": {
        r"^import (signal|socket|subprocess)\n": "",
        r"=(socket|subprocess)\.[A-Z_]+": "=None",  # Defaults of abstract methods.
        r"^import threading\n": "import _thread\n",
        r"threading\.Lock": "_thread.allocate_lock",
        r"threading\.local": "_thread._local",
        r"threading\.(?=RLock|current_thread)": '__import__("threading").',
    },
    "asyncio/mixins.py": {r"threading\.Lock": "_thread.allocate_lock", r"threading$": "_thread"},
    "inspect.py": {
        r"^import dis\n": "",
        r"dis\.COMPILER_FLAG_NAMES": "COMPILER_FLAG_NAMES",
        r"dis\.(?=get_instructions|Positions)": '__import__("dis").',
    },
    "asyncio/futures.py": {r"^import logging\n": "", r"logging\.DEBUG": "10"},
    "concurrent/futures/_base.py": {
        r"^import (logging|threading)\n": "",
        r"threading\.": '__import__("threading").',
        r"^LOGGER = .*\n": "",
        r"LOGGER\.": '__import__("logging").getLogger("concurrent.futures").',
    },
}


def edited_library(original: Path) -> bytes:
    """Return Pyodide's zip of the standard library, with the edits made."""
    with zipfile.ZipFile(original) as library:
        files = {path: library.read(path) for path in library.namelist()}
    # That one table is all that `inspect` needs of `dis` in order to be imported.
    flags = re.findall(rb"(?ms)^COMPILER_FLAG_NAMES = .*?^}\n", files["dis.py"])
    files["inspect.py"] = b"".join([*flags, files["inspect.py"]])
    for path, edits in EDITED.items():
        source = files[path].decode()
        for pattern, replacement in edits.items():
            source, count = re.subn(pattern, replacement, source, flags=re.MULTILINE)
            if not count:
                raise PatchError(f"Pyodide's {path} has changed: nothing matches {pattern!r}.")
        files[path] = source.encode()
    files |= {path: source.encode() for path, source in REPLACED.items()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as library:
        for path, content in files.items():
            library.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()
