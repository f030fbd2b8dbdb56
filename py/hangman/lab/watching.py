"""Follows a run in a worker or a child process, which may hang, die or talk nonsense."""

import asyncio
from collections.abc import Awaitable, Callable

from hangman.lab import limits
from hangman.lab.events import Report, Verdict, decode

QUIET_SECONDS = 90
"""How long a run may be silent while Python starts, or outside the student's functions."""
RUN_SECONDS = 600


async def watch(
    report: Report,
    receive: Callable[[], Awaitable[str]],
    on_news: Callable[[Report], object] = lambda _: None,
) -> None:
    """Fill a report with events, until the run ends or has to be given up."""
    try:
        async with asyncio.timeout(RUN_SECONDS):
            while not report.is_done:
                patience = limits.PATIENCE_SECONDS if report.calling else QUIET_SECONDS
                async with asyncio.timeout(patience):
                    report.add(decode(await receive()))
                on_news(report)
    except TimeoutError:
        report.cut_short(Verdict.ENDLESS)
    except (ValueError, LookupError, TypeError):  # No event, such as the "" of a dead process.
        report.cut_short(Verdict.CRASH)
