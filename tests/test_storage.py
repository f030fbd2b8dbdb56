import json
import re
from datetime import date
from pathlib import Path

import pytest

from hangman.backup.exchange import (
    MAX_EXPORT_BYTES,
    BackupError,
    Imported,
    exporting,
    importing,
    merge,
    put_back,
)
from hangman.backup.view import import_report
from hangman.play.records.statistics import tallying
from hangman.steps import finish
from hangman.storage.library import Library
from hangman.storage.records import Save, Settings
from hangman.storage.saves import MATCH, Saves
from hangman.storage.settings import change_setting, load_settings
from hangman.storage.store import Trouble
from tests.support import TODAY, Device, open_link, own_list, save_game
from tests.tab import Tab

DATA = Path(__file__).parent / "data"


def win(store, words, fragment, now=1):
    secret = open_link(fragment, words).game.secret
    return save_game(store, words, fragment, dict.fromkeys(secret), now)


def lose(store, words, fragment, now=1):
    return save_game(store, words, fragment, "?" * 9, now)


def tally(store, today=TODAY):
    return finish(tallying(Saves(store), today))


def export(store):
    return finish(exporting(store)).encode()


def test_two_tabs_keep_each_others_games_and_settings(words):
    device = Device()
    first, second = device.tab(), device.tab()
    win(first, words, "seed=a")
    lose(second, words, "seed=b")
    change_setting(first, "theme", "dark")
    change_setting(second, "keyboard", "qwerty")
    assert tally(device.tab())["hints"][:2] == (2, 1)
    assert load_settings(device.tab()) == Settings("dark", "qwerty", "gallows")


def test_a_move_touches_the_same_keys_however_many_games_there_are(words):
    def calls_with(stored):
        device = Device({f"hangman:game:{n}": "{}" for n in range(stored)})
        save_game(device.tab(), words, "seed=a", "e")
        Saves(device.tab()).latest_unfinished()
        return device.calls, device.notices

    assert calls_with(10_000) == calls_with(0)


@pytest.mark.parametrize(
    ("fault", "notice"), [("is_blocked", Trouble.BLOCKED), ("is_full", Trouble.FULL)]
)
def test_play_goes_on_without_storage_with_one_notice(words, fault, notice):
    device = Device()
    setattr(device, fault, True)
    store = device.tab()
    win(store, words, "seed=a")
    win(store, words, "seed=b")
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
    win(device.tab(), words, "seed=a")
    assert (device.data[key], device.notices) == ('{"v":99,"new":1}', [Trouble.NEWER])


def test_streaks_and_best_score(words):
    store = Device().tab()
    scores = [
        (win if outcome == "w" else lose)(store, words, f"seed={now}", now + 1).game.score
        for now, outcome in enumerate("wwwlww")
    ]
    assert tally(store)["hints"][:5] == (6, 5, 2, 3, max(scores))


def test_testing_mode_and_replays_never_count(words):
    store = Device().tab()
    win(store, words, "game=classic&seed=a&mode=test")
    win(store, words, "game=classic&seed=a")
    win(store, words, "game=plain&seed=a&misses=20")
    assert tally(store) == {}
    lost = lose(store, words, "seed=b")
    save_game(store, words, "seed=b", [*lost.moves, "/again", *dict.fromkeys(lost.game.secret)])
    assert tally(store)["hints"][:2] == (1, 0)


def test_a_daily_game_belongs_to_its_own_date(words):
    store = Device().tab()
    for now, day in enumerate([9, 8, 5, 4, 3], 1):
        win(store, words, f"daily=2027-01-0{day}", now)
    win(store, words, "daily=2027-01-12")
    assert tally(store)["daily"][:4] == (6, 6, 2, 3)
    assert tally(store, date(2027, 1, 11))["daily"].streak == 0


