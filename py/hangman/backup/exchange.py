"""Export to a file, and import that merges."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from hangman.engine.letters import LONGEST_WORD
from hangman.links.errors import NewerLinkError
from hangman.links.fields import LONGEST_DATA, LONGEST_TITLE
from hangman.links.packing import STORED_UNPACKED_BYTES, unpacking
from hangman.steps import Steps
from hangman.storage.library import HAND_IN, HOMEWORK, LIST
from hangman.storage.records import (
    RECEIVED,
    VERSION,
    Bookmark,
    NewerRecordError,
    R,
    Save,
    Settings,
    StoredList,
    decode,
    encode,
)
from hangman.storage.saves import GAME, LAST, MATCH, TESTED, TRIAL
from hangman.storage.settings import SETTINGS
from hangman.storage.store import Store
from hangman.teach.classes.roster import CLASS, SchoolClass, merged
from hangman.teach.homework.assignment import Homework
from hangman.teach.homework.handin import unpack
from hangman.teach.homework.store import StoredHandIn, key_of
from hangman.translation import tr

FORMAT = "hangman-export"
MAX_EXPORT_BYTES = 20_000_000

_CODE = "draft:"
_DRAFTS = (_CODE, "unsaved")
"""The keys of work in hand, which is plain text: the lab's code, and lists in the editor."""
_BEHIND_UNDO = ":replaced"
_NEVER = VERSION + 1
"""A file of format 3 may be from before there were classes."""


class BackupError(ValueError):
    """A file that cannot be imported. Nothing has been changed."""


class NewerBackupError(BackupError):
    """A file that a later release wrote."""


class Imported(NamedTuple):
    """What an import did. `added` counts by section, and where drafts went."""

    added: Counter[str]
    replaced: dict[str, Save]
    """This device's games that gave way to the file's, by their keys."""
    skipped: int
    """How many this device had already, or had taken further."""
    not_kept: int
    """How many of all these did not fit, and last only as long as the tab."""


def merge(mine: Save, theirs: Save) -> Save:
    """Choose between two saves of one game, in the same way on both devices.

    A result beats none, and the earlier result stands, since the later one was a replay.
    Otherwise the save with more moves wins. The friends' results and hand-ins of both are kept.
    """

    def rank(save: Save) -> tuple[bool, bool, int, int, int]:
        """Order saves from least to most worth keeping."""
        return bool(save.result), bool(save.counted), -save.counted, len(save.moves), save.played

    best, other = sorted((mine, theirs), key=rank, reverse=True)
    friends = best.rivals() | other.rivals()
    if friends != best.rivals():
        best = best._replace(friends=" ".join(friends))
    codes = dict.fromkeys(f"{best.hand_ins} {other.hand_ins}".split())
    return best._replace(hand_ins=" ".join(codes))


def _merge_matches(mine: Save, theirs: Save) -> Save:
    """Keep a team game that was finished here, and otherwise the one that got further."""
    return mine if mine.done else max(mine, theirs, key=lambda save: (save.done, len(save.moves)))


def _merge_lists(mine: StoredList, theirs: StoredList) -> StoredList:
    """Prefer a teacher's copy of a list to one that was deleted, or that came with a link."""
    return max(mine, theirs, key=lambda stored: (stored.listed, stored.origin != RECEIVED))


def _merge_homework(mine: Homework, theirs: Homework) -> Homework:
    """Keep this device's, but take a class or a due date that it lacks."""
    return mine._replace(class_id=mine.class_id or theirs.class_id, due=mine.due or theirs.due)


def _can_wait(record: object) -> int:
    """Rank what gives way if room runs out: a long list first, then hand-ins, which are many."""
    if isinstance(record, StoredList) and len(record.data) > LONGEST_DATA:
        return 2
    return isinstance(record, StoredHandIn)


class Section(NamedTuple):
    """One array of an export."""

    kind: type[Any]
    prefix: str
    key: Callable[[Any], str]
    """Gives what follows the prefix in a record's key."""
    merge: Callable[[Any, Any], Any] = lambda mine, theirs: mine
    since: int = 1
    """The format from which every file has it."""


_SECTIONS = {
    "games": Section(Save, GAME, lambda save: save.parsed_link().game_id, merge),
    "matches": Section(Save, MATCH, lambda save: save.parsed_link().game_id, _merge_matches, 3),
    "classes": Section(SchoolClass, CLASS, lambda group: group.id, merged, _NEVER),
    "homework": Section(
        Homework, HOMEWORK, lambda each: each.key.removeprefix(HOMEWORK), _merge_homework, _NEVER
    ),
    "handins": Section(
        StoredHandIn, HAND_IN, lambda each: key_of(unpack(each.code)).removeprefix(HAND_IN), since=3
    ),
    "tested": Section(Bookmark, TESTED, lambda mark: mark.id),
    "settings": Section(Settings, SETTINGS, lambda _: ""),
    "lists": Section(StoredList, LIST, lambda stored: stored.id, _merge_lists),
}


def exporting(store: Store) -> Steps[str]:
    """Gather everything on the device into the text of a file, even what cannot be read."""
    file: dict[str, Any] = {"format": FORMAT, "v": VERSION}
    done = {LAST, *store.keys(TRIAL)}
    for name, section in _SECTIONS.items():
        file[name] = []
        for key in store.keys(section.prefix):
            if record := store.read(section.kind, key):
                file[name].append(encode(record))
                done.add(key)
            yield None
    rest = {key: store.text(key) for key in store.keys("") if key not in done}
    drafts = {key: rest.pop(key) for key in list(rest) if key.startswith(_DRAFTS)}
    return json.dumps(file | {"drafts": drafts, "unreadable": rest})


