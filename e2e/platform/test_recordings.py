"""Every recording does what the engine does. The page's own script plays them, under Node."""

import asyncio
import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

import pytest

from hangman import translation
from hangman.engine.shipped import DICTIONARIES
from hangman.links.modes.today import TodayLink
from hangman.links.modes.topic import TopicLink
from hangman.links.result import Result
from hangman.shell.cues import Cue
from hangman.shell.drawings import written
from hangman.shell.messages import Message
from hangman.variants.topics import ANY, LEVELS, TOPICS
from tests.support import TODAY, slow
from tests.tab import Tab
from tools.build import opening
from tools.build.catalogues import compiled_catalogues
from tools.build.project import PROJECT

IN_EVERY_RUN = ("en1", "fr1")  # Without accents, and with the most.
OTHERS = sorted(set(DICTIONARIES) - set(IN_EVERY_RUN))
FRIENDS = [
    None,
    None,
    *map(Result.parse, ["lost-0-mm", "won-9-hh", "won-3-mmmh", "won-3-mmmh-clue"]),
]
# A recording shows how a word ended, and leaves these to Python.
AFTER_THE_END = ("#ending", "#panel", "#progress", "#score", "#heading")


@pytest.fixture(scope="module")
def files():
    return {Path(name).stem: json.loads(text) for name, text in opening.recordings(PROJECT).items()}


def apart(function):
    """Call a function in another thread, since Playwright may have this one's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(function).result()


def links_of(dictionary, size, chance):
    """Yield a day for every word, and then topic links with every kind of setting."""
    for days in range(-size // 2, size // 2):
        yield TodayLink(
            day=TODAY + timedelta(days), list_id=dictionary, rival=chance.choice(FRIENDS)
        )
    for n, topic in zip(range(50), [ANY, *TOPICS] * 3, strict=False):
        link = TopicLink(topic=topic, seed=str(n), word=n + 1, list_id=dictionary)
        yield replace(link, level=chance.choice([*LEVELS]), rival=chance.choice(FRIENDS))


async def played(tab, link, chance):
    """Press keys until the game ends. Return them, and the page before each and at the end."""
    tab.fragment, tab.storage.data = str(link), {}
    tab.app.follow_address()
    while not tab.app.screen:
        assert not tab.faults and not tab.voice.shown_problem
        await asyncio.sleep(0)
    right, keys, pages = tab.game.secret.lower(), [], []
    pools = [[c for c in right if c.isalpha() and c not in "œæ"], tab.game.keys, "**?éñüç"]
    weights, cues, moves = [chance.choice([1, 40, 40, 40]), 3, 1], len(tab.voice.cues), ()
    while True:
        drawing = written(tab.canvas.drawing)
        page = {place: value for place, value in drawing.items() if not place.startswith("html@")}
        page["message"] = Message(tab.voice.said, tab.voice.heard).markup()
        page["cue"] = "".join(Cue[name] for name in tab.voice.cues[cues:])
        pages.append(page | {"made a move": tab.play.moves != moves})
        if tab.play.is_over:
            return keys, pages
        pool = chance.choices(pools, weights)[0]
        fresh = [key for key in pool if key not in keys] if chance.random() < 0.9 else []
        keys.append(chance.choice(fresh or pool))
        cues, moves = len(tab.voice.cues), tab.play.moves
        tab.app.press(keys[-1])


async def engines_games(dictionary):
    catalogues = {"en": None} | {Path(n).stem: mo for n, mo in compiled_catalogues(PROJECT).items()}
    chance, tab, games = random.Random(dictionary), Tab(), []
    tab.canvas.draw = partial(setattr, tab.canvas, "drawing")  # Without its slow checks.
    links = [*links_of(dictionary, opening.counts(PROJECT)[dictionary], chance)]
    chance.shuffle(links)
    for first, (language, catalogue) in enumerate(catalogues.items()):
        with translation.in_english():
            translation.install(catalogue)
            for link in links[first :: len(catalogues)]:
                keys, pages = await played(tab, link, chance)
                game = {"dictionary": dictionary, "language": language, "link": tab.fragment}
                games.append((game | {"keys": keys, "date": date_of(link)}, pages))
    return games


def date_of(link):
    day = link.streak_day or TODAY
    when = (day > TODAY) - (day < TODAY)
    return {"year": day.year, "month": day.month, "day": day.day, "when": when}


@pytest.mark.parametrize("dictionary", [*IN_EVERY_RUN, *slow(*OTHERS)])
def test_every_recording_draws_says_and_sounds_what_the_engine_does(files, dictionary):
    games = apart(lambda: asyncio.run(engines_games(dictionary)))
    numbers = {int(game["link"].partition("opening=")[2].partition("&")[0]) for game, _ in games}
    assert numbers == set(range(opening.counts(PROJECT)[dictionary]))
    assert {pages[-1]["main@data-status"] for _, pages in games} == {"won", "lost"}

    request = {
        "files": files,
        "wordsInAFile": opening.WORDS_IN_A_FILE,
        "games": [g for g, _ in games],
    }
    command = ["node", Path(__file__).with_name("play_back.mjs")]
    output = subprocess.check_output(command, input=json.dumps(request).encode(), timeout=120)
    for (game, pages), changes in zip(games, json.loads(output), strict=True):
        shown = {}
        for n, (page, change) in enumerate(zip(pages, changes, strict=True)):
            assert change != "not recorded", (game, n)
            shown |= change
            assert shown.pop("is move") or not page["made a move"], (game, n)
            if page is pages[-1]:
                assert shown["message"].partition("<")[0] == page["message"].partition("<")[0]
            skipped = ("made a move", *(("message", *AFTER_THE_END) * (page is pages[-1])))
            wrong = {place for place, _ in shown.items() ^ page.items()}
            assert not [place for place in wrong if not place.startswith(skipped)], (game, n)


def test_a_new_device_draws_from_a_few_dozen_rounds_with_different_words(files):
    for dictionary in DICTIONARIES:
        rounds, words = files[f"{dictionary}-en"]["rounds"], set()
        for link in rounds:
            tab = apart(partial(Tab().open, link))
            assert tab.fragment == link
            words.add(tab.game.secret)
        assert len(words) == len(rounds) >= 30
