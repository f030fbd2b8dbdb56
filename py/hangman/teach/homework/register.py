"""All the homework and classes on a device. Hand-ins are read only for the homework on show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from hangman.engine import seeds
from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.packing import OwnList
from hangman.lists.entries import Entry
from hangman.shell.app import App
from hangman.shell.ports import DownloadError
from hangman.steps import Steps
from hangman.storage.library import HAND_IN, HOMEWORK, LIST
from hangman.storage.records import MADE, SET, StoredList
from hangman.teach.classes.roster import CLASS, Matcher, SchoolClass
from hangman.teach.homework.assignment import Homework, twin_tag
from hangman.teach.homework.gradebook import Gradebook, marked
from hangman.teach.homework.link import pick_of
from hangman.teach.homework.store import stored_hand_in
from hangman.teach.lists.options import Options
from hangman.teach.recall import recalled
from hangman.teach.undo import Bin
from hangman.translation import tr

TIME_ALLOWED = timedelta(days=7)

_NAMES_THAT_TELL = 3


class Register:
    """What is stored at the moment that it is made.

    Hand-ins may have no record of their homework: an earlier release kept none, it was set on
    another device, or it has become the other game. They then get one that is not stored until
    the teacher changes it.
    """

    def __init__(self, app: App) -> None:
        """Read the classes and the homework, and note where the hand-ins are."""
        self._app, store, keys = app, app.store, app.store.keys("")
        self.matcher = cache(self._matcher)
        self._keys = defaultdict[tuple[str, str], list[str]](list)
        for key in keys:
            if key.startswith(HAND_IN):
                list_id, _, tag = key[len(HAND_IN) : key.rindex(":")].partition(":")
                self._keys[list_id, tag].append(key)
        groups = (recalled(store, SchoolClass, key) for key in keys if key.startswith(CLASS))
        self.classes = {group.id: group for group in groups if group}
        kept = (recalled(store, Homework, key) for key in keys if key.startswith(HOMEWORK))
        self._homework = {(each.list_id, each.tag): each for each in kept if each}
        lists = filter(
            None, (recalled(store, StoredList, key) for key in keys if key.startswith(LIST))
        )
        set_before = {(each.id, "") for each in lists if each.origin == SET and each.listed}
        for name in sorted((self._keys.keys() | set_before) - self._homework.keys()):
            self._homework[name] = self._implied(*name)

    @property
    def homework(self) -> list[Homework]:
        """Return all of it, the latest first."""
        return sorted(self._homework.values(), key=lambda h: (h.day, h.made, h.key), reverse=True)

    def get(self, list_id: str, tag: str) -> Homework | None:
        """Return one piece of homework."""
        return self._homework.get((list_id, tag))

    def keys_of(self, homework: Homework) -> list[str]:
        """Return where its hand-ins are stored."""
        return self._keys.get((homework.list_id, homework.tag), [])

    def homework_of(self, group: SchoolClass) -> list[Homework]:
        """Return a class's homework, the earliest first."""
        return [each for each in reversed(self.homework) if each.class_id == group.id]

    def replay_as(self, homework: Homework, chosen: Options) -> Homework:
        """Store other options, and return the homework that has them.

        Marks for guessing and for spelling do not mix, so the other game is other homework. The
        first stays beside it if pupils may have its link.
        """
        store, changed = self._app.store, homework._replace(options=str(chosen))
        if chosen.is_spelling != homework.chosen.is_spelling:
            changed = homework.as_other_game(chosen)
            changed = self.get(changed.list_id, changed.tag) or changed
            changed = changed._replace(made=changed.made and self._app.device.now())
            is_old = not homework.made or homework.set_on != self._app.device.today()
            if homework.is_given or is_old or self.keys_of(homework):
                store.write(homework.key, homework)
            else:
                store.delete(homework.key)
        store.write(changed.key, changed)
        return changed

    def delete(self, deleted: Bin, name: str, homework: Sequence[Homework], *more: str) -> None:
        """Delete homework with its hand-ins, and `more` keys, so that one Undo brings all back."""
        app, keys = self._app, [*more]
        for each in homework:
            app.store.write(each.key, each)  # Undo has to bring back a record that was implied.
            keys += [each.key, *self.keys_of(each)]
            if not each.tag and (stored := app.library.get(each.list_id)) and stored.origin == SET:
                app.library.change(each.list_id, origin=MADE)
        deleted.delete(app.store, name, keys, [LIST + each.list_id for each in homework])

    def marking(self, homework: Sequence[Homework]) -> Steps[list[Gradebook]]:
        """Read the hand-ins of each of these, and give them to its class's pupils."""
        books = []
        for done, each in enumerate(homework):
            hand_ins = {}
            for key in self.keys_of(each):
                if hand_in := stored_hand_in(self._app.store, key):
                    hand_ins[key] = hand_in
                yield done / len(homework)
            books.append(marked(each, hand_ins, self.matcher(each.class_id)))
        return books

    def placing(self, homework: Sequence[Homework]) -> Steps[None]:
        """Give homework whose class is not known the class that most of its names clearly fit."""
        unplaced = [each for each in homework if self.classes and not each.class_id]
        for book in (yield from self.marking(unplaced)):
            fits = Counter[str]()
            for class_id in self.classes:
                if names := self.matcher(class_id):
                    fits[class_id] = len({names.pupil(each.name) for each in book.attempts} - {""})
                yield None
            (best, most), (_, second), *_ = *fits.most_common(2), ("", 0)
            if most >= max(_NAMES_THAT_TELL, 2 * second) and 2 * most > len(book.attempts):
                self._app.store.write(book.homework.key, book.homework._replace(class_id=best))

    def wording(self, book: Gradebook) -> Steps[Sequence[Entry]]:
        """Return a gradebook's words. Without their list, they are known only by number."""
        own = yield from self._app.library.opening(book.homework.list_id)
        size = max((len(each.hand_in.marks) for each in book.attempts), default=0)
        return own.entries if own else [Entry(tr("Word {n}", n=n + 1)) for n in range(size)]

    def _matcher(self, class_id: str) -> Matcher | None:
        """Index a class's names, if there is such a class."""
        return Matcher(self.classes[class_id]) if class_id in self.classes else None

    def _implied(self, list_id: str, tag: str) -> Homework:
        """Make up some homework's record from one of its hand-ins, and its twin or its list."""
        app, keys = self._app, self._keys.get((list_id, tag))
        stored, first = (
            app.library.get(list_id),
            stored_hand_in(app.store, keys[0]) if keys else None,
        )
        twin = self.get(list_id, twin_tag(tag))
        chosen = twin.chosen if twin else Options.parse(stored.options if stored else "")
        if first:
            chosen = chosen.as_game(is_spelling=first.is_spelling)
        if twin:
            return twin.as_other_game(chosen)
        title = (stored and stored.title) or tr("List {code}", code=list_id[:4])
        day: date = first.day if first else app.device.today()
        return Homework(list_id, tag, title, day.isoformat(), options=str(chosen))


