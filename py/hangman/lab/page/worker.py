"""The page's end of a worker, which does one job and is then thrown away."""

import asyncio
from collections.abc import Callable

from hangman.lab.events import Report, Verdict, decode
from hangman.lab.limits import PATIENCE_SECONDS
from hangman.shell.page.browser import Event, lasting, loader, to_js


class Worker:
    """A Python of its own, which starts at once so as to be ready for its job."""

    def __init__(self) -> None:
        """Start the worker, and keep what it sends. None stands for its death."""
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._listener = lasting(self._receive)
        self._worker = loader.startWorker()
        self._worker.onmessage = self._worker.onerror = self._listener
        self.report = Report()

    async def run(
        self, job: str, source: str, with_rivals: bool, on_news: Callable[[Report], object]
    ) -> None:
        """Fill `report` until the job ends or hangs."""
        self._worker.postMessage(to_js({"job": job, "source": source, "withRivals": with_rivals}))
        try:
            while not self.report.is_done:
                async with asyncio.timeout(PATIENCE_SECONDS if self.report.calling else None):
                    message = await self._inbox.get()
                if message is None:
                    return self.report.cut_short(Verdict.CRASH)
                self.report.add(decode(message))
                on_news(self.report)
        except TimeoutError:
            self.report.cut_short(Verdict.ENDLESS)

    def end(self) -> None:
        """End the worker, whatever it is doing."""
        self._worker.terminate()
        self._worker.onmessage = self._worker.onerror = None
        self._listener.destroy()

    def _receive(self, event: Event) -> None:
        """Keep a message. Anything but text means that the worker has failed."""
        data = getattr(event, "data", None)
        self._inbox.put_nowait(data if isinstance(data, str) else None)