def test_import_merges_and_counts_nothing_twice(words):
    phone, laptop = Device().tab(), Device().tab()
    win(phone, words, "seed=shared", now=5)
    lose(laptop, words, "seed=shared", now=2)
    win(phone, words, "seed=phone", now=6)
    save_game(phone, words, "seed=begun", "ea")
    save_game(laptop, words, "seed=begun", "e")
    Library(phone).keep(own_list("otter"), "Animals", listed=True)
    first = finish(importing(laptop, export(phone)))
    assert (first.added, first.skipped) == ({"games": 1, "lists": 1}, 1)
    assert [save.moves for save in first.replaced.values()] == ["e"]
    assert finish(importing(laptop, export(phone))) == Imported({}, {}, 4, 0)
    finish(importing(phone, export(laptop)))
    assert export(phone) == export(laptop)
    assert tally(laptop)["hints"][:2] == (2, 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"\x89PNG\xff", "not a whole Hangman export"),
        (lambda file: b"", "empty"),
        (lambda file: b"[1]", "not a whole Hangman export"),
        (lambda file: file[:-20], "not a whole Hangman export"),
        (lambda file: file + b" " * MAX_EXPORT_BYTES, "too large"),
        (lambda file: file.replace(b'"v": 3', b'"v": 99', 1), "newer version"),
        (lambda file: file.replace(b'"done": true', b'"done": 1'), "damaged"),
        (lambda file: file.replace(b'"size": 1', b'"size": 2'), "damaged"),
        (lambda file: file.replace(b'"handins"', b'"handinz"'), "damaged"),
        (lambda file: file.replace(b'"handins": [], ', b""), "damaged"),
        (lambda file: file.replace(b'"origin"', b'"orijin"'), "damaged"),
        (lambda file: file.replace(b'"drafts": {}', b'"drafts": {"settings": "x"}'), "damaged"),
        (lambda file: file.replace(b"game=hints", b"game=chess"), "damaged"),
        (lambda file: file.replace(b'"data": "', b'"data": "AAAA'), "damaged"),
    ],
)
def test_a_wrong_file_is_refused_with_no_change(words, spoil, cause):
    source, target = Device().tab(), Device()
    win(source, words, "seed=a")
    Library(source).keep(own_list("otter"), "Animals", listed=True)
    with pytest.raises(BackupError, match=cause):
        finish(importing(target.tab(), spoil(export(source))))
    assert target.data == {}


def test_code_travels_and_never_replaces_the_code_that_is_here():
    file = export(Device({"hangman:draft:bot": "theirs", "hangman:draft:check": "new"}).tab())
    laptop = Device({"hangman:draft:bot": "mine"})
    assert finish(importing(laptop.tab(), file)).added == {"drafts": 1, "behind undo": 1}
    assert finish(importing(laptop.tab(), file)).added == {}
    assert list(laptop.data.items()) == [
        ("hangman:draft:bot", "mine"),
        ("hangman:draft:bot:replaced", "theirs"),
        ("hangman:draft:check", "new"),
    ]


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("text", ["{oops", '{"v":99}'])
def test_an_export_holds_even_what_cannot_be_read(text, is_full):
    device = Device({"hangman:handin:a:b": text})
    device.is_full = is_full
    assert list(json.loads(export(device.tab()))["unreadable"].values()) == [text]


def test_an_import_keeps_a_finished_team_game_and_reports_any_that_it_replaces():
    def device(moves, done):
        store, save = Device().tab(), Save("teams=2&seed=a", moves, done, 1)
        store.write(MATCH + save.parsed_link().game_id, save)
        return store

    file, finished, begun = export(device("a b c", False)), device("a .", True), device("a", False)
    assert finish(importing(finished, file)).skipped == 1
    done = finish(importing(begun, file))
    assert "Replaced 1 game" in import_report(done)
    put_back(begun, done.replaced.items())
    assert [save.moves for store in (finished, begun) for save in store.read_all(Save, MATCH)] == [
        "a .",
        "a",
    ]


def test_an_import_keeps_the_friends_results_of_both_devices():
    mine = Save("seed=a&result=won-5-h&by=1", "", False, 1)
    theirs = mine._replace(link="seed=a&result=lost-0-m&by=2", played=2)
    assert merge(mine, theirs) == merge(theirs, mine)
    assert [result.won for result in merge(mine, theirs).rivals().values()] == [False, True]


FORMATS = {
    1: (Settings("dark", "qwerty", "snowman"), ["Animals"], {"classic": (1, 1), "daily": (1, 0)}),
    2: (
        Settings(keyboard="azerty", feedback="sound", level="easy", language="fr", words="de"),
        [],
        {"topic": (1, 1), "daily": (2, 2), "smarty": (1, 0)},
    ),
    3: (Settings(theme="dark"), ["Pets"], {"topic": (1, 1), "classic": (1, 0)}),
}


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
