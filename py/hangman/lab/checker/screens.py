"""Reads the facts of a game from what a solution printed, whatever its wording."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from hangman.engine.letters import GAP, LATIN

GAPS = (GAP, "*", "-", "?", ".")
"""How programs write a hidden letter, where the assignment leaves that open."""

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {"last": 1, "final": 1, "single": 1} | {
    word: n for n, word in enumerate(_SPELLED.split())
}
_NOUNS = {
    "guess": "guess guesses try tries attempt attempts life lives chance chances miss misses",
    "warning": "warning warnings",
    "length": "letter letters character characters",
}
_NOUN_OF = {word: noun for noun, words in _NOUNS.items() for word in words.split()}
_LABELS = frozenset(["guesses", "tries", "attempts", "lives", "chances", "misses", "warnings"])
"""The nouns that can name a number from before it, as in "Guesses left: 5"."""
_COSTS = frozenset(["lose", "lost", "loses", "losing", "cost", "costs", "minus"])
_TOKEN = re.compile(r"(?<!\d)\d{1,9}(?!\d)|[a-z]+")
_SHARE = re.compile(r"(?<!\d)(\d{1,2}) ?(?:/|of|out of) ?(\d{1,2})(?!\d)")
_TALLY = re.compile(r"([☀-➿\U0001f300-\U0001faff])(?:[ ️]*\1)*")
_WARNINGS_LEFT = re.compile(
    r"(?<![\w:-])(-?\d{1,9}) warning[s()]* (?:left|remaining)(?!:? *-?\d)"
    r"|warnings (?:left|remaining):? (-?\d{1,9})(?! guess)"
)
_ASCENDING = re.compile("(?=[a-q])" + "?".join(LATIN) + "?")
_FEWEST_LETTERS = 10
_SINGLE_LETTERS = re.compile(rf"(?:\b[a-z]\b[ ,']*){{{_FEWEST_LETTERS},}}")

remembered = lru_cache(maxsize=2048)
"""The same screens and lines come up in game after game."""


def plain(printed: str) -> str:
    """Return printed text in small letters, without its colours."""
    return _COLOUR.sub("", printed).lower()


def words_in(screen: str) -> set[str]:
    """Return the runs of letters."""
    return set(re.findall("[a-z]+", screen))


def prompt_of(screen: str) -> list[str]:
    """Return the words of a screen's last line."""
    return re.findall(r"[^\W\d_]{2,}|>", screen.strip().rpartition("\n")[2])


def numbers_in(screen: str) -> list[int]:
    """Return the whole numbers, in digits or in English."""
    return [number for number, _ in _labelled(screen)]


@remembered
def counts_of(noun: str, screen: str) -> set[int]:
    """Return the numbers that could be counting a noun: all but those said to count another.

    "2 of 6" may mean that 4 are left, and a row of hearts is a number too.
    """
    counts = {number for number, nouns in _labelled(screen) if noun in nouns or not nouns}
    shares = {int(whole) - int(part) for part, whole in _SHARE.findall(screen)}
    return counts | shares | {row[0].count(row[1]) for row in _TALLY.finditer(screen)}


@remembered
def warnings_stated(screen: str) -> set[int]:
    """Return the numbers that can only be meant as the warnings left."""
    return {int(before or after) for before, after in _WARNINGS_LEFT.findall(screen)}


@remembered
def lists_letters(screen: str) -> bool:
    """Tell whether much of the alphabet is shown, in order or letter by letter."""
    runs = _ASCENDING.findall(re.sub("[^a-z]+", "", screen))
    return max(map(len, runs), default=0) >= _FEWEST_LETTERS or bool(_SINGLE_LETTERS.search(screen))


@remembered
def shows_letters(screen: str, available: str) -> bool:
    """Tell whether just these letters are listed, however they are set apart or labelled."""
    places = [found.start() for found in re.finditer("[a-z]", screen)]
    letters = "".join(screen[place] for place in places)

    def runs_on(outer: int, inner: int, step: int) -> bool:
        """Tell whether the letter beyond one end of the list is really one more of it."""
        if not 0 <= outer < len(letters) or (letters[outer] < letters[inner]) != (step > 0):
            return False
        first, second, third = sorted(places[n] for n in (outer, inner, inner + step))
        return screen[first + 1 : second] == screen[second + 1 : third]

    if (first := letters.rfind(available)) >= 0:
        last = first + len(available) - 1
        return not runs_on(first - 1, first, 1) and not runs_on(last + 1, last, -1)
    unsorted = [*_SINGLE_LETTERS.findall(screen), *words_in(screen)]
    return any(sorted(filter(str.isalpha, each)) == list(available) for each in unsorted)


def shows(pattern: str, screen: str, gaps: Iterable[str] = GAPS) -> bool:
    """Tell whether a pattern or a word is shown, with any of these signs for a gap."""
    return any(places_of(pattern, screen, gap) for gap in gaps)


def places_of(pattern: str, screen: str, gap: str = GAP) -> list[int]:
    """Return where a pattern or a word is shown, however it is spaced, with no gap to spare."""
    if GAP in pattern and gap not in screen:
        return []
    return [found.start() for found in _finder(pattern, gap).finditer(screen)]


@remembered
def _finder(pattern: str, gap: str) -> re.Pattern[str]:
    """Compile the search for a pattern. Stars beside one are taken for decoration."""
    slots = "[ ,'|]*".join(map(re.escape, pattern.replace(GAP, gap)))
    spare = re.escape(GAP if gap == "*" else gap)
    return re.compile(rf"(?<!{spare})(?<!{spare} ){slots}(?! ?{spare})")


def _labelled(screen: str) -> Iterator[tuple[int, set[str]]]:
    """Yield each number with the nouns on either side that may say what it counts."""
    for sentence in re.split(r"[.!?\n]", screen):
        tokens = _TOKEN.findall(sentence)
        label, taken = "", -1
        for place, token in enumerate(tokens):
            if token.isdigit() or token in _NUMBER_WORDS:
                ahead = [word for word in tokens[place + 1 : place + 3] if word != "more"]
                after = _NOUN_OF.get("".join(ahead[:1]), "")
                is_cost = place > 0 and tokens[place - 1] in _COSTS and bool(after)
                nouns = {"cost"} if is_cost else {label, after} - {""}
                yield int(_NUMBER_WORDS.get(token, token)), nouns
                label, taken = "", -1 if label else place + 1
            elif place != taken and token in _LABELS:
                label = _NOUN_OF[token]
