"""What only some visitors need: the lab, and the teacher's workspace with its readers of files.

One rule serves them all. No file of an extra is fetched until the page asks for one of them. From
then on that device keeps the whole extra for offline use, in this version and in later ones.
Every device keeps an extra's page, NAME.html, so that it can say when it needs a connection.
"""

from collections.abc import Mapping

LAB, TEACH = "lab", "teach"

CODE: Mapping[str, tuple[str, ...]] = {
    LAB: ("hangman.lab.page.main", "hangman.lab.jobs"),
}
"""The modules that begin an extra's code. Teach's is whatever play does not need: see late.py."""

EXTRAS: Mapping[str, str] = {
    "chardet.bin": TEACH,
    "openpyxl.bin": TEACH,
    "library-rest.bin": LAB,
    "editor.js": LAB,
    **{f"{part}-{name}.bin": name for name in (*CODE, TEACH) for part in ("library", "code")},
}
"""The extra that a downloadable file belongs to. Every device keeps all the other files."""
