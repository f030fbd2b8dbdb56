"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def example(heading):
    text = (ROOT / "docs/architecture.md").read_text("utf-8").partition(heading)[2]
    return re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]


def test_the_python_surface_is_as_shown():
    names = {}
    exec(example("## The Python surface"), names)
    assert names["game"].moves[:2] == ("e", names["letter"])
    assert 0 < names["chance"] <= 1
    assert names["entry"].clue


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_file_that_a_page_links_to_exists(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
