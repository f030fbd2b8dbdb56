"""Bring site/locales/*.po up to date with the page's sentences; a CODE adds that language."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tools.build.catalogues import LICENCES, body, reworded

ROOT = Path(__file__).parents[1]
KEYWORDS: dict[str, tuple[int | tuple[int, str], ...] | None] = {
    "tr": (1,),
    "deferred": (1,),
    "tr_as": ((1, "c"), 2),
    "plural": (1, 2),
}


def template() -> Catalog:
    """Gather every sentence of the Python, the HTML parts and the loader."""
    catalogue = Catalog(project="Hangman")
    found = extract_from_dir(ROOT / "py", keywords=KEYWORDS, comment_tags=["Translators:"])
    for path, _, message, comments, context in found:
        catalogue.add(message, locations=[(path, 0)], auto_comments=comments, context=context)
    markup = "".join(body(ROOT / "site", page.name) for page in sorted(ROOT.glob("site/*.html")))
    markup += (ROOT / "site" / LICENCES).read_text("utf-8")
    reworded(markup, lambda text: str(catalogue.add(text, locations=[("site", 0)]).id))
    return catalogue


def update(path: Path, sentences: Catalog) -> None:
    """Add new sentences to a catalogue, empty, and drop those that are gone."""
    catalogue = Catalog(locale=path.stem, project="Hangman", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(*codes: str) -> None:
    """Update every catalogue, and begin one for each of `codes`."""
    folder, sentences = ROOT / "site/locales", template()
    for path in sorted({*folder.glob("*.po"), *(folder / f"{code}.po" for code in codes)}):
        folder.mkdir(exist_ok=True)
        update(path, sentences)
    print(f"{len(sentences)} messages")


if __name__ == "__main__":
    main(*sys.argv[1:])
