"""Write py/hangman/board/drawn.py, after the word data has gained a picture."""

import sys
from math import ceil
from pathlib import Path
from textwrap import fill

sys.path.insert(0, str(Path(__file__).parents[1] / "py"))

from hangman.board.pictures import EMOJI_STYLE
from tools.build.drawings import address_of, drawing, drawing_names
from tools.build.project import PROJECT

OUTPUT = PROJECT.root / "py/hangman/board/drawn.py"
# Hosts charge by the request, but a player should not wait for all the drawings to see one.
SHEET_COUNT = 6
HEADER = '''\
"""The emoji on each sheet of drawings, by the sheet's address. Made by tools/drawings.py."""

SHEETS = {
'''


def pictures() -> list[str]:
    """Return the data's emoji in its own order, so that a theme's mostly share a sheet."""
    found: list[str] = []
    for path in (
        *sorted(PROJECT.site.glob("packs/*1.txt")),
        *sorted(PROJECT.site.glob("topics/*")),
    ):
        header, *rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
        found += (row[header.index("picture")].lstrip("+").replace(EMOJI_STYLE, "") for row in rows)
    return [*filter(None, dict.fromkeys(found))]


def source() -> str:
    """Return the text of the module."""
    drawn = [*filter(drawing_names(PROJECT).__contains__, pictures())]
    size = ceil(len(drawn) / SHEET_COUNT)
    groups = [drawn[start : start + size] for start in range(0, len(drawn), size)]
    rows = [
        f'    "{address_of(sheet)}": """\n{fill(" ".join(group), 60)}\n""",\n'
        for sheet, group in zip(drawing(PROJECT, groups), groups, strict=True)
    ]
    return HEADER + "".join(rows) + "}\n"


if __name__ == "__main__":
    OUTPUT.write_text(source(), "utf-8")
