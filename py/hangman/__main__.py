"""Let `python -m hangman` stand in for the `hangman` command."""

import sys

from hangman.cli import main

sys.exit(main())
