"""The oldest browsers that the page and the docs name have the features that the site uses."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLDEST = re.compile(r"Chrome or Edge ([\d.]+),\s+Firefox ([\d.]+),?(?:\s+or)?\s+Safari (\d+\.\d+)")

# The first Chrome, Firefox and Safari with each feature, by MDN's data.
FEATURES = {
    r":has\(": (105, 121, 15.4),
    r"DecompressionStream": (80, 113, 16.4),
    r"adoptedStyleSheets": (73, 101, 16.4),
    r"light-dark\([^)]": (123, 120, 17.5),
}


@pytest.mark.parametrize("claimed_in", ["docs/deploy.md", "site/parts/problems.html"])
def test_the_oldest_browsers_named_are_new_enough(claimed_in):
    claimed = [float(each) for each in OLDEST.findall((ROOT / claimed_in).read_text("utf-8"))[0]]
    patterns = ("site/**/*.css", "site/**/*.js", "py/hangman/**/*.py")
    sources = "".join(path.read_text("utf-8") for each in patterns for path in ROOT.glob(each))
    used = [versions for feature, versions in FEATURES.items() if re.search(feature, sources)]
    for version, needed in zip(claimed, zip(*used, strict=True), strict=True):
        assert version >= max(needed)
