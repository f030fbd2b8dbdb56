"""The recipes in CONTRIBUTING.md work as they are written."""

import re
import sys

import pytest

import hangman
import hangman.play
from hangman.backup.exchange import exporting, importing
from hangman.links.table import MODES, Mode
from hangman.play.records.statistics import tallying
from hangman.play.records.view import saved_games, statistics
from hangman.shell.forms import game_choices
from hangman.steps import finish
from hangman.variants.table import GAMES
from tests.support import TODAY
from tests.tab import ROOT, Tab


def code_under(heading):
    section = (ROOT / "CONTRIBUTING.md").read_text("utf-8").partition(heading)[2].split("###")[0]
    return re.findall(r"```python\n(.*?)```", section, re.DOTALL)


def toy_mode():
    """Return the mode's files by their paths, and its row."""
    *files, row = code_under("### A mode")
    return {text.partition("\n")[0].removeprefix("# "): text for text in files}, row.strip()


@pytest.fixture
def anagram(tmp_path, monkeypatch):
    files, row = toy_mode()
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    folder = str(tmp_path / "py/hangman/play")
    monkeypatch.setattr(hangman.play, "__path__", [*hangman.play.__path__, folder])
    MODES.insert(0, mode := eval(row, {"Mode": Mode}))
    yield mode
    MODES[:] = [each for each in MODES if each != mode]
    for name in [name for name in sys.modules if name.startswith("hangman.play.anagram")]:
        del sys.modules[name]


def test_a_new_opponent_is_one_function_and_one_row(words, request):
    request.addfinalizer(lambda: GAMES.pop("softy"))
    exec(code_under("### An opponent")[0], {})
    assert len(hangman.new_game("softy", words, seed="a").guess("e").candidates) == 1
    assert "Softy" in str(game_choices("hints"))
    tab = Tab().open("game=softy&seed=a").type("e").win()
    assert "Softy" in Tab(tab.storage).open(tab.fragment).app.screen.share_text()


def test_a_new_mode_is_drawn_saved_followed_counted_and_exported(anagram):
    tab = Tab().open("anagram=animals&seed=a").type("zM").click("o")
    assert (tab["#clue"], tab.canvas.state) == ("mo", "playing")

    resumed = Tab(tab.storage).open().type("nkey")
    assert (resumed.fragment, resumed.voice.said) == (tab.fragment, "Yes!")
    assert tab.act(tab.app.catch_up).canvas.state == "won"

    elsewhere = Tab().app
    finish(importing(elsewhere.store, finish(exporting(tab.app.store)).encode()))
    assert "3 stars" in saved_games(list(elsewhere.saves), 0)
    assert "<h3>Anagram</h3>" in statistics(finish(tallying(elsewhere.saves, TODAY)))


def test_a_copy_without_a_new_mode_asks_to_be_updated(anagram):
    link = Tab().open("anagram=animals&seed=a").fragment
    MODES.remove(anagram)
    assert "newer version" in Tab().open(link).voice.shown_problem.title