async def set_homework(app: App, own: OwnList, *, like: Homework | None = None) -> Homework:
    """Set a stored list, or set it again `like` before. A second press finds the first's work."""
    register, today, stored = Register(app), app.device.today(), app.library.get(own.id)
    assert stored
    dictionary = BY_LANGUAGE.get(own.language or ENGLISH)
    options = like.options if like else stored.options
    if not options and (latest := max(register.homework, key=lambda h: h.made, default=None)):
        options = str(Options().as_game(is_spelling=latest.chosen.is_spelling))
    homework = Homework(
        own.id,
        fresh_id(app),
        stored.title,
        today.isoformat(),
        app.device.now(),
        class_id=next(iter(register.classes)) if len(register.classes) == 1 else "",
        due=(today + TIME_ALLOWED).isoformat(),
        options=str(Options.parse(options)),
    )
    for each in () if like else register.homework:
        same = homework._replace(
            tag=each.tag, made=each.made, pick=each.pick, is_given=each.is_given
        )
        if each == same and not register.keys_of(each):
            return each
    with suppress(DownloadError):  # The link then carries the words themselves.
        topics = await app.supplies.topics(dictionary) if dictionary else ()
        homework = homework._replace(pick=pick_of(own.entries, topics))
    app.library.change(own.id, listed=True, expires=0)
    app.store.write(homework.key, homework)
    return homework


def fresh_id(app: App) -> str:
    """Make up eight hex digits. 0 stands for no tag, and 1 for its twin."""
    return f"{2 + seeds.number(app.device.fresh_seed()) % 0xFFFFFFFE:08x}"
