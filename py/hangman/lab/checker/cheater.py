"""Follows the choices of a student's Smarty, and tests what each of its modes shows."""

import re
from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace

from hangman.engine.candidates import Family
from hangman.engine.game import Game, Opponent
from hangman.engine.letters import GAP
from hangman.engine.turns import Choice
from hangman.lab.checker import screens
from hangman.lab.checker.turns import Test, Turn
from hangman.lab.events import Verdict

_MOST_BOARDS = 2
"""A turn may show the board before the guess and after it. More are a list of families."""


def follow_choice(turn: Turn, letter: str, screen: str) -> Game:
    """Return our game with the family that the student's kept, and test that it is a largest."""
    game = turn.game
    families = game.candidates.families(game.shown, letter)
    is_over = turn.is_last and not turn.transcript.is_asking
    kept = _family_shown(game, families, screen, is_over)
    largest = f"{' '.join(families[0].pattern)} ({len(families[0].words)})"
    if kept:
        is_largest = len(kept.words) == len(families[0].words)
        turn.tests.append(Test("largest", is_largest, Verdict.NOT_LARGEST, largest))
    elif not is_over:
        unfit = Test("largest", False, Verdict.NO_WORD_FITS, largest)
        turn.tests.append(unfit if GAP in screen else Test("pattern", False, Verdict.PATTERN))
    choice = Choice(kept or families[0])
    return replace(game, opponent=Opponent(lambda *_: choice, cheats=True)).guess(letter)


def mode_tests(turn: Turn, before: Game, screen: str, wording: Set[str]) -> Iterator[Test]:
    """Yield the tests of what a mode shows. It may speak of before the guess, or of after it."""
    game = turn.game
    families = game.last.families if game.last else ()
    words = screens.words_in(screen) - wording
    if not turn.script.option:
        boards = sum(screens.shows(family.pattern, screen) for family in families)
        is_hidden = boards <= _MOST_BOARDS and words.isdisjoint(game.candidates)
        yield Test("secrecy", is_hidden, Verdict.GIVES_AWAY)
    elif families:
        yield Test("testing", not words.isdisjoint(before.candidates), Verdict.HIDES_SECRET)
        numbers = Counter(screens.numbers_in(screen))
        sizes = Counter(len(family.words) for family in families)
        listed = ", ".join(f"{family.pattern} {len(family.words)}" for family in families)
        yield Test("testing", sizes <= numbers, Verdict.HIDES_FAMILIES, listed)
        has_count = any((numbers - sizes)[len(each.candidates)] for each in (before, game))
        yield Test("testing", has_count, Verdict.HIDES_COUNT, len(game.candidates))


def _family_shown(
    game: Game, families: tuple[Family, ...], screen: str, is_over: bool
) -> Family | None:
    """Return the family that a cheater's screen shows as kept.

    Others may be there too: in a list with their sizes, or as the board before the guess. Where
    it is still not plain which one is the board, the program has the benefit of the doubt.
    """
    if is_over:
        for word in reversed(re.findall("[a-z]+", screen)):
            if kept := next((family for family in families if word in family.words), None):
                return kept
    counts = screens.counts_of("guess", screen)

    def likelihood(family: Family, place: int) -> tuple[bool, bool, int, int]:
        """Rank a place where a family's pattern is shown."""
        size, left = len(family.words), game.guesses_left - (family.pattern == game.shown)
        is_listed = re.match(rf"[^\d\n]{{,{4 * len(game.shown)}}}{size}\b", screen[place:])
        return not is_listed, left in counts, size, place

    for gap in screens.GAPS:
        shown = [
            (f, place) for f in families for place in screens.places_of(f.pattern, screen, gap)
        ]
        if shown:
            return max(shown, key=lambda found: likelihood(*found))[0]
    return None
