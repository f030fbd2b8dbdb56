"""The teacher's results: collecting hand-ins, the table on show, and deleting with Undo."""

from collections import Counter
from collections.abc import Sequence

from hangman.links.packing import OwnList
from hangman.lists.entries import Entry
from hangman.shell.app import App
from hangman.shell.tasks import drive
from hangman.storage.library import LIST, hand_in_counts
from hangman.teach.homework.gradebook import Gradebook, marking
from hangman.teach.homework.store import Filed, filing, gathering
from hangman.translation import tr


class Results:
    """`list_id` is the list on show, or "" for all the lists that have results."""

    def __init__(self, app: App) -> None:
        """Start with no list on show."""
        self._app = app
        self._deleted: list[tuple[str, dict[str, str]]] = []
        self.list_id = ""
        self.own: OwnList | None = None
        self.book = Gradebook([], [])
        self.pages: dict[str, int] = {}

    @property
    def last_deleted(self) -> str:
        """Name what Undo would bring back, or return ""."""
        return self._deleted[-1][0] if self._deleted else ""

    def title(self, list_id: str) -> str:
        """Name a list, even one that this device lacks."""
        stored = self._app.library.get(list_id)
        return (stored and stored.title) or tr("List {code}", code=list_id[:4])

    def namesakes(self) -> dict[str, int]:
        """Count the hand-ins of each other list that has the title of the one on show."""
        title = self.title(self.list_id)
        sizes = hand_in_counts(self._app.store).items()
        return {each: n for each, n in sizes if each != self.list_id and self.title(each) == title}

    async def open(self, list_id: str) -> None:
        """Add up a list's hand-ins. Without the list, its words are known only by number."""
        hand_ins = await drive(gathering(self._app.store, list_id))
        own = await drive(self._app.library.opening(list_id)) if hand_ins else None
        size = max((len(each.marks) for each in hand_ins.values()), default=0)
        entries = own.entries if own else [Entry(tr("Word {n}", n=n + 1)) for n in range(size)]
        book = await drive(marking(hand_ins, entries))
        self.pages = self.pages if list_id == self.list_id else {}
        self.list_id, self.own, self.book = list_id, own, book

    async def collect(self, text: str) -> list[Filed]:
        """Keep the hand-ins in some text. With no list on show, show the one that most are for."""
        filed = await drive(filing(self._app.store, text))
        lists = Counter(each.hand_in.list_id for each in filed if each.hand_in)
        await self.open(self.list_id or max(lists, key=lists.__getitem__, default=""))
        return filed

    async def delete(self, name: str, keys: Sequence[str]) -> None:
        """Delete hand-ins. Undo holds their list too, which may be kept only for their sake."""
        store = self._app.store
        texts = {key: text for key in (LIST + self.list_id, *keys) if (text := store.text(key))}
        self._deleted += [(name, texts)] * bool(keys)
        for key in keys:
            store.delete(key)
        await self.open(self.list_id)

    async def undo(self) -> None:
        """Bring back what was deleted last."""
        for key, text in (self._deleted.pop()[1] if self._deleted else {}).items():
            if self._app.store.text(key) is None:
                self._app.store.write_text(key, text)
        await self.open(self.list_id)
