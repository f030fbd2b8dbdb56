"""Judges Duke's Smarty, which names no functions, as a whole program at the keyboard."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from hangman.engine.game import Status
from hangman.engine.letters import GAP, LATIN
from hangman.engine.moves import WHOLE_WORD
from hangman.engine.wordlist import SHORTEST_WORD
from hangman.lab.checker import screens, scripts
from hangman.lab.checker.games import Findings, judge
from hangman.lab.checker.host import Host, Transcript
from hangman.lab.checker.questions import Asked, options_in
from hangman.lab.checker.referee import Referee
from hangman.lab.checker.scripts import Script
from hangman.lab.checker.solution import RUNAWAY, Solution
from hangman.lab.checker.words import WORDS
from hangman.lab.events import TOP_LEVEL, Finding, Verdict
from hangman.lab.program import Failure, clipped

_PROBE = Script(GAP * 5, tuple("ea"), misses=9)
_NEEDED = (Asked.MODE, Asked.LENGTH, Asked.MISSES)
_SMARTYS_OWN = ("repeat", "whole_word", "wrong_word")
"""The rules that Duke's later Clever Hangman does not share."""
_CLEVER_MISSES = 12
_REFUSALS = ("ValueError", "KeyError")
"""The errors that an answer of the wrong kind leads to."""


def check_smarty(solution: Solution) -> Findings:
    """Judge a program by its transcripts. Raise `Failure` if no game can be played."""
    host, opening = _host_of(solution)
    is_clever = _is_clever(solution, opening)
    games = list(solution.course.scripts)
    if is_clever:
        games = [game for game in games if _is_shared(game)]
    if Asked.LENGTH not in opening.asked:
        return {"length": _unasked(opening)}
    if Asked.MODE not in opening.asked:
        games = [game for game in games if not game.option]
    is_fixed = Asked.MISSES not in opening.asked and is_clever
    referee = Referee(host, False, _misses_shown(opening) if is_fixed else 0)
    if is_fixed:
        games += scripts.CLEVER
    found = judge(referee, [*games, *_wins(referee, is_clever)])
    if is_clever:
        modes = () if Asked.MODE in opening.asked else ("testing", "secrecy")
        return found | dict.fromkeys([*_SMARTYS_OWN, *modes], Finding(TOP_LEVEL, Verdict.NOT_SET))
    shortest = host.play(_PROBE._replace(secret=GAP * SHORTEST_WORD))
    if not shortest.has_begun and not shortest.failure:
        found["length"] = _about_the_questions(shortest, Verdict.REFUSES)
    settings = {"testing": Asked.MODE, "guesses": Asked.MISSES}
    unasked = [rule for rule, asked in settings.items() if asked not in opening.asked]
    return found | dict.fromkeys(unasked, _unasked(opening))


def _unasked(opening: Transcript) -> Finding:
    """Say that a setting is not asked for, unless it may be among the questions we did not know."""
    is_puzzled = Asked.UNKNOWN in opening.asked
    return _about_the_questions(opening, Verdict.UNANSWERED if is_puzzled else Verdict.NOT_ASKED)


def _about_the_questions(game: Transcript, verdict: Verdict) -> Finding:
    """Return a verdict whose evidence is what was asked before the first turn."""
    printed = clipped("\n".join(words for _, words in game.questions))
    return Finding(TOP_LEVEL, verdict, typed=game.answers, printed=printed)


def _host_of(solution: Solution) -> tuple[Host, Transcript]:
    """Find the answers that start a game in each mode, and return them with a game played."""
    host = Host(solution, TOP_LEVEL)
    games = _in_each_mode(host)
    first = max(games.values(), key=lambda game: (game.has_begun, len(game.questions)))
    begun = {mode: game for mode, game in games.items() if game.has_begun}
    is_puzzled = Asked.UNKNOWN in first.asked or first.asked & {Asked.YES, Asked.MODE} == {
        Asked.YES
    }
    # Questions in words that we do not know are tried as each setting that is still missing.
    missing = [asked for asked in _NEEDED if asked not in first.asked] * is_puzzled
    for order in (each for n in range(len(missing), 0, -1) for each in permutations(missing, n)):
        other = host._replace(unknowns=order)
        if fitting := {m: game for m, game in _in_each_mode(other).items() if _is_as_asked(game)}:
            host, begun = other, fitting
            break
    if not begun:
        raise Failure(_why_no_game(solution, first))
    playing = min(begun, key=lambda mode: _how_much_is_told(begun[mode]))
    testing = max(begun, key=lambda mode: _how_much_is_told(begun[mode]))
    return host._replace(modes=(playing, testing)), begun[playing]


