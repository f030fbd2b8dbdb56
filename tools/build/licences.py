"""The notices that must travel with the site."""

import json

from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, read_folder
from tools.build import wheels
from tools.build.catalogues import LICENCES, in_each_language, licences_in
from tools.build.project import Project

# These packages have no licence file. Each has one of the same author and licence to stand in.
_STAND_INS = {
    "@ungap/with-resolvers": "plain-tag",
    "@webreflection/utils": "@webreflection/utils",
    "codedent": "plain-tag",
    "to-json-callback": "plain-tag",
}


def licences(project: Project) -> Files:
    """Return the files of the site's licenses/ folder."""
    dictionaries = read_folder(project.site / "dictionaries", "*-licence.txt")
    notices = {
        **read_folder(project.site / "licenses"),
        **{name.replace("-licence", ""): text for name, text in dictionaries.items()},
        "Hangman.txt": (project.root / "LICENSE").read_bytes(),
        "changes.txt": _changes(project),
        "npm.txt": _npm_notices(project),
        "pypi.txt": wheels.notices(project),
    }
    pages = in_each_language(project, (project.site / LICENCES).read_text("utf-8"))
    return {f"licenses/{name}": text for name, text in notices.items()} | {
        licences_in(code): page.replace('<html lang="en">', f'<html lang="{code}">').encode()
        for code, page in pages.items()
    }


def _npm_notices(project: Project) -> bytes:
    """Return the licence of each npm package but those that have a file of their own."""
    lock = json.loads((project.root / "package-lock.json").read_bytes())["packages"]
    notices = [b"The npm packages that the site carries or is built with.\n"]
    for path, package in lock.items():
        name = path.rpartition("node_modules/")[2]
        if name in ("", "pyodide") or name.startswith("@iconify") or package.get("dev"):
            continue
        notices.append(f"==== {name} ({package.get('license', 'see below')}) ====\n".encode())
        texts = read_folder(project.root / path, "LICENSE*")
        if not texts and name in _STAND_INS:
            notices.append(
                f"It has no such file. This is its author's, from {_STAND_INS[name]}.\n".encode()
            )
            texts = read_folder(project.packages / _STAND_INS[name], "LICENSE*")
        if not texts:
            raise PublishError(f"{path} has no licence file: see tools/build/licences.py.")
        notices += texts.values()
    return b"\n".join(notices)


def _changes(project: Project) -> bytes:
    """Return the source of all that the build changes in Pyodide, which its licence asks for."""
    version = project.installed_version("pyodide")
    if project.is_stock:
        return f"This site carries release {version} of Pyodide unchanged.\n".encode()
    parts = [f"The programs that make this site's Pyodide from release {version}.\n".encode()]
    for name, source in read_folder(project.root / "tools/build/pyodide", "*.*").items():
        parts += [f"==== {name} ====\n".encode(), source]
    return b"\n".join(parts)
