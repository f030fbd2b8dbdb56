"""The process in which `hangman check --no-sandbox` runs a file: a job in, and events out."""

import os
import sys
from contextlib import suppress
from functools import partial

from hangman.lab.jobs import serve

if sys.platform != "win32":
    import resource

MEMORY_BYTES = 2 << 30


def main() -> None:
    """Do the job on the first line of standard input, and print a line for each event."""
    if sys.platform != "win32":
        # A string that doubles for ever would use up the machine before its steps ran out.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    with os.fdopen(os.dup(1), "w") as events:
        # What bypasses sys.stdout, as `os.system("clear")` does, must not land among the events.
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        serve(input(), "", partial(print, file=events, flush=True))


if __name__ == "__main__":
    main()
