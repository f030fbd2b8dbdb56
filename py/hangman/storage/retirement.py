"""What becomes of a list that is deleted or replaced: it stays only while something needs it."""

from collections.abc import Iterable
from itertools import chain

from hangman.links.fields import LONGEST_DATA
from hangman.steps import Steps
from hangman.storage.library import LIST, Library, lists_in_use
from hangman.storage.records import SET, Save, StoredList
from hangman.storage.saves import MATCH, Saves
from hangman.storage.store import Store

GRACE_MS = 30 * 24 * 60 * 60 * 1000


def deleting(store: Store, list_id: str, now: int) -> Steps[None]:
    """Stop listing a list. Its words wait a while for late hand-ins, if any can come."""
    if stored := Library(store).get(list_id):
        waits = stored.origin == SET or _is_small(stored)
        Library(store).change(list_id, listed=False, expires=now + GRACE_MS * waits)
    yield from sweeping(store, now)


def replacing(store: Store, old_id: str, new_id: str, now: int) -> Steps[None]:
    """Hand a list's options on to its edited copy, and delete the old one."""
    if (old := Library(store).get(old_id)) and Library(store).change(new_id, options=old.options):
        yield from deleting(store, old_id, now)


def sweeping(store: Store, now: int) -> Steps[None]:
    """Remove each expired list that has no homework, no hand-ins and no recent game."""
    lists, results = store.read_all(StoredList, LIST), lists_in_use(store)
    due = {each.id: each for each in lists if 0 < each.expires <= now and each.id not in results}
    saves: Iterable[Save] = chain(Saves(store), store.read_all(Save, MATCH)) if due else ()
    for save in saves:
        stored = due.get(save.parsed_link().own_list_id)
        if stored and now - save.played < GRACE_MS and (not save.done or _is_small(stored)):
            del due[stored.id]
        yield None
    for list_id in due:
        store.delete(LIST + list_id)


def opening_ones(store: Store, now: int) -> Steps[list[Save]]:
    """Return the saves that can be opened: those whose list, if they need one, is still here."""
    yield from sweeping(store, now)
    here, found = {"", *(key.removeprefix(LIST) for key in store.keys(LIST))}, []
    for save in Saves(store):
        found += [save] * (save.parsed_link().own_list_id in here)
        yield None
    return found


def _is_small(stored: StoredList) -> bool:
    """Tell whether a list takes no more room than a link can carry."""
    return len(stored.data) <= LONGEST_DATA
