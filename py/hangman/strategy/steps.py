"""Long work is a generator, so that the page can answer the player between its steps."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")


def finish(steps: Generator[None, None, _Result]) -> _Result:
    """Run all the steps at once and return their result."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: _Result = done.value
            return result
