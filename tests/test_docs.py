"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import hangman
from hangman.board.ending import share_text
from hangman.shell.forms import game_choices
from hangman.variants.table import GAMES
from tests.tab import Tab

ROOT = Path(__file__).parents[1]


def example(heading):
    text = (ROOT / "docs/architecture.md").read_text("utf-8").partition(heading)[2]
    return re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]


def test_a_new_opponent_is_one_function_and_one_row(words, request):
    request.addfinalizer(lambda: GAMES.pop("softy"))
    exec(example("### An opponent"), {})
    assert len(hangman.new_game("softy", words, seed="a").guess("e").candidates) == 1
    assert "Softy" in str(game_choices("hints"))
    tab = Tab().open("game=softy&seed=a").type("e").win()
    assert tab.game.status == "won"
    assert "Softy" in share_text(Tab(tab.storage).open(tab.fragment).play)


def test_the_python_surface_is_as_shown():
    names = {}
    exec(example("## The Python surface"), names)
    assert names["game"].moves[:2] == ("e", names["letter"])
    assert 0 < names["chance"] <= 1
    assert names["entry"].clue


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_file_that_a_page_links_to_exists(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
