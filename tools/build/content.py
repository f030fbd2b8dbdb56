"""What the site holds besides code: its styles, and the data that Python asks for by name."""

import re

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, read_folder
from tools.build.catalogues import translations
from tools.build.project import Project

_IMPORT = re.compile(rb'@import "(.+?)";')


def stylesheets(project: Project) -> Files:
    """Join the stylesheets as first.css and late.css list them, under those two names."""
    sheets = read_folder(project.site / "styles", "*.css")
    lists = {
        whole: [name.decode() for name in _IMPORT.findall(sheets.pop(whole))]
        for whole in ("first.css", "late.css")
    }
    if stray := sorted(sheets.keys() ^ {name for names in lists.values() for name in names}):
        raise PublishError(f"site/styles, first.css and late.css disagree about {stray[0]}.")
    return {whole: b"\n".join(sheets[name] for name in names) for whole, names in lists.items()}


def data(project: Project) -> list[Files]:
    """Return the data files, each in a group of its own."""
    alone = translations(project) | {"late.css": stylesheets(project)["late.css"]}
    for pattern in ("*.txt", "topics/*.txt", "packs/*.txt", "dictionaries/*.txt"):
        alone |= read_folder(project.site, pattern)
    return [{name: content} for name, content in alone.items()]
