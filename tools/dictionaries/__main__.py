"""Rebuild the Spanish, French and German word lists in site/dictionaries/."""

import argparse
import hashlib
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from tools.dictionaries import sources
from tools.dictionaries.lists import FRENCH, GERMAN, SPANISH

_FOLDER = Path(__file__).parents[2] / "site" / "dictionaries"


def main() -> None:
    """Check the sources' versions, then write the six lists."""
    parser = argparse.ArgumentParser(prog="python -m tools.dictionaries", description=__doc__)
    parser.add_argument("--wspanish", type=Path, default=sources.WSPANISH, help="its word list")
    parser.add_argument("--out", type=Path, default=_FOLDER, help="folder to write to")
    options = parser.parse_args()
    for package, wanted in sources.PACKAGES.items():
        if _installed(package) != wanted:
            parser.error(f"{package}=={wanted} is not installed. See docs/words.md.")
    if _digest(options.wspanish) != sources.WSPANISH_SHA256:
        parser.error(f"{options.wspanish} is not the list of Debian's wspanish 1.0.30.")

    options.out.mkdir(parents=True, exist_ok=True)
    for dictionary, scores in (
        (SPANISH, sources.spanish(options.wspanish)),
        (FRENCH, sources.french()),
        (GERMAN, sources.german()),
    ):
        lists = {"": dictionary.words(scores), "-everyday": dictionary.labelled("everyday")}
        for suffix, words in lists.items():
            path = options.out / f"{dictionary.name}{suffix}.txt"
            path.write_bytes("\n".join([*sorted(words), ""]).encode())
            print(f"Wrote {len(words)} words to {path}")


def _installed(package: str) -> str | None:
    """Return a package's version, or None if it is missing."""
    try:
        return version(package)
    except PackageNotFoundError:
        return None


def _digest(path: Path) -> str | None:
    """Return a file's SHA-256, or None if it is missing."""
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


if __name__ == "__main__":
    main()