def importing(store: Store, file: bytes) -> Steps[Imported]:
    """Check a whole file, and only then merge it into the store."""
    data, records = _envelope(file), {}
    for name, section in _SECTIONS.items():
        items = data.get(name, [] if data["v"] < section.since else None)
        records[name] = yield from _checked(section.kind, items)
    _check_texts(records["games"], records["lists"])
    for stored in records["lists"]:
        yield from _checking_list(stored)
    drafts = _checked_drafts(data.get("drafts", {} if data["v"] < 3 else None))

    added, replaced, skipped, not_kept = Counter[str](), {}, 0, 0
    everything = ((name, record) for name in records for record in records[name])
    for name, theirs in sorted(everything, key=lambda pair: _can_wait(pair[1])):
        section = _SECTIONS[name]
        key = section.prefix + section.key(theirs)
        mine = store.read(section.kind, key)
        kept = section.merge(mine, theirs) if mine else theirs
        is_shown = name not in ("tested", "settings") and getattr(theirs, "listed", True)
        if kept == mine and store.is_kept(key):
            skipped += is_shown
            continue
        if isinstance(mine, Save) and kept != mine:
            replaced[key] = mine
        else:
            added[name] += is_shown
        not_kept += not store.write(key, kept)
        yield None
    for key, text in sorted(drafts.items()):
        places = (key, key.removesuffix(_BEHIND_UNDO) + _BEHIND_UNDO)[: 1 + key.startswith(_CODE)]
        if text in map(store.text, places):
            continue
        free = next((place for place in places if store.text(place) is None), None)
        added["drafts" if free == key else "behind undo" if free else "left in file"] += 1
        not_kept += bool(free and not store.write_text(free, text))
    return Imported(+added, replaced, skipped, not_kept)


def put_back(store: Store, replaced: Iterable[tuple[str, Save]]) -> None:
    """Restore this device's games that gave way to a file's."""
    for key, save in replaced:
        store.write(key, save)


def _envelope(file: bytes) -> dict[str, Any]:
    """Parse a file and check that it is an export that this release reads."""
    if len(file) > MAX_EXPORT_BYTES:
        limit = MAX_EXPORT_BYTES // 1_000_000
        raise BackupError(tr("That file is too large: an export is at most {n} MB.", n=limit))
    if not file.strip():
        raise BackupError(tr("That file is empty. Choose a file made with Export."))
    try:
        data = json.loads(file)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT or type(data.get("v")) is not int:
        raise BackupError(tr("That is not a whole Hangman export. Choose a file made with Export."))
    if data["v"] > VERSION:
        raise _newer()
    # An unknown name is a known one that has been damaged, and all under it would be lost.
    if data.keys() - {"format", "v", "drafts", "unreadable", *_SECTIONS}:
        raise _incomplete()
    return data


def _checked(kind: type[R], items: object) -> Steps[list[R]]:
    """Decode one section of an export."""
    if not isinstance(items, list):
        raise _incomplete()
    records = []
    for item in items:
        try:
            records.append(decode(kind, item))
        except (NewerRecordError, NewerLinkError):
            raise _newer() from None
        except ValueError:
            raise _unreadable() from None
        if item.keys() - {"v", *kind.__annotations__}:
            raise _unreadable()
        yield None
    return records


def _checked_drafts(drafts: object) -> dict[str, str]:
    """Check that an export's drafts are text, and can overwrite nothing else."""
    if not isinstance(drafts, dict):
        raise _incomplete()
    if not all(key.startswith(_DRAFTS) and isinstance(text, str) for key, text in drafts.items()):
        raise _unreadable()
    return drafts


def _checking_list(stored: StoredList) -> Steps[None]:
    """Check that a list unpacks to its name and its size."""
    try:
        own = yield from unpacking(stored.id, stored.data, STORED_UNPACKED_BYTES)
    except ValueError:
        own = None
    if not own or len(own.entries) != stored.size:
        raise BackupError(tr("The list “{title}” in that file is damaged.", title=stored.title))


def _check_texts(games: list[Save], lists: list[StoredList]) -> None:
    """Hold a file's titles and patterns to what a link could have brought."""
    limits = [(stored.title, LONGEST_TITLE) for stored in lists]
    limits += [(save.pattern, 2 * LONGEST_WORD) for save in games]
    for text, longest in limits:
        # JSON can spell half a character, which no link can and no page can show.
        if len(text) > longest or text.encode(errors="replace").decode() != text:
            raise BackupError(tr("That file is damaged: a title or a word in it is not valid."))


def _incomplete() -> BackupError:
    """Return the error for a file that lacks a section."""
    return BackupError(tr("That file is damaged: a part of it is missing."))


def _unreadable() -> BackupError:
    """Return the error for a file with a bad record."""
    return BackupError(tr("That file is damaged: a record in it cannot be read."))


def _newer() -> NewerBackupError:
    """Return the error for a file that needs an update."""
    return NewerBackupError(
        tr("That file is from a newer version. Update the game, then try again.")
    )
