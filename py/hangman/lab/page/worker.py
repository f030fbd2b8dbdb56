"""The page's end of a worker, which serves one piece of code and is then thrown away."""

import asyncio
import json
from collections.abc import Callable

from hangman.lab.events import Report
from hangman.lab.jobs import Job
from hangman.lab.watching import watch
from hangman.shell.page.browser import Event, lasting, loader


class Worker:
    """A Python of its own, which starts at once so as to be ready for its job."""

    def __init__(self) -> None:
        """Start the worker, and keep what it sends."""
        self._inbox: asyncio.Queue[str] = asyncio.Queue()
        self._listener = lasting(self._receive)
        self._worker = loader.startWorker()
        self._worker.onmessage = self._worker.onerror = self._listener
        self.report = Report()

    async def run(self, job: Job, on_news: Callable[[Report], object] = lambda _: None) -> Report:
        """Fill a new `report` until the job ends or hangs."""
        self.report = Report()
        self._worker.postMessage(json.dumps(job))
        await watch(self.report, self._inbox.get, on_news)
        return self.report

    def end(self) -> None:
        """End the worker, whatever it is doing."""
        self._worker.terminate()
        self._worker.onmessage = self._worker.onerror = None
        self._listener.destroy()

    def _receive(self, event: Event) -> None:
        """Keep a message. Anything but text means that the worker has failed."""
        data = getattr(event, "data", None)
        self._inbox.put_nowait(data if isinstance(data, str) else "")
