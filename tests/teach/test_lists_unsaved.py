"""A list that is still in the editor, across reloads and with storage in trouble."""

import json

import pytest

from hangman.backup.exchange import exporting, importing
from hangman.lists.reading import Columns, Decoding
from hangman.steps import finish
from hangman.teach.lists.draft import Draft
from hangman.teach.lists.unsaved import LONGEST_ON_DEVICE, Unsaved
from tests.support import Device

CHOICES = (Decoding("Windows-1250", "żółw"), Decoding("Windows-1252", "¿ó³w"))
DRAFT = Draft("3A", "turtle;żółw", "A notice.", "Windows-1250", CHOICES, "pl", Columns(1, 0), False)


@pytest.mark.parametrize("draft", [DRAFT, Draft(text="cat"), Draft(columns=Columns(-1, None))])
def test_a_draft_comes_back_whole_in_a_new_tab(draft):
    device = Device()
    assert Unsaved(Device(), device).write("", draft)
    assert Unsaved(Device(), device).read("") == draft


def test_each_tab_gets_its_own_draft_back():
    device = Device()
    first, second = Unsaved(Device(), device), Unsaved(Device(), device)
    first.write("", DRAFT)
    second.write("", Draft(text="cat"))
    assert (first.read(""), second.read("")) == (DRAFT, Draft(text="cat"))


@pytest.mark.parametrize("full", [0, 1])
def test_the_latest_draft_comes_back_if_either_place_has_room(full):
    places = Device(), Device()
    unsaved = Unsaved(*places)
    unsaved.write("", Draft(text="older"))
    places[full].is_full = True
    assert unsaved.write("", DRAFT)
    assert unsaved.read("") == DRAFT
    places[1 - full].is_blocked = True
    assert not unsaved.write("", Draft(text="newer"))


def test_a_vast_draft_takes_no_room_from_the_games():
    device, draft = Device(), Draft(text="a" * LONGEST_ON_DEVICE)
    unsaved = Unsaved(Device(), device)
    unsaved.write("", draft)
    assert (unsaved.read(""), device.data) == (draft, {})


@pytest.mark.parametrize(
    "damage", [{"text": 1}, {"language": "xx"}, {"columns": [1]}, {"encodings": [3]}, {"v": 9}]
)
def test_a_damaged_draft_is_passed_over(damage):
    device = Device()
    Unsaved(Device(), device).write("", DRAFT)
    device.data = {key: json.dumps(json.loads(text) | damage) for key, text in device.data.items()}
    assert Unsaved(Device(), device).read("") is None


def test_only_the_drafts_of_lists_that_are_gone_are_pruned():
    device = Device({"hangman:last": "{}"})
    unsaved = Unsaved(Device(), device)
    for list_id in ("", "here", "gone"):
        unsaved.write(list_id, DRAFT)
    unsaved.prune("here".__eq__)
    assert sorted(device.data) == ["hangman:last", "hangman:unsaved:", "hangman:unsaved:here"]


def test_a_draft_travels_in_an_export():
    device, other = Device(), Device()
    Unsaved(Device(), device).write("", DRAFT)
    file = finish(exporting(device.tab()))
    finish(importing(other.tab(), file.encode()))
    assert (json.loads(file)["unreadable"], device.notices) == ({}, [])
    assert Unsaved(Device(), other).read("") == DRAFT
