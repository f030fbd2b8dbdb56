"""Export and import."""

import json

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
from hangman.steps import finish
from hangman.storage.library import Library
from hangman.storage.records import Save
from hangman.storage.saves import MATCH
from tests.support import Device, own_list, save_game, save_loss, save_win, tally


def export(store):
    return finish(exporting(store)).encode()


def test_import_merges_and_counts_nothing_twice(words):
    phone, laptop = Device().tab(), Device().tab()
    save_win(phone, words, "seed=shared", now=5)
    save_loss(laptop, words, "seed=shared", now=2)
    save_win(phone, words, "seed=phone", now=6)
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
    save_win(source, words, "seed=a")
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
