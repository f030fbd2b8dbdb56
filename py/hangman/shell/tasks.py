"""Long work on the page's one thread, in slices short enough that it never freezes."""

import asyncio
from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import Any, TypeVar

from hangman.steps import Steps

SLICE_SECONDS = 0.03

T = TypeVar("T")


class Tasks:
    """Work in the background, one piece to a name."""

    def __init__(self, on_fault: Callable[[BaseException], None]) -> None:
        """Hand any error to `on_fault` at once; asyncio would wait until the task is collected."""
        self._on_fault = on_fault
        self._running: dict[str, asyncio.Task[None]] = {}

    def restart(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Start work in place of any earlier work of that name."""
        self.cancel(name)
        self._running[name] = asyncio.ensure_future(work)
        self._running[name].add_done_callback(self._check)

    def cancel(self, name: str) -> None:
        """Stop the work of that name, if it is still going."""
        if task := self._running.pop(name, None):
            task.cancel()

    def _check(self, task: asyncio.Task[None]) -> None:
        """Report work that ended in an error."""
        if not task.cancelled() and (error := task.exception()):
            self._on_fault(error)


async def pause() -> None:
    """Let the browser paint and handle input."""
    await asyncio.sleep(0.004)


async def drive(
    steps: Steps[T],
    show: Callable[[float | None], None] | None = None,
    seconds: float = SLICE_SECONDS,
) -> T:
    """Run steps to their result, pausing now and then to `show` how far they have got."""
    deadline = perf_counter() + seconds
    try:
        while True:
            progress = next(steps)
            if perf_counter() > deadline:
                if show:
                    show(progress)
                await pause()
                deadline = perf_counter() + seconds
    except StopIteration as finished:
        result: T = finished.value
        return result
