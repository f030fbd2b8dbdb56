"""Checks many files, of which none can stop the rest."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from hangman.lab.checker.checklist import Checklist
from hangman.lab.events import Mark, Report
from hangman.lab.jobs import CHECK, Job
from hangman.lab.marking.handins import Read, modules_of
from hangman.lab.source import SourceError


class Marked(NamedTuple):
    """What came of one file."""

    name: str
    report: Report
    refusal: str = ""
    """Why it was not run, if it was not."""

    @property
    def checklist(self) -> Checklist:
        """Return its findings, laid against the rules."""
        return Checklist.of(self.report)

    @property
    def rules_passed(self) -> int:
        """Count the rules that it keeps."""
        return self.checklist.tally(Mark.PASSED)


class Marker(NamedTuple):
    """A way to read files and to run them."""

    read: Read
    run: Callable[[Job], Awaitable[Report]]
    course: str | None = None
    is_one_student: bool = False
    """Whether the files at the top are one student's, and so may import each other."""

    async def mark(self, name: str) -> Marked:
        """Check one file."""
        try:
            source = await self.read(name)
        except (SourceError, OSError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            return Marked(name, Report(course=self.course or ""), reason)
        has_own_folder = self.is_one_student or "/" in name
        modules = await modules_of(name, source, self.read) if has_own_folder else {}
        return Marked(name, await self.run(Job(CHECK, source, self.course, modules)))

    async def mark_all(
        self, names: Sequence[str], at_once: int, on_marked: Callable[[Marked], object]
    ) -> list[Marked]:
        """Check a few files at a time, and pass on each result in the order of the names."""
        turns = asyncio.Semaphore(at_once)

        async def mark_in_turn(name: str) -> Marked:
            """Wait for a turn, and check a file."""
            async with turns:
                return await self.mark(name)

        tasks = [asyncio.ensure_future(mark_in_turn(name)) for name in names]
        try:
            for task in tasks:
                on_marked(await task)
            return [task.result() for task in tasks]
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
