"""The helper functions, each tried on every small input in order of size, and then on real words.

Nothing is tried that an assignment leaves open, such as capitals.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import permutations, product

from hangman.engine.game import unguessed
from hangman.engine.language import UNNAMED
from hangman.engine.letters import GAP, LATIN
from hangman.lab.checker.courses import Course
from hangman.lab.checker.screens import plain, words_in
from hangman.lab.checker.solution import RUNAWAY, Solution
from hangman.lab.checker.wording import NO_MATCH, message_of
from hangman.lab.checker.words import WORDS
from hangman.lab.events import Finding, Verdict
from hangman.lab.program import Failure, brief, clipped, written_call

Spacing = Callable[[str], str]
"""A way to write a pattern such as "a__le"."""

_LONGER_WORDS = ("apple", "banana", "assess", "mississippi", "abracadabra", "dolphin", LATIN)
_PAIRED_WORDS = ("apple", "ample", "apply", "tact", "tart", "tactic", "assess", "banana", "cabana")
# The list's first word and its last are among the matches.
_PATTERNS_TO_LIST = ("ca_", "t__t", "a_pl_", "a__l_", "_e__a", "__tch", "____", "tact", "_a_a_a")
_PATTERNS_OF_NOTHING = ("abbbb_", "t_ct_", "_" * 12)


def ours(course: Course, key: str) -> Callable[..., object]:
    """Return the helper that keeps a rule."""
    helpers: dict[str, Callable[..., object]] = {
        "is_guessed": lambda word, guessed: set(word) <= set(guessed),
        "progress": lambda word, guessed: _written(course, UNNAMED.reveal(word, guessed)),
        "available": lambda guessed: unguessed(LATIN, guessed),
        "match": lambda pattern, word: UNNAMED.reveal(word, pattern) == _unspaced(pattern),
        "matches": lambda pattern, *_: print(*matches_of(_unspaced(pattern)) or ["No matches"]),
    }
    return helpers[key]


def check_helper(solution: Solution, name: str, key: str) -> None:
    """Raise `Failure` with the smallest input on which a function breaks its rule."""
    course = solution.course
    if key == "matches":
        _in_either_spacing(solution, partial(_check_lists, solution, name))
    elif key == "match":
        _in_either_spacing(solution, partial(_check_pairs, solution, name))
    else:
        cases = _guesses(course) if key == "available" else _words_and_guesses(course)
        _compare(solution, name, key, cases)


def matches_of(pattern: str) -> list[str]:
    """Return the words of the checker's list that match a pattern."""
    return list(WORDS.of_shape(GAP * len(pattern)).matching(pattern))


def wrong_word(
    solution: Solution, screen: str, pattern: str, needed: Iterable[str]
) -> tuple[Verdict, str] | None:
    """Return a `needed` word that is not printed, or else a printed one that does not match."""
    printed = words_in(screen)
    if missing := set(needed) - printed:
        return Verdict.MISSING_WORD, min(missing)
    strays = printed.difference(matches_of(pattern), words_in(pattern), solution.own_wording)
    if extra := strays.intersection(WORDS):
        return Verdict.EXTRA_WORD, min(extra, key=lambda word: (len(word), word))
    return None


def _compare(solution: Solution, name: str, key: str, cases: Iterable[Sequence[object]]) -> None:
    """Make each call, and fail at the first whose result is not as ours is."""
    right = ours(solution.course, key)
    for arguments in cases:
        try:
            _expect(solution, name, key, arguments, right(*arguments))
        except Failure as failure:
            if failure.finding.verdict in RUNAWAY:
                raise
            solution.restart()
            _expect(solution, name, key, arguments, right(*arguments))
            raise Failure(replace(failure.finding, verdict=Verdict.REMEMBERS)) from None


def _expect(
    solution: Solution, name: str, key: str, arguments: Sequence[object], expected: object
) -> None:
    """Make a call, and fail unless its result is as expected. Most spacing is a matter of taste."""
    course, result = solution.course, solution.call(name, *arguments)
    value = result.value
    if isinstance(value, str) and isinstance(expected, str):
        is_exact = course.is_exact and key == "available"
        is_same = value == expected or (not is_exact and _unspaced(value) == _unspaced(expected))
        if is_same and not (course.gap.endswith(" ") and GAP * 2 in value):
            return
        verdict = Verdict.SPACING if is_same else Verdict.RESULT
    elif isinstance(value, int) and value == expected:
        return
    elif value is None:
        verdict = Verdict.PRINTS if result.printed.strip() else Verdict.NO_RETURN
    else:
        verdict = Verdict.RESULT
    call, printed = written_call(name, arguments), clipped(result.printed)
    raise Failure(Finding(name, verdict, call, (), brief(value), brief(expected), printed))


def _check_pairs(solution: Solution, name: str, spaced: Spacing) -> None:
    """Expect True just when the word could be behind the pattern."""
    _compare(solution, name, "match", ((spaced(pattern), word) for pattern, word in _pairs()))


