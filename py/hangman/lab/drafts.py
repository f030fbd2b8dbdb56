"""The code in the editor, kept on the device as plain text."""

from contextlib import suppress

from hangman.lab.views.starters import starter
from hangman.storage.store import PREFIX, Backend, StorageError

_KEY = PREFIX + "draft:"
_REPLACED = ":replaced"


class Drafts:
    """A draft for each job. What the device will not keep lasts as long as the page."""

    def __init__(self, backend: Backend) -> None:
        """Keep drafts in `backend`."""
        self._backend = backend
        self._unsaved: dict[str, str] = {}

    def read(self, job: str) -> str:
        """Return a job's draft, or its starter if there is none. An empty draft is a draft."""
        draft = self._kept(job)
        return starter(job) if draft is None else draft

    def has_work(self, job: str) -> bool:
        """Tell whether a draft holds something that a student wrote."""
        return self.read(job) not in ("", starter(job))

    def set_aside(self, job: str, draft: str) -> None:
        """Keep code that the next `write` replaces, since the editor's Undo ends with the page."""
        self._unsaved[job + _REPLACED] = draft

    def replaced(self, job: str) -> str | None:
        """Return the code that was last set aside."""
        return self._kept(job + _REPLACED)

    def write(self, job: str, draft: str) -> None:
        """Store a draft and any code that it replaces. Without room for both, store neither."""
        aside = job + _REPLACED
        self._unsaved[job] = draft
        if self._unsaved.get(aside) == draft:  # The replacement has been undone.
            del self._unsaved[aside]
        with suppress(StorageError):
            if aside in self._unsaved:
                self._store_both(aside, job)
            else:
                self._store(job)
            del self._unsaved[job]
            self._unsaved.pop(aside, None)

    def is_kept(self, job: str) -> bool:
        """Tell whether all that was written for a job has reached the device."""
        return job not in self._unsaved

    def _store(self, name: str) -> None:
        """Put unsaved code on the device."""
        self._backend.set(_KEY + name, self._unsaved[name])

    def _store_both(self, first: str, second: str) -> None:
        """Put two pieces of code on the device, or leave it as it was."""
        earlier = self._backend.get(_KEY + first)
        self._store(first)
        try:
            self._store(second)
        except StorageError:
            if earlier is None:
                self._backend.remove(_KEY + first)
            else:
                self._backend.set(_KEY + first, earlier)
            raise

    def _kept(self, name: str) -> str | None:
        """Return what was last written under a name."""
        if name not in self._unsaved:
            with suppress(StorageError):
                return self._backend.get(_KEY + name)
        return self._unsaved.get(name)
