"""The `hangman` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = argparse.ArgumentParser(prog="hangman")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve").add_argument("--port", type=int)
    commands.add_parser("build").add_argument("folder", type=Path)
    options = parser.parse_args(argv)
    from hangman import publish

    try:
        if options.command == "serve":
            publish.serve(options.port)
        else:
            publish.build(options.folder)
    except publish.PublishError as error:
        print(f"hangman: {error}", file=sys.stderr)
        return 1
    return 0