def _in_each_mode(host: Host) -> dict[str, Transcript]:
    """Return a short game for each answer about the mode, until both modes have turned up."""
    games = {"": host.play(_PROBE)}
    question = next((words for asked, words in games[""].questions if asked is Asked.MODE), None)
    if question is not None:
        games = {}
        for mode in options_in(question):
            game = games[mode] = host._replace(modes=(mode, mode)).play(_PROBE)
            kinds = {_shows_a_word(each) for each in games.values() if each.has_begun}
            if len(kinds) > 1 or (game.failure and game.failure.verdict in RUNAWAY):
                break
    return games


def _why_no_game(solution: Solution, game: Transcript) -> Finding:
    """Say why a program never asked for a letter. It may be our answers that it could not take."""
    last = game.questions[-1][0] if game.questions else None
    if last is Asked.LENGTH and game.is_asking:
        return _about_the_questions(game, Verdict.REFUSES)
    is_doubtful = game.is_asking or last in (Asked.MODE, Asked.LEVEL, Asked.YES)
    is_refused = game.failure.came.startswith(_REFUSALS) if game.failure else is_doubtful
    if last and (is_refused or Asked.UNKNOWN in game.asked):
        return _about_the_questions(game, Verdict.UNANSWERED)
    if game.failure:
        return replace(game.failure, typed=game.typed)
    if solution.blanks or not solution.program.statements:
        return Finding(TOP_LEVEL, Verdict.UNWRITTEN)
    return Finding(
        TOP_LEVEL, Verdict.NEVER_ASKS, typed=game.typed, printed=clipped(game.screens[0])
    )


def _is_as_asked(game: Transcript) -> bool:
    """Tell whether a game took our answers for the length and the misses the right way round."""
    screen = screens.plain("".join(game.screens))
    has_board = screens.shows(_PROBE.secret, screen)
    return game.has_begun and has_board and _PROBE.misses - 1 in screens.numbers_in(screen)


def _shows_a_word(game: Transcript) -> bool:
    """Tell whether a game printed a word of the list, as testing mode does."""
    return not screens.words_in(screens.plain("".join(game.screens))).isdisjoint(WORDS)


def _how_much_is_told(game: Transcript) -> tuple[bool, bool, int]:
    """Rank a mode: testing shows more numbers and words than playing, or else breaks in trying."""
    numbers = screens.numbers_in(screens.plain("".join(game.screens)))
    return bool(game.failure), _shows_a_word(game), len(numbers)


def _is_clever(solution: Solution, opening: Transcript) -> bool:
    """Tell Clever Hangman, which has levels in place of a number of misses, and no whole word."""
    has_levels = Asked.LEVEL in opening.asked and Asked.MISSES not in opening.asked
    is_named = "clever" in solution.own_wording and WHOLE_WORD not in "".join(opening.screens)
    return has_levels or is_named


def _is_shared(script: Script) -> bool:
    """Tell whether a script is a game of Clever Hangman too, whose words have 5 letters or more."""
    moves = script.moves
    return len(script.secret) >= 5 and len(set(moves)) == len("".join(moves)) == len(moves)


def _misses_shown(opening: Transcript) -> int:
    """Read the misses that a level allows."""
    counts = screens.counts_of("guess", screens.plain(opening.screens[0]))
    return _CLEVER_MISSES if _CLEVER_MISSES in counts else max(counts, default=_CLEVER_MISSES)


def _wins(referee: Referee, is_clever: bool) -> Iterator[Script]:
    """Yield games that are won, found by playing one more likely letter each time."""
    for length in (7, 6):
        script = Script(GAP * length, misses=12)
        is_staked = is_clever
        while turns := referee.follow(script):
            last, game = turns[-1], turns[-1].game
            if last.script != script or last.failure or game.status is not Status.PLAYING:
                break
            if len(game.candidates) == 1 and not is_staked:
                is_staked = True
                yield script._replace(moves=(*script.moves, WHOLE_WORD + game.secret))
            letter = max((c for c in LATIN if c not in game.guessed), key=game.candidates.holding)
            script = script._replace(moves=(*script.moves, letter))
        yield script
        if turns:  # The same game again, with not a miss to spare.
            yield script._replace(misses=len(turns[-1].game.missed) + 1)
