"""A made-up school year, as a teacher's browser would hold it."""

import json
from datetime import date, timedelta
from random import Random

from hangman.engine.shipped import DEFAULT_DICTIONARY
from hangman.files import read_shipped_topics
from hangman.links.packing import packing
from hangman.lists.entries import Entry
from hangman.steps import finish
from hangman.storage.library import LIST
from hangman.storage.records import MADE, Record, StoredList, encode
from hangman.storage.store import PREFIX
from hangman.teach.classes.roster import CLASS, SchoolClass, pupil_id
from hangman.teach.homework.assignment import Homework
from hangman.teach.homework.handin import HandIn
from hangman.teach.homework.mark import Mark
from hangman.teach.homework.store import StoredHandIn, key_of

WORDS_IN_A_LIST = 20
FIRST_DAY = date(2026, 9, 1)

_FIRST_NAMES = "Amara Ben Chloé Dev Émile Emma Finn Grace Hassan Isla Jonas Kai Łucja Maya Noah"
_SURNAMES = "Okafor Carter Dubois Patel Roux Müller Murphy Lin Ali Reid Tanaka Nowak Cohen Díaz"


def school_year(
    classes: int = 40, weeks: int = 180, pupils: int = 30, times: int = 1
) -> tuple[dict[str, str], list[str]]:
    """Return the storage, and one place of each kind in Teach.

    Each week has a list, set `times` times for the next class. All its pupils hand in, in capitals.
    """
    chance, records = Random(1), dict[str, Record]()
    words = [Entry(each.word, each.clue) for each in read_shipped_topics(DEFAULT_DICTIONARY)]
    names = [f"{first} {last}" for first in _FIRST_NAMES.split() for last in _SURNAMES.split()]
    groups = [
        SchoolClass(f"{n + 1:08x}", f"Class {n + 1}", "\n".join(chance.sample(names, pupils)))
        for n in range(classes)
    ]
    records |= {CLASS + group.id: group for group in groups}
    for week in range(weeks):
        own = finish(packing(chance.sample(words, WORDS_IN_A_LIST)))
        title, day = f"Week {week + 1}", FIRST_DAY + timedelta(week)
        stored = StoredList(own.id, title, WORDS_IN_A_LIST, own.data, True, origin=MADE)
        records[LIST + own.id], group = stored, groups[week % classes]
        for time in range(times):
            homework = Homework(
                own.id, f"{time + 1:08x}", title, str(day), time, group.id, str(day)
            )
            records[homework.key] = homework
            for pupil in group.pupils:
                marks = tuple(Mark(chance.random() < 0.8, chance.randrange(8)) for _ in own.entries)
                hand_in = HandIn(own.id, pupil.upper(), day, b"ab", marks, homework.tag)
                records[key_of(hand_in)] = StoredHandIn(hand_in.code)
    places = ["lists", f"list/{own.id}", f"project/{own.id}", f"edit/{own.id}", "topics"]
    places += ["homework", homework.place, "classes", f"class/{group.id}", f"names/{group.id}"]
    places += [f"pupil/{group.id}/{pupil_id(group, group.pupils[0])}"]
    written = {
        key: json.dumps(encode(each), separators=(",", ":")) for key, each in records.items()
    }
    return {PREFIX + key: text for key, text in written.items()}, places
