"""The whole app in a tab with no browser: its canvas, voice and device only take notes."""

import asyncio
import re
import sys
from datetime import date, timedelta
from html import unescape
from importlib import import_module
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

from hangman.board.screen import BoardScreen
from hangman.shell.actions import HANDLERS
from hangman.shell.app import App
from hangman.shell.ports import DownloadError, EarlyKeys
from hangman.storage.rivals import with_own_result
from tests.support import TODAY, Device, awaited

ROOT = Path(__file__).parents[1]
SITE = ROOT / "site"

# With these in the browser's place, the real actions can be imported and run.
sys.modules["pyscript"] = sys.modules["pyodide"] = MagicMock()
sys.modules["pyodide.ffi"] = SimpleNamespace(JsException=type("JsException", (Exception,), {}))
for path in (ROOT / "py/hangman").rglob("*.py"):
    if "shell.actions import action" in path.read_text("utf-8"):
        import_module(".".join(path.relative_to(ROOT / "py").with_suffix("").parts))

MARKUP = "".join(path.read_text("utf-8") for path in (SITE / "parts").iterdir())
_IDS = set(re.findall(r'\bid="([^"]+)"', MARKUP))
_TICKS = count(1)


class Canvas:
    def __init__(self):
        self.drawing, self.state, self.still = {}, "loading", ()

    def set_state(self, state):
        self.state = state

    def show_progress(self, share):
        assert share is None or 0 <= share <= 1

    def draw(self, drawing):
        assert {found[1] for place in drawing if (found := re.match(r"#([\w-]+)", place))} <= _IDS
        self.drawing = drawing
        assert set(re.findall(r'data-(?:action|submit)="(.*?)"', str(drawing))) <= HANDLERS.keys()

    def keep_still(self, *keys, is_latest=False):
        self.still = keys

    def close_dialog(self):
        """There are no dialogs here."""

    def focus(self, *selectors):
        """Nor is there a focus."""

    def has_focus(self, selector):
        return False


class Voice:
    is_muted = False

    def __init__(self):
        self.said, self.heard, self.shown_problem, self.notices, self.cues = "", "", None, [], []

    def say(self, message):
        if not self.is_muted:
            self.said, self.heard, self.shown_problem = *message, None

    def cue(self, cue, feedback):
        self.cues.append(cue.name)

    def notice(self, text):
        self.notices.append(text)

    def withdraw(self, text):
        self.notices = [notice for notice in self.notices if notice != text]

    def problem(self, problem):
        self.shown_problem = problem


class Browser:
    def __init__(self, day, languages):
        self.day, self.spoken, self.minutes_since_midnight = day, list(languages), 600
        self.fragment = self.query = ""
        self.fetched, self.faults = [], []
        self.early = EarlyKeys()
        self.is_offline = self.in_frame = False

    def now(self):
        return next(_TICKS)

    def today(self, minutes_ago=0):
        return self.day - timedelta(minutes_ago > self.minutes_since_midnight)

    def minutes_to_midnight(self):
        return 135

    def languages(self):
        return self.spoken

    def is_framed(self):
        return self.in_frame

    def fresh_seed(self):
        return f"seed{next(_TICKS)}"

    def address(self):
        return self.fragment, self.query

    def set_address(self, fragment, *, is_new_step=False):
        self.fragment, self.query = fragment, ""

    def take_early_keys(self):
        early, self.early = self.early, EarlyKeys()
        return early

    async def text(self, name):
        if self.is_offline:
            raise DownloadError(name)
        self.fetched.append(name)
        return (SITE / name).read_text("utf-8")

    async def load(self, name):
        import_module(name)

    def can_speak(self, code):
        return False

    def log(self, text):
        self.faults.append(text)


class Tab(Browser):
    """A player at a device. Each act returns once the work that it began is over."""

    def __init__(self, storage=None, day: date = TODAY, languages=("en",)):
        super().__init__(day, languages)
        self.storage, self.canvas, self.voice = storage or Device(), Canvas(), Voice()
        self.app = App(self.storage, self.canvas, self.voice, self)

    def __getitem__(self, place):
        return self.canvas.drawing.get(place, "")

    @property
    def play(self):
        return self.app.screen and self.app.screen.state

    @property
    def game(self):
        return self.app.showing(BoardScreen).state.game

    def act(self, action, *arguments):
        async def to_the_end():
            action(*arguments)
            while others := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(others)

        awaited(to_the_end())
        assert self.faults == []
        return self

    def open(self, fragment="", query=""):
        self.fragment, self.query = str(fragment), query
        return self.act(self.app.follow_address)

    def type(self, keys):
        for key in keys:
            self.act(self.app.press, key)
        return self

    def click(self, label):
        """Press the drawn button that has this label."""
        buttons = re.findall(r"<button(.*?)</button>", str(self.canvas.drawing), re.DOTALL)
        [button] = [each for each in buttons if f">{label}<" in each + "<"]
        data = {name: unescape(text) for name, text in re.findall(r'data-(\w+)="(.*?)"', button)}
        control = SimpleNamespace(
            dataset=SimpleNamespace(**data), getAttribute=lambda name: data.get(name[5:])
        )
        if 'aria-disabled="true"' in button:
            return self
        return self.act(self.app.perform, data["action"], control)

    def win(self):
        key = self.game.language.fold(self.game.secret)
        return self.type(letter for letter in dict.fromkeys(key) if letter in self.game.keys)

    def lose(self):
        key = self.game.language.fold(self.game.secret)
        return self.type(letter for letter in self.game.keys if letter not in key)

    def result_link(self):
        """Return the link that sharing this game sends."""
        return str(with_own_result(self.play.link, self.app.saved))

    def go_on(self):
        return self.act(self.app.go_on)
