"""`hangman play` and `hangman words`."""

import io
import os
import sys
from collections.abc import Sequence
from typing import Unpack

from hangman import load_words
from hangman.console import lines as wording
from hangman.console.play import play
from hangman.console.questions import complete
from hangman.console.terminal import ask_and_echo, say
from hangman.engine.languages import language_named
from hangman.engine.wordlist import WordList
from hangman.lists.entries import Entry, ListError
from hangman.lists.reader import AmbiguousListError, Columns, Options, Reading, read_file
from hangman.lists.reading import EVERY_COLUMN, WHOLE_LINE
from hangman.variants.setup import Setup, start
from hangman.variants.spelling import without_word

COLUMN_NAMES = {"all": EVERY_COLUMN, "line": WHOLE_LINE}


def play_game(
    setup: Setup,
    mode: str | None,
    path: str | None,
    columns: Columns | None,
    **options: Unpack[Options],
) -> None:
    """Load the words, ask for any missing settings, and play one game."""
    say(wording.LOADING)
    if path is None:
        words, clues = load_words(language=options.get("language")), dict[str, str]()
    else:
        entries = _entries_to_play(path, columns, **options)
        language, clues = language_named(options.get("language")), dict(entries)
        words = WordList((entry.word for entry in entries), language=language)
    say(wording.loaded(len(words)))
    try:
        setup, mode = complete(setup, mode, words, ask_and_echo)
    except EOFError:
        say("", "The input ended before the game began.")
        return
    game = start(setup, words)
    clue = without_word(clues.get(game.secret, ""), game.secret, game.language)
    play(game, ask_and_echo, is_testing=mode == "test", clue=clue)


def show_words(path: str, columns: Columns | None, **options: Unpack[Options]) -> None:
    """Print a list as it was understood, and the rows left out to standard error."""
    reading = _read(path, columns, **options)
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # Redirected output is a list file, which must not lose the letters that a locale lacks.
        sys.stdout.reconfigure(encoding="utf-8")
    say("\n".join("\t".join(filter(None, entry)) for entry in reading.entries))
    for line, text, reason in reading.skipped:
        print(f"line {line}: left out “{text}”: {reason}", file=sys.stderr)


def fresh_seed() -> str:
    """Return a seed for a game that was given none."""
    return os.urandom(5).hex()


def _entries_to_play(
    path: str, columns: Columns | None, **options: Unpack[Options]
) -> Sequence[Entry]:
    """Read a list. The rows left out are only counted, since one might give the secret away."""
    reading = _read(path, columns, **options)
    if count := len(reading.skipped):
        print(f"hangman: rows left out: {count}. `hangman words` lists them.", file=sys.stderr)
    return reading.entries


def _read(path: str, columns: Columns | None, **options: Unpack[Options]) -> Reading:
    """Read a file, adding to any doubt the options that settle it."""
    try:
        reading = read_file(path, columns, **options)
    except AmbiguousListError as error:
        if error.reading.encodings:
            flags = f"--encoding {error.reading.encodings[0].encoding}"
            advice = f"If none is right, save it as “CSV UTF-8”. To accept the first, add {flags}"
            raise ListError(f"{error} {advice}") from error
        word, clue = error.reading.columns
        names = {index: name for name, index in COLUMN_NAMES.items()}
        flags = f"--word-column {names.get(word, word + 1)}"
        if clue is not None:
            flags += f" --clue-column {clue + 1}"
        raise ListError(f"{error} To accept that reading, add {flags}") from error
    if reading.notice:
        print(f"hangman: {reading.notice}", file=sys.stderr)
    return reading
