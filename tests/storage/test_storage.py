"""Saves and settings: between tabs, with storage in trouble, and in every released format."""

import json
import re
from pathlib import Path

import pytest

from hangman.backup.exchange import (
    importing,
)
from hangman.steps import finish
from hangman.storage.library import Library
from hangman.storage.records import Settings
from hangman.storage.saves import Saves
from hangman.storage.settings import change_setting, load_settings
from hangman.storage.store import Trouble
from tests.support import Device, open_link, save_game, save_loss, save_win, tally
from tests.tab import Tab

DATA = Path(__file__).parents[1] / "data"
FORMATS = {
    1: (Settings("dark", "qwerty", "snowman"), ["Animals"], {"classic": (1, 1), "daily": (1, 0)}),
    2: (
        Settings(keyboard="azerty", feedback="sound", level="easy", language="fr", words="de"),
        [],
        {"topic": (1, 1), "daily": (2, 2), "smarty": (1, 0)},
    ),
    3: (Settings(theme="dark"), ["Pets"], {"topic": (1, 1), "classic": (1, 0)}),
}


def test_two_tabs_keep_each_others_games_and_settings(words):
    device = Device()
    first, second = device.tab(), device.tab()
    save_win(first, words, "seed=a")
    save_loss(second, words, "seed=b")
    change_setting(first, "theme", "dark")
    change_setting(second, "keyboard", "qwerty")
    assert tally(device.tab())["hints"][:2] == (2, 1)
    assert load_settings(device.tab()) == Settings("dark", "qwerty", "gallows")


def test_a_move_touches_the_same_keys_however_many_games_there_are(words):
    def calls_with(stored):
        device = Device({f"hangman:game:{n}": "{}" for n in range(stored)})
        save_game(device.tab(), words, "seed=a", "e")
        Saves(device.tab()).link_to_resume()
        return device.calls, device.notices

    assert calls_with(10_000) == calls_with(0)


@pytest.mark.parametrize(
    ("fault", "notice"), [("is_blocked", Trouble.BLOCKED), ("is_full", Trouble.FULL)]
)
def test_play_goes_on_without_storage_with_one_notice(words, fault, notice):
    device = Device()
    setattr(device, fault, True)
    store = device.tab()
    save_win(store, words, "seed=a")
    save_win(store, words, "seed=b")
    assert (tally(store)["hints"].won, device.notices) == (2, [notice])


@pytest.mark.parametrize("junk", ["{oops", "[]", "null", '{"v":1}', '{"v":true}', "[" * 100_000])
def test_unreadable_data_is_kept_aside(words, junk):
    key = f"hangman:game:{open_link('seed=a', words).link.game_id}"
    device = Device({key: junk})
    save_game(device.tab(), words, "seed=a", "e")
    assert json.loads(device.data[key])["moves"] == "e"
    assert [text for name, text in device.data.items() if "unreadable" in name] == [junk]
    assert device.notices == [Trouble.CORRUPT]


def test_unreadable_data_stays_in_place_when_there_is_no_room_aside():
    device = Device({"hangman:settings": "{oops"})
    device.is_full = True
    store = device.tab()
    load_settings(store)
    device.is_full = False
    change_setting(store, "theme", "dark")
    assert device.data["hangman:settings"] == "{oops"
    assert load_settings(store).theme == "dark"
    assert device.notices == [Trouble.CORRUPT, Trouble.FULL]


def test_data_from_a_newer_version_is_left_alone(words):
    key = f"hangman:game:{open_link('seed=a', words).link.game_id}"
    device = Device({key: '{"v":99,"new":1}'})
    save_win(device.tab(), words, "seed=a")
    assert (device.data[key], device.notices) == ('{"v":99,"new":1}', [Trouble.NEWER])


@pytest.mark.parametrize("version", FORMATS)
@pytest.mark.parametrize("kind", ["storage", "export"])
def test_each_format_opens_whole(words, kind, version):
    text = (DATA / f"{kind}-v{version}.json").read_text("utf-8")
    device = Device(json.loads(text) if kind == "storage" else {})
    store = device.tab()
    if kind == "export":
        finish(importing(store, text.encode()))
    library = Library(store)
    titles = [stored.title for stored in library.listed()]
    records = {name: record[:2] for name, record in tally(store).items()}
    assert (load_settings(store), titles, records) == FORMATS[version]
    assert (len(list(Saves(store))), device.notices) == (5, [])


@pytest.mark.parametrize("path", sorted(DATA.glob("storage-*.json")), ids=lambda path: path.stem)
def test_every_stored_game_is_found_by_its_link_and_opens_where_it_was_left(path):
    stored = json.loads(path.read_text("utf-8"))
    saves = [json.loads(text) for key, text in stored.items() if re.search(":(game|match):", key)]
    assert saves
    for save in saves:
        tab = Tab(Device(stored)).open(save["link"])
        summary = tab.app.screen.sum_up(tab.play)
        assert " ".join(tab.play.moves) == save["moves"]
        assert (summary.pattern, summary.is_done) == (save.get("pattern", ""), save["done"])
        assert (tab.storage.data, tab.voice.notices) == (stored, [])
