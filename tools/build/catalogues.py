"""Translations: each site/locales/CODE.po gives Python a catalogue, and the page a body."""

import gzip
import html
import re
from collections.abc import Callable
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from hangman.publish.folder import Files, read_folder
from tools.build.page import expand
from tools.build.project import Project

LICENCES = "licenses/index.html"

# A message is a run of text, with any phrase markup in it, between tags of other kinds.
_BOUNDARY = re.compile(r"(<!--.*?-->|<(?!/?(?:a|b|i|kbd)\b)[^>]*>)", re.DOTALL)
_READ_OUT = re.compile(r'(?<= )(aria-label|alt|placeholder)="([^"]+)"')
_HAS_A_WORD = re.compile(r"[^\W\d]{2}|\w–\w")


def translations(project: Project, page: str = "index.html") -> Files:
    """Return locales/CODE.bin and a page's locales/CODE.txt, for each language but English.

    The first is a gzipped .mo file, a type that some hosts do not serve. The second is HTML under
    another name, since hosts rewrite and redirect what looks like a page.
    """
    files: Files = {}
    markup = body(project.site, page)
    for code, text in in_each_language(project, markup).items():
        compiled = _compiled(project, project.site / f"locales/{code}.po")
        files[f"locales/{code}.bin"] = gzip.compress(compiled, mtime=0)
        files[f"locales/{code}.txt"] = text.replace(LICENCES, licences_in(code)).encode()
    return files


def in_each_language(project: Project, markup: str) -> dict[str, str]:
    """Return some HTML's translations, by the codes of their languages."""
    return {
        source.stem: reworded(markup, GNUTranslations(BytesIO(_compiled(project, source))).gettext)
        for source in sorted(project.site.glob("locales/*.po"))
    }


def compiled_catalogues(project: Project) -> Files:
    """Return CODE.mo for each language but English."""
    sources = sorted(project.site.glob("locales/*.po"))
    return {f"{source.stem}.mo": _compiled(project, source) for source in sources}


def licences_in(code: str) -> str:
    """Return the path of a translation of the page of licences."""
    return f"licenses/{code}.html"


def _compiled(project: Project, source: Path) -> bytes:
    """Return the .mo file of a .po file."""
    tool = project.root / "tools/build/compile-po.mjs"
    inputs = read_folder(project.root, "package-lock.json") | {"po": source.read_bytes()}
    inputs["tool"] = tool.read_bytes()
    return project.cached(inputs, lambda folder: project.run("node", tool, source, folder))["mo"]


def body(site: Path, page: str = "index.html") -> str:
    """Return what a page's body holds, with all its parts."""
    return re.split(r"</?body\b[^>]*>", expand(site, page))[1]


def reworded(markup: str, translate: Callable[[str], str]) -> str:
    """Pass each message in some HTML, and each attribute that is read out, through `translate`."""

    def tag(text: str) -> str:
        """Translate a tag's attributes."""
        return _READ_OUT.sub(lambda found: f'{found[1]}="{html.escape(translate(found[2]))}"', text)

    def run(text: str, opening: str) -> str:
        """Translate the text after a tag, whichever way its lines are wrapped."""
        if 'translate="no"' in opening or not _HAS_A_WORD.search(re.sub("<[^>]*>", "", text)):
            return text
        return text.replace(text.strip(), translate(" ".join(text.split())))

    parts = ["", *_BOUNDARY.split(markup)]
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return "".join(tag(opening) + run(text, opening) for opening, text in pairs)
