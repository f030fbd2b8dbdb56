"""Rebuild site/words.txt and site/everyday.txt from SCOWL and WordNet."""

import argparse
from pathlib import Path

from tools.words.build import SCOWL, WORDNET, build
from tools.words.wordnet import WordNet

_SITE = Path(__file__).parents[2] / "site"


def main() -> None:
    """Write the files that the command line asks for."""
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="folder of english-words.10")
    parser.add_argument("--wordnet", type=Path, default=WORDNET, help="folder of index.sense")
    parser.add_argument("--out", type=Path, default=_SITE, help="folder to write to")
    options = parser.parse_args()
    try:
        files = build(options.scowl, WordNet(options.wordnet))
    except FileNotFoundError as error:
        parser.error(
            f"{error.filename} is missing. Install the Debian packages scowl, wordnet-base and"
            " wordnet-sense-index, or say where their files are."
        )
    for name, text in files.items():
        path = options.out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    print(f"Wrote {len(files)} files to {options.out}")


if __name__ == "__main__":
    main()
