"""Ask for the settings that a plain-rules game still needs."""

from collections.abc import Iterable
from itertools import groupby

from hangman.console.terminal import Ask, say
from hangman.engine.rules import DEFAULT_MISSES, MISSES_RANGE
from hangman.engine.wordlist import SHORTEST_WORD, WordList
from hangman.variants.setup import Setup, SetupError, settle, variant_of

MODES = ("play", "test")


def complete(setup: Setup, mode: str | None, words: WordList, ask: Ask) -> tuple[Setup, str]:
    """Return the setup and the mode, asking for what was not given. Enter takes the default."""
    if variant_of(setup.game).rules.guesses:
        return setup, mode or MODES[0]
    if setup.length is None and setup.secret is None:
        if not words.lengths:
            raise SetupError(f"The list has no single word of {SHORTEST_WORD} letters or more.")
        # A bad option is an error at once, not a question that no answer can satisfy.
        settle(setup._replace(length=min(words.lengths)), words)
        setup = _ask_number(f"Word length ({_spans(words.lengths)}): ", "length", setup, words, ask)
    settle(setup, words)
    if setup.misses is None:
        prompt = f"Misses allowed ({_spans(MISSES_RANGE)}; Enter for {DEFAULT_MISSES}): "
        setup = _ask_number(prompt, "misses", setup, words, ask)
    return setup, mode or _ask_mode(ask)


def _ask_number(prompt: str, setting: str, setup: Setup, words: WordList, ask: Ask) -> Setup:
    """Ask for the length or the misses until the engine accepts the answer."""
    while True:
        answer = ask(prompt).strip()
        try:
            value = int(answer) if answer else None
            changed = (
                setup._replace(length=value)
                if setting == "length"
                else setup._replace(misses=value)
            )
            settle(changed, words)
        except SetupError as error:
            say(str(error))
        except ValueError:
            say("Please type a whole number.")
        else:
            return changed


def _ask_mode(ask: Ask) -> str:
    """Ask for the mode until the answer names one: "t", "test" and "testing" all do."""
    while True:
        answer = ask("Mode (play, or test to see the secret; Enter for play): ").strip().lower()
        for mode in MODES:
            if f"{mode}ing".startswith(answer):
                return mode
        say("Please type play or test.")


def _spans(numbers: Iterable[int]) -> str:
    """Write rising numbers briefly, such as "3-22, 28"."""
    groups = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in group] for _, group in groups)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
