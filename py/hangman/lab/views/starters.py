"""The code that the editor holds at first. A bot works, and is easy to beat.

An assignment's functions are empty, and their docstrings are the rules that the checker goes by.
"""

import re
import textwrap
from typing import NamedTuple

from hangman.lab.checker.courses import DUKE, EDX, MIT, MIT_100L, Course
from hangman.translation import tr

_BOT = """\
import random


def guess(pattern, guessed, words):
    # {pick}
    word = random.choice(words)
    # {try_it}
    for letter in word:
        if letter not in guessed:
            return letter
"""

_OPPONENT = """\
import random


def choose(families, letter, guessed):
    # {deny}
    for pattern in families:
        if letter not in pattern:
            return pattern
    # {give_in}
    return random.choice(list(families))
"""

_LOADING = """\
import random
import string


def {load}():
    with open("{words_file}") as file:
        return file.read().split()


def {choose}(wordlist):
    return random.choice(wordlist)


wordlist = {load}()
"""

_GUESSES = '"apple", ["p", "e", "z"]'
_AVAILABLE = '["p", "e", "z"]) -> "abcdfghijklmnoqrstuvwxy"'
_FUNCTIONS = {
    "is_word_guessed": ("secret_word, letters_guessed", f"{_GUESSES}) -> False"),
    "get_guessed_word": ("secret_word, letters_guessed", f'{_GUESSES}) -> "_ pp_ e"'),
    "get_available_letters": ("letters_guessed", _AVAILABLE),
    "match_with_gaps": ("my_word, other_word", '"a_ _ le", "apple") -> True'),
    "show_possible_matches": ("my_word", '"a_ pl_ ")  # ample amply'),
    "hangman_with_hints": ("secret_word", ""),
    "isWordGuessed": ("secretWord, lettersGuessed", f"{_GUESSES}) -> False"),
    "getGuessedWord": ("secretWord, lettersGuessed", f'{_GUESSES}) -> "_ pp_ e"'),
    "getAvailableLetters": ("lettersGuessed", _AVAILABLE),
    "has_player_won": ("secret_word, letters_guessed", f"{_GUESSES}) -> False"),
    "get_word_progress": ("secret_word, letters_guessed", f'{_GUESSES}) -> "*pp*e"'),
}
"""Each function's parameters, and what follows its bracket in an example."""
_WIDTH = 72


class Assignment(NamedTuple):
    """What a course's starter has of its own."""

    course: Course
    file_name: str
    game: str
    parameters: str
    arguments: str
    load: str = "load_words"
    choose: str = "choose_word"


ASSIGNMENTS = {
    "check": Assignment(MIT, "hangman.py", "hangman", "secret_word", "choose_word(wordlist)"),
    "check-edx": Assignment(
        EDX,
        "ps3_hangman.py",
        "hangman",
        "secretWord",
        "chooseWord(wordlist)",
        "loadWords",
        "chooseWord",
    ),
    "check-100l": Assignment(
        MIT_100L, "hangman.py", "hangman", "secret_word, with_help", "choose_word(wordlist), True"
    ),
    "check-duke": Assignment(DUKE, "PlaySmartyHangman.py", "play", "", ""),
}
"""By the name under which the draft is stored."""


def starter(draft: str) -> str:
    """Return what a draft holds at first."""
    if draft in ASSIGNMENTS:
        # French sets no-break spaces before some marks, and the editor would warn of them.
        return re.sub(r"[^\S\n]", " ", _assignment(ASSIGNMENTS[draft]))
    return {"bot": _BOT, "opponent": _OPPONENT}[draft].format(
        pick=tr("Pick a word that still fits."),
        try_it=tr("Try its first hidden letter."),
        deny=tr("Make the guess a miss if possible."),
        give_in=tr("Otherwise keep any family."),
    )


def _assignment(assignment: Assignment) -> str:
    """Write a file that loads the words, has a function to fill in for each part, and plays."""
    course = assignment.course
    advice = tr("Write your code in place of each pass. You may add functions of your own.")
    loading = _LOADING.format(words_file=course.words_file, **assignment._asdict())
    functions = (_function(assignment, name) for name in course.functions or [""])
    start = f"{assignment.game}({assignment.arguments})"
    if "hangman_with_hints" in course.functions:
        hints = tr("To play with hints, call {name} here instead.", name="hangman_with_hints")
        start = f"# {hints}\n    {start}"
    top = f"# {course.name}\n{_wrapped(advice, '# ', '# ')}\n\n{loading}"
    return "\n\n".join([top, *functions, f'if __name__ == "__main__":\n    {start}\n'])


def _function(assignment: Assignment, name: str) -> str:
    """Write an empty function. With no name, it is the whole game."""
    parameters, example = _FUNCTIONS.get(name, (assignment.parameters, ""))
    rules = [tr(rule.sentence) for rule in assignment.course.rules if rule.function == name]
    bullet = "- " * (len(rules) > 1)
    lines = [_wrapped(rule, f"    {bullet}", " " * (4 + len(bullet))) for rule in rules]
    docstring = "\n".join(lines) + f"\n\n    {name}({example}" * bool(example)
    return (
        f'def {name or assignment.game}({parameters}):\n    """\n{docstring}\n    """\n    pass\n'
    )


def _wrapped(text: str, first: str, later: str) -> str:
    """Break a sentence into lines that fit the editor, each with its start."""
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=later)