def _check_lists(solution: Solution, name: str, spaced: Spacing) -> None:
    """Expect every match to be printed and no other word, with a remark just when there is none."""
    findings, messages = {}, {}
    for pattern in (*_PATTERNS_TO_LIST, *_PATTERNS_OF_NOTHING):
        result = solution.call(name, spaced(pattern))
        screen, call = plain(result.printed), written_call(name, [spaced(pattern)])
        finding = Finding(name, Verdict.SILENT, call, printed=clipped(result.printed))
        if not screen.strip() and result.value:
            raise Failure(replace(finding, verdict=Verdict.RETURNS, came=brief(result.value)))
        if wrong := wrong_word(solution, screen, pattern, matches_of(pattern)):
            raise Failure(replace(finding, verdict=wrong[0], expected=wrong[1]))
        # An empty list, or a count of 0, says that there is none as well as words do.
        screen = re.sub(r"\[\]|\b0\b", " zero ", screen)
        findings[pattern] = finding
        messages[pattern] = message_of(screen, words_in(pattern).union(WORDS))
    for nothing, listed in product(_PATTERNS_OF_NOTHING, _PATTERNS_TO_LIST):
        if messages[nothing] <= messages[listed]:
            if any(map(NO_MATCH.search, messages[nothing])):
                raise Failure(replace(findings[listed], verdict=Verdict.SAYS_NONE))
            raise Failure(findings[nothing])


def _in_either_spacing(solution: Solution, attempt: Callable[[Spacing], None]) -> None:
    """Accept a function that reads patterns as the file writes them, or as the assignment does."""
    own, usual = cache(partial(_as_the_file_does, solution)), partial(_written, solution.course)
    try:
        attempt(own)
    except Failure as failure:
        if own("ab__") != usual("ab__") and failure.finding.verdict not in RUNAWAY:
            with suppress(Failure):
                return attempt(usual)
        raise


def _as_the_file_does(solution: Solution, pattern: str) -> str:
    """Space a pattern with the file's own `get_guessed_word`, if that works."""
    with suppress(Failure):
        if "get_guessed_word" not in solution.runaways:
            shown = sorted(set(pattern) - {GAP})
            written = solution.call("get_guessed_word", pattern.replace(GAP, "z"), shown).value
            if isinstance(written, str) and _unspaced(written) == pattern:
                return written
    return _written(solution.course, pattern)


def _written(course: Course, pattern: str) -> str:
    """Write a pattern as an assignment does."""
    return pattern.replace(GAP, course.gap)


def _unspaced(text: str) -> str:
    """Drop spaces and commas."""
    return re.sub(r"[\s,]", "", text)


def _strings(alphabet: str, longest: int = 3) -> list[str]:
    """Return every string up to a length, shortest first."""
    sizes = range(1, longest + 1)
    return ["".join(letters) for size in sizes for letters in product(alphabet, repeat=size)]


def _guesses(course: Course) -> Iterator[tuple[list[str]]]:
    """Yield lists of guesses, smallest first."""
    twice = ["aa", "abca"] if course.is_exact else []
    for guessed in ["", *LATIN, *permutations("abc", 2), "zyx", "eikprs", *twice, LATIN, ""]:
        yield (list(guessed),)


def _words_and_guesses(course: Course) -> Iterator[tuple[str, list[str]]]:
    """Yield secret words with lists of guesses, smallest first."""
    guesses = ["".join(letters) for size in range(4) for letters in permutations("abc", size)]
    cases = sorted(product(_strings("abc"), guesses), key=lambda pair: len("".join(pair)))
    for word in _LONGER_WORDS:
        letters = "".join(dict.fromkeys(word))
        others = unguessed(LATIN, word)
        all_but_one = [letters.replace(letter, "") + others[:3] for letter in letters]
        tried = ["", *letters, "eikprs", *all_but_one, letters[::-1], others, others + letters]
        cases += [(word, guessed) for guessed in tried]
    if course.is_exact:
        cases += [("", ""), ("", "ab"), ("ab", "aa"), ("ab", "aab"), ("apple", "ppale")]
    return ((word, list(guessed)) for word, guessed in cases)


@cache
def _pairs() -> list[tuple[str, str]]:
    """Return patterns with words, smallest first."""
    small = sorted(product(_strings("ab" + GAP), _strings("abc")), key=lambda p: len("".join(p)))
    small = [(p, word) for p, word in small if len(p) == len(word) or len(p + word) <= 4]
    shown = ("", "a", "t", "s", "p", "an", "tc", "ale", "apl", LATIN)
    patterns = {UNNAMED.reveal(word, letters) for word in _PAIRED_WORDS for letters in shown}
    patterns |= {"te_t", "a_ple", "_a_a__", "_ss_s_"}
    return [*small, *product(sorted(patterns), _PAIRED_WORDS)]
