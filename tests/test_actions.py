"""Every control leads to a handler, and the fake tab is like the real page."""

import ast
import inspect
import re

import pytest

from hangman.shell.actions import HANDLERS
from tests import tab
from tools.build.imports import read_package
from tools.build.late import FEATURES, index

MODULES = read_package(tab.ROOT / "py/hangman")
SOURCES = [module.source for name, module in MODULES.items() if not name.startswith("hangman.lab")]
_NAME = r"[a-z]+(?:-[a-z]+)*"
_TAKES_AN_ACTION = "perform|offer|pager|word_list|undo_button|action="


def actions_in(source):
    """Find actions in attributes, in calls that take one, and beside their buttons' labels."""
    found = re.findall(rf'data-(?:action|submit|change|input)="({_NAME})"', source)
    found += re.findall(rf'(?:{_TAKES_AN_ACTION})\(?"({_NAME})"', source)
    return {*found, *re.findall(rf'(?<!\w)\(\s*"({_NAME})",\s*tr\(', source)}


def test_every_action_has_a_handler():
    assert actions_in("".join([tab.MARKUP, *SOURCES])) - HANDLERS.keys() == set()


@pytest.mark.parametrize("source", ['<a data-input="x">', '[("x", tr("X"))]', 'pager("x", 0, 9)'])
def test_each_way_of_naming_an_action_is_seen(source):
    assert actions_in(source) == {"x"}


def test_every_handler_is_named_somewhere_else():
    text = re.sub(r"@action.*", "", "".join([tab.MARKUP, *SOURCES]))
    assert [name for name in HANDLERS if f'"{name}"' not in text] == []


def test_the_late_index_has_every_action_that_the_first_download_lacks():
    late = {name: module for name, module in MODULES.items() if name.startswith(FEATURES)}
    listed = ast.literal_eval(ast.parse(index(late).source).body[0].value)
    homes = {
        name: getattr(handler, "func", handler).__module__ for name, handler in HANDLERS.items()
    }
    first = ("hangman.board.page", "hangman.play.page")
    assert {
        name: home for name, home in homes.items() if home not in first
    }.items() <= listed.items()


def test_the_fake_tab_has_no_method_that_the_real_page_lacks():
    from hangman.shell.page import canvas, device, voice

    def methods(kind):
        functions = inspect.getmembers(kind, inspect.isfunction)
        return {(name, *inspect.signature(f).parameters) for name, f in functions if name[0] != "_"}

    assert methods(tab.Canvas) == methods(canvas.PageCanvas)
    assert methods(tab.Browser) == methods(device.BrowserDevice)
    assert methods(tab.Voice) <= methods(voice.PageVoice)
