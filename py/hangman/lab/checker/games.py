"""Scripted games through `hangman` and `hangman_with_hints`, compared turn by turn with ours."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.moves import HINT
from hangman.engine.turns import Outcome
from hangman.lab.checker import screens
from hangman.lab.checker.hints import wrong_word
from hangman.lab.checker.solution import Solution
from hangman.lab.events import Finding, Verdict
from hangman.lab.program import Failure, clipped, written_call
from hangman.variants.setup import Setup, start


class Script(NamedTuple):
    """A secret word, and the characters to type, one a turn."""

    secret: str
    typed: str


_SCRIPTS = [
    Script("tact", "tac"),
    Script("tact", "TAC"),
    Script("apple", "bpalie"),
    Script("tact", "ybdfgh"),
    Script("tact", "eio"),
    Script("tact", "eibtac"),
    Script("apple", "aubdfi"),
    Script("jolly", "a$2?#yjol"),
    Script("tact", "$$$$$$$$$"),
    Script("tact", "ttttttac"),
    Script("tact", "aAs$teeec"),
    Script("tact", "bbbbbdfgh"),
]
_NO_HINT_SCRIPTS = [Script("tact", "t****ac")]
_HINT_SCRIPTS = [Script("tact", "t*e*ac"), Script("ample", "apl****me")]


def check_hangman(solution: Solution) -> None:
    """Play the game without hints."""
    _check(solution, "hangman", _SCRIPTS + _NO_HINT_SCRIPTS)


def check_hangman_with_hints(solution: Solution) -> None:
    """Play the same games, and some that ask for hints."""
    _check(solution, "hangman_with_hints", _SCRIPTS + _HINT_SCRIPTS)


def _check(solution: Solution, name: str, scripts: Sequence[Script]) -> None:
    """Fail with the shortest game that differs.

    The assignment's rules take a warning for a repeated letter, and its hints say not to penalise
    one. A solution may follow either, so it is judged by the one that it keeps to for longer,
    over all the games.
    """
    transcripts = {}
    for script in scripts:
        try:
            transcripts[script] = _transcript(solution, name, script)
        except Failure as failure:
            if failure.finding.verdict is not Verdict.ERROR:
                raise
            attempt = partial(_error_in, solution, name)
            raise Failure(_shortened(failure.finding, script.secret, attempt)) from None
    readings = []
    for are_repeats_free in (True, False):
        referee = _Referee(solution, name, are_repeats_free)
        found = [(f, s) for s, t in transcripts.items() if (f := referee.judge(s, t))]
        if not found:
            return
        readings.append((referee, found))
    referee, found = min(readings, key=lambda reading: _inputs_unreached(reading[1]))
    finding, script = min(found, key=lambda pair: len(pair[0].typed))
    raise Failure(_shortened(finding, script.secret, referee.play))


def _inputs_unreached(found: Sequence[tuple[Finding, Script]]) -> int:
    """Count the inputs of the games that differ, from the first difference in each."""
    return sum(len(script.typed) - len(finding.typed) + 1 for finding, script in found)


def _shortened(
    finding: Finding, secret: str, attempt: Callable[[Script], Finding | None]
) -> Finding:
    """Leave out inputs for as long as `attempt` finds the same kind of fault."""
    for place in reversed(range(len(finding.typed))):
        script = Script(secret, "".join([*finding.typed[:place], *finding.typed[place + 1 :]]))
        if script.typed.startswith(HINT):  # Before any letter, a hint may be refused.
            continue
        shorter = attempt(script)
        if shorter and (shorter.verdict, shorter.came) == (finding.verdict, finding.came):
            return _shortened(shorter, secret, attempt)
    return finding


def _error_in(solution: Solution, name: str, script: Script) -> Finding | None:
    """Return what kept a game from running to its end, if anything did."""
    try:
        _transcript(solution, name, script)
    except Failure as failure:
        return failure.finding
    return None


class _Transcript(NamedTuple):
    """What a game printed at the start and after each input, and whether it then asked again."""

    screens: list[str]
    is_asking: bool


def _transcript(solution: Solution, name: str, script: Script) -> _Transcript:
    """Play a script through the student's game."""
    solution.restart()
    result = solution.call(name, script.secret, typed=list(script.typed))
    return _Transcript(list(map(screens.plain, result.screens)), result.is_asking)


