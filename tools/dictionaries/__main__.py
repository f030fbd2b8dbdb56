"""Rebuild the Spanish, French and German lists, and the guesser's four vocabularies."""

import argparse
import hashlib
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from tools.dictionaries import sources
from tools.dictionaries.lists import ENGLISH, FRENCH, GERMAN, SPANISH
from tools.dictionaries.vocabularies import SITE, vocabulary
from tools.words.build import SCOWL


def main() -> None:
    """Check the sources' versions, then write the lists."""
    parser = argparse.ArgumentParser(prog="python -m tools.dictionaries", description=__doc__)
    parser.add_argument("--wspanish", type=Path, default=sources.WSPANISH, help="its word list")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="folder of english-words.10")
    parser.add_argument(
        "--out", type=Path, default=SITE / "dictionaries", help="folder to write to"
    )
    options = parser.parse_args()
    for package, wanted in sources.PACKAGES.items():
        if _installed(package) != wanted:
            parser.error(f"{package}=={wanted} is not installed. See docs/words.md.")
    if _digest(options.wspanish) != sources.WSPANISH_SHA256:
        parser.error(f"{options.wspanish} is not the list of Debian's wspanish 1.0.30.")

    spanish, french, german = sources.spanish(options.wspanish), sources.french(), sources.german()
    files = {}
    for each, scores in ((SPANISH, spanish), (FRENCH, french), (GERMAN, german)):
        for suffix, words in (("", each.words(scores)), ("-everyday", each.labelled("everyday"))):
            files[f"{each.name}{suffix}.txt"] = "\n".join([*sorted(words), ""])
    for each, scores in (
        (ENGLISH, sources.more_english(options.scowl)),
        (SPANISH, sources.more_spanish(options.wspanish)),
        (FRENCH, french),
        (GERMAN, sources.more_german(german)),
    ):
        files[f"{each.name}-wide1.txt"] = vocabulary(each, scores)
    options.out.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (options.out / name).write_bytes(text.encode())
        print(f"Wrote {len(text.split())} words to {options.out / name}")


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
