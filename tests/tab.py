"""The whole app in a tab with no browser: its board, voice and device only take notes."""

import asyncio
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from hangman.app.app import App
from hangman.app.ports import DownloadError
from tests.support import TODAY, Device

DATA = Path(__file__).parents[1] / "site"
_TICKS = count(1)


class Screen:
    """The board and the voice."""

    def __init__(self):
        self.said = self.offers = self.meaning = self.first_topic = ""
        self.drawn = self.shown_problem = None
        self.has_unsaved = False
        self.notices, self.cues = [], []

    def draw(self, play, hint):
        self.drawn, self.shown_problem, self.meaning = play, None, None

    def draw_offers(self, offers):
        self.offers = str(offers)

    def draw_meaning(self, meaning):
        self.meaning = str(meaning)

    def show_unsaved(self, has_unsaved):
        self.has_unsaved = has_unsaved

    def take_first_topic(self):
        topic, self.first_topic = self.first_topic, ""
        return topic

    def say(self, message):
        self.said = message.shown

    def cue(self, cue, feedback):
        self.cues.append(cue.name)

    def notice(self, text):
        self.notices.append(text)

    def problem(self, problem):
        self.shown_problem = problem

    def __getattr__(self, name):
        return lambda *_, **__: None


class Tab:
    """The device. Each act returns once the work that it began is over."""

    def __init__(self, storage=None, day: date = TODAY, languages=("en",)):
        self.storage, self.screen = storage or Device(), Screen()
        self.day, self.spoken = day, list(languages)
        self.fragment = self.query = ""
        self.fetched, self.faults, self.is_offline = [], [], False
        self.minutes_since_midnight, self.in_frame = 600, False
        self.app = App(self.storage, self.screen, self.screen, self)

    @property
    def play(self):
        return self.app.play

    @property
    def game(self):
        return self.app.play.game

    def act(self, action, *arguments):
        async def to_the_end():
            action(*arguments)
            while others := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(others)

        asyncio.run(to_the_end())
        assert self.faults == []
        return self

    def open(self, fragment="", query=""):
        self.fragment, self.query = str(fragment), query
        return self.act(self.app.follow_address)

    def type(self, keys):
        for key in keys:
            self.act(self.app.enter, key)
        return self

    def win(self):
        key = self.game.language.fold(self.game.secret)
        return self.type(letter for letter in dict.fromkeys(key) if letter in self.game.keys)

    def lose(self):
        key = self.game.language.fold(self.game.secret)
        return self.type(letter for letter in self.game.keys if letter not in key)

    def go_on(self):
        return self.act(self.app.go_on)

    def now(self):
        return next(_TICKS)

    def today(self, minutes_ago=0):
        return self.day - timedelta(minutes_ago > self.minutes_since_midnight)

    def is_framed(self):
        return self.in_frame

    def minutes_to_midnight(self):
        return 135

    def languages(self):
        return self.spoken

    def fresh_seed(self):
        return f"seed{next(_TICKS)}"

    def address(self):
        return self.fragment, self.query

    def set_address(self, fragment, *, is_new_step=False):
        self.fragment, self.query = fragment, ""

    async def text(self, name):
        if self.is_offline:
            raise DownloadError(name)
        self.fetched.append(name)
        return (DATA / name).read_text("utf-8")

    def log(self, text):
        self.faults.append(text)
