"""A word that was set on this device."""

from dataclasses import replace

from hangman.links.link import Link
from hangman.links.packing import OwnList
from hangman.storage.library import Library
from hangman.storage.records import Save
from hangman.storage.saves import Saves
from hangman.storage.store import Store


def keep_challenge(store: Store, link: Link, own: OwnList, now: int) -> None:
    """Keep a challenge among My games, so that its link can be found, and out of the statistics."""
    saves = Saves(store)
    saves.mark_seen(link)
    Library(store).keep(own, "", listed=False)
    saves.put(link, Save(str(replace(link, data="")), "", True, now, own.entries[0].word))
