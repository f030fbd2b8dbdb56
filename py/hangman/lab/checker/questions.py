"""Tells a game's other questions from its request for a letter, and answers them."""

import re
from enum import StrEnum, auto

from hangman.lab.checker.screens import lists_letters, prompt_of, remembered


class Asked(StrEnum):
    """What a prompt wants."""

    LETTER = auto()
    AGAIN = auto()
    ENTER = auto()
    NAME = auto()
    YES = auto()
    UNKNOWN = auto()
    # A cheater's settings.
    FILE = auto()
    MODE = auto()
    LEVEL = auto()
    MISSES = auto()
    LENGTH = auto()


ANSWERS = {Asked.ENTER: "", Asked.NAME: "Sam", Asked.YES: "yes", Asked.UNKNOWN: "1"}

_FIRST = {
    Asked.AGAIN: r"play again|another (game|round)|new game|replay|(again|more)\W+y(es)?\W+(or )?n",
    Asked.ENTER: r"(^\W*|[.!?,] +|please )(press|hit) \W?(enter|return|any key)"
    r"(?!.*(after|letter|confirm|submit))",
}
_SETTINGS = {
    Asked.FILE: r"file ?name|name of .*file|which file",
    Asked.MODE: r"\bt\)?est|\bd\)?ebug|^(?!.*(easy|hard)).*\bmode\b",
    Asked.LEVEL: r"e\)?asy.*h\)?ard|h\)?ard.*e\)?asy|difficulty",
    Asked.MISSES: r"miss|wrong|incorrect|bad|mistakes|guesses|tries|lives|attempts|chances|errors",
    Asked.LENGTH: r"letters|length|long|size|characters",
}
_LAST = {
    Asked.NAME: r"your (\w+ )?name|\bname\W*$|\bwho\b|call you|nombre|\bnom\b",
    Asked.YES: r"\by(es)?\W{1,3}(or )?no?\b",
    Asked.LETTER: r"letter|guess|character",
}
_LEAST_SURE = {Asked.YES: r"^(?!.*\b(how|what|which)\b).*\b((do|would|shall|are) (you|we)|ready)\b"}


@remembered
def asked_by(screen: str, unset: frozenset[Asked] = frozenset(), has_board: bool = False) -> Asked:
    """Tell what a screen is waiting for. A setting is looked for only while it is `unset`."""
    prompt, *earlier = [line for line in reversed(screen.splitlines()) if line.strip()] or [""]
    is_turn = lists_letters(screen)
    settings = {asked: signs for asked, signs in _SETTINGS.items() if asked in unset}
    if asked := _first_in(prompt, _FIRST | ({} if is_turn else settings) | _LAST):
        return asked
    if is_turn or has_board:
        return Asked.LETTER
    found = [*(_first_in(line, settings) for line in earlier), _first_in(prompt, _LEAST_SURE)]
    return next(filter(None, found), Asked.UNKNOWN)


def yes_or_no(question: str, *, is_yes: bool) -> str:
    """Return an answer as the question itself spells it."""
    spelled = re.findall(r"(?i)\b(y|yes)\W{1,3}(?:or )?(no?)\b", question) or [("yes", "no")]
    return str(spelled[-1][not is_yes])


def options_in(question: str) -> list[str]:
    """Return what might be typed to choose a mode, the likeliest first."""
    question = question[-300:]
    marked = re.findall(r"""['"(\[](\w+)['")\]]""", question)
    singles = re.findall(r"\b(?<!')[^\Wa]\b", question)
    usual = "t g p d y n test testing debug play playing game yes no true false 1 2 0"
    options = [*marked, *singles, *usual.split(), *prompt_of(question)]
    return [*dict.fromkeys([*options, *map(str.title, options)]), ""]


def _first_in(line: str, signs: dict[Asked, str]) -> Asked | None:
    """Return the first kind of question whose signs are in a line."""
    return next((asked for asked, sign in signs.items() if re.search(sign, line[-300:])), None)
