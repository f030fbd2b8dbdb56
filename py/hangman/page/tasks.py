"""Long work on the page's one thread, in slices short enough that it never freezes."""

import asyncio
from collections.abc import Coroutine, Generator
from time import perf_counter
from typing import Any, TypeVar

from hangman.page.browser import Element, window

SLICE_SECONDS = 0.03

T = TypeVar("T")

_running: dict[str, asyncio.Task[None]] = {}


def restart(name: str, work: Coroutine[Any, Any, None]) -> None:
    """Start work in the background, in place of any earlier work of that name."""
    cancel(name)
    _running[name] = asyncio.ensure_future(work)
    _running[name].add_done_callback(_report_failure)


def cancel(name: str) -> None:
    """Stop the work of that name, if it is still going."""
    if task := _running.pop(name, None):
        task.cancel()


async def pause() -> None:
    """Let the browser paint and handle input."""
    await asyncio.sleep(0.004)


async def drive(steps: Generator[Any, None, T], bar: Element | None = None) -> T:
    """Run a generator to its result. If it takes a while, show what it yields on a bar."""
    deadline = perf_counter() + SLICE_SECONDS
    try:
        while True:
            progress = next(steps)
            if perf_counter() > deadline:
                if bar:
                    _show_progress(bar, progress)
                await pause()
                deadline = perf_counter() + SLICE_SECONDS
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        if bar:
            bar.hidden = True


def _show_progress(bar: Element, progress: float | None) -> None:
    """Show the fraction done, or only that work is going on."""
    bar.hidden = False
    if progress is None:
        bar.removeAttribute("value")
    else:
        bar.value = progress


def _report_failure(task: asyncio.Task[None]) -> None:
    """Put a fault in the console at once; asyncio would wait until the task is collected."""
    if not task.cancelled() and (error := task.exception()):
        from traceback import format_exception

        window.console.error("".join(format_exception(error)))
