"""The code in the editor is kept, however little room the device has."""

import pytest

from hangman.lab.drafts import Drafts
from hangman.lab.views.starters import starter
from hangman.storage.store import StorageError
from tests.support import Device


class SmallDevice(Device):
    """Counts characters as a browser does, so a shorter value always fits."""

    room = 10_000

    def used(self, **changed):
        stored = {key: self.get(key) for key in self.names()} | changed
        return sum(len(key) + len(value) for key, value in stored.items())

    def set(self, key, value):
        if self.used(**{key: value}) > self.room:
            raise StorageError
        super().set(key, value)


def replace(drafts, source):
    drafts.set_aside("bot", drafts.read("bot"))
    drafts.write("bot", source)


def test_drafts_are_kept_apart_and_an_empty_one_stays_empty():
    device = Device()
    Drafts(device).write("bot", "")
    later = Drafts(device)
    assert (later.read("bot"), later.read("opponent")) == ("", starter("opponent"))


@pytest.mark.parametrize("trouble", ["is_blocked", "is_full"])
def test_a_draft_that_cannot_be_stored_lasts_for_the_visit(trouble):
    device = Device()
    setattr(device, trouble, True)
    drafts = Drafts(device)
    drafts.write("bot", "x = 1")
    assert (drafts.read("bot"), drafts.read("check")) == ("x = 1", starter("check"))
    assert (drafts.is_kept("bot"), drafts.is_kept("check")) == (False, True)
    replace(drafts, "y = 2")
    assert (drafts.read("bot"), drafts.replaced("bot")) == ("y = 2", "x = 1")


@pytest.mark.parametrize("older", [None, "o" * 60])
@pytest.mark.parametrize("new", ["n", "n" * 90])
def test_a_replacement_is_stored_whole_or_not_at_all(older, new):
    mine, outcomes = "m" * 40, set()
    for spare in range(150):
        device = SmallDevice()
        drafts = Drafts(device)
        if older:
            drafts.set_aside("bot", older)
        drafts.write("bot", mine)
        device.room = device.used() + spare
        replace(drafts, new)
        drafts.write("bot", new)  # As further typing does.
        later, is_kept = Drafts(device), drafts.is_kept("bot")
        stored = (later.read("bot"), later.replaced("bot"))
        assert stored == ((new, mine) if is_kept else (mine, older))
        outcomes.add(is_kept)
    assert True in outcomes
    assert False in outcomes or (older and new == "n")


def test_a_replacement_is_stored_once_there_is_room():
    device = SmallDevice()
    drafts = Drafts(device)
    drafts.write("bot", "mine")
    device.room = device.used()
    replace(drafts, "n")
    device.room += 100
    drafts.write("bot", "new")
    assert (Drafts(device).read("bot"), Drafts(device).replaced("bot")) == ("new", "mine")