class _Referee(NamedTuple):
    """Judges one function's games by one reading of the rules."""

    solution: Solution
    name: str
    are_repeats_free: bool

    def judge(self, script: Script, transcript: _Transcript) -> Finding | None:
        """Return the first difference in a game."""
        wording: set[str] = set()
        turns = zip(self._states(script), transcript.screens, strict=False)
        for turn, (game, screen) in enumerate(turns):
            asks_again = transcript.is_asking or turn + 1 < len(transcript.screens)
            if game.status is Status.PLAYING:
                differences = self._in_play(game, screen, asks_again, wording)
            else:
                differences = _at_the_end(game, screen, asks_again)
            for verdict, expected in differences:
                call = written_call(self.name, [script.secret])
                typed = list(script.typed[:turn])
                return Finding(self.name, verdict, call, typed, "", str(expected), clipped(screen))
            wording |= screens.words_in(screen)
        return None

    def play(self, script: Script) -> Finding | None:
        """Play a game, and return its first difference."""
        return self.judge(script, _transcript(self.solution, self.name, script))

    def _states(self, script: Script) -> Iterator[Game]:
        """Yield our game at the start, and after each input until it ends."""
        rules = "classic" if self.name == "hangman" else "hints"
        game = start(Setup(rules, secret=script.secret), self.solution.words)
        yield game
        for typed in script.typed:
            if game.status is not Status.PLAYING:
                return
            is_free = self.are_repeats_free and typed.lower() in game.guessed
            game = replace(game, last=None) if is_free else game.guess(typed)
            yield game

    def _in_play(
        self, game: Game, screen: str, asks_again: bool, wording: set[str]
    ) -> Iterator[tuple[Verdict, object]]:
        """Yield what is wrong with a screen before the end, and what was expected instead."""
        numbers, letters = screens.numbers_in(screen), screens.letters_in(screen)
        outcome = game.last.outcome if game.last else None
        is_new_letter = outcome in (Outcome.HIT, Outcome.MISS)
        if not asks_again:
            yield Verdict.ENDED_EARLY, game.guesses_left
        has_pattern = screens.shows_pattern(screen, game.pattern)
        if not game.turns and not has_pattern and len(game.secret) not in numbers:
            yield Verdict.LENGTH, len(game.secret)
        if is_new_letter and not has_pattern:
            yield Verdict.PATTERN, " ".join(game.pattern)
        # There are too many ways to say that none is left. The next offence shows if it is so.
        warnings = {0, *screens.counts_of("warning", screen)}
        if outcome in (Outcome.INVALID, Outcome.REPEAT) and game.warnings_left not in warnings:
            yield Verdict.WARNINGS, game.warnings_left
        if outcome is Outcome.HINT:
            # The words that a miss rules out may be listed or not.
            harmless = wording.union(game.matches, screens.words_in(game.pattern))
            if wrong := wrong_word(self.solution, screen, game.candidates, harmless):
                yield wrong
        # After any other input, a game may simply ask again without starting a new round.
        if is_new_letter or not game.turns or letters:
            if game.guesses_left not in screens.counts_of("guess", screen):
                yield Verdict.GUESSES, game.guesses_left
            if letters != game.available:
                yield Verdict.LETTERS, game.available


def _at_the_end(game: Game, screen: str, asks_again: bool) -> Iterator[tuple[Verdict, object]]:
    """Yield what is wrong with the last screen. Having ended, a game may offer another."""
    if game.status is Status.WON:
        verdict, expected = Verdict.SCORE, str(game.score)
        has_ended = game.score in screens.numbers_in(screen)
    else:
        verdict, expected = Verdict.SECRET, game.secret
        has_ended = screens.shows_pattern(screen, game.secret)
    if asks_again and screens.letters_in(screen):
        yield Verdict.WENT_ON, ""
    elif not has_ended:
        yield verdict, expected
