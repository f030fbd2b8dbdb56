"""The files of lab.html, which is the game's page with another body, loader and stylesheet."""

from copy import deepcopy

from hangman.publish.folder import Files, read_folder
from tools.build.assets import Assets, one_by_one
from tools.build.catalogues import translations
from tools.build.project import Project
from tools.build.scripts import bundled

PAGE = "lab.html"

_EDITOR = "editor.js"
_STYLES = (
    "styles/tokens.css",
    "styles/base.css",
    *(f"lab/styles/{name}.css" for name in ("frame", "workbench", "class", "results", "screens")),
)


def assets(project: Project, game: Assets, editor: Files) -> Assets:
    """Return the game's assets and the lab's own, which take the place of any of the same name."""
    lab = deepcopy(game)
    for group in one_by_one(editor | translations(project, PAGE)):
        lab.add_downloads(group)
    lab.add(_scripts(project, game))
    lab.add({"style.css": b"\n".join((project.site / name).read_bytes() for name in _STYLES)})
    return lab


def _scripts(project: Project, game: Assets) -> Files:
    """Return the lab's scripts beside the game's, so that each can import the others."""
    folder = game.urls["loader.js"].removesuffix("loader.js")
    shared = {name: game.files[url] for name, url in game.urls.items() if url.startswith(folder)}
    own = read_folder(project.site / "lab", "*.js")
    del own[_EDITOR]
    return shared | {name: text.replace(b'from "../js/', b'from "./') for name, text in own.items()}


def bundle_editor(project: Project) -> Files:
    """Return the editor as one module, with the parts of CodeMirror that it uses."""
    return bundled(project, _EDITOR, read_folder(project.site / "lab", _EDITOR))
