"""The drawings of words, on a few sheets. An <img> shows one by a fragment: "0.svg#v12".

That needs no script, and unlike <use> it works in a sandboxed frame, which has no origin.
"""

import json
from collections.abc import Iterable, Iterator, Sequence

from hangman.board.drawn import SHEETS
from hangman.board.pictures import EMOJI_STYLE
from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, digest
from tools.build.project import Project

PACKAGE = "@iconify-json/fluent-emoji-flat"

_SIZE = 32
_PITCH = 40
"""The distance between drawings, which keeps one from showing at the edge of the next."""
_ACROSS = 12


def sheets(project: Project) -> list[Files]:
    """Return the sheets that the page's code names, each in a group of its own."""
    made = [*drawing(project, map(str.split, SHEETS.values()))]
    if [*map(address_of, made)] != [*SHEETS]:
        raise PublishError("The drawings have changed: run `python3 -m tools.drawings`.")
    return made


def address_of(sheet: Files) -> str:
    """Return where the build puts a sheet."""
    return f"assets/{digest(sheet)}/{next(iter(sheet))}"


def drawing(project: Project, groups: Iterable[Sequence[str]]) -> Iterator[Files]:
    """Yield a sheet for each group of emoji."""
    icons = json.loads((project.packages / PACKAGE / "icons.json").read_bytes())["icons"]
    names = drawing_names(project)
    for number, group in enumerate(groups):
        cells = (_cell(place, icons[names[emoji]]["body"]) for place, emoji in enumerate(group))
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIZE} {_SIZE}">'
        yield {f"{number}.svg": f"{svg}{''.join(cells)}</svg>".encode()}


def drawing_names(project: Project) -> dict[str, str]:
    """Return the name of each drawing in the package, by its emoji."""
    codes = json.loads((project.packages / PACKAGE / "chars.json").read_bytes())
    return {
        "".join(chr(int(part, 16)) for part in code.split("-")).replace(EMOJI_STYLE, ""): name
        for code, name in codes.items()
    }


def _cell(place: int, body: str) -> str:
    """Put a drawing in its place, with the view that shows it alone."""
    y, x = (_PITCH * step for step in divmod(place, _ACROSS))
    view = f'<view id="v{place}" viewBox="{x} {y} {_SIZE} {_SIZE}"/>'
    return f'{view}<g transform="translate({x} {y})">{body}</g>'
