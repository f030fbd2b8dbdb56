"""Follows a transcript with our engine, turn by turn, and notes each rule that a turn tests."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP, LATIN
from hangman.engine.moves import HINT, WHOLE_WORD, answer_in
from hangman.engine.turns import Outcome
from hangman.lab.checker import screens
from hangman.lab.checker.cheater import follow_choice, mode_tests
from hangman.lab.checker.helpers import wrong_word
from hangman.lab.checker.host import Host, Transcript
from hangman.lab.checker.scripts import HELP, Script
from hangman.lab.checker.turns import Test, Turn
from hangman.lab.checker.words import WORDS
from hangman.lab.events import TOP_LEVEL, Verdict
from hangman.variants.setup import Setup, start

HELP_COST = 3

_OUT_OF_STEP = (Verdict.GUESSES, Verdict.WARNINGS, Verdict.ENDED_EARLY)


class Referee:
    """Judges one of a file's games by one reading of the course's rules."""

    def __init__(self, host: Host, are_repeats_free: bool, misses: int = 0) -> None:
        """Take the `misses` that a game allows whatever the player asks, if it does."""
        self.host, self.course = host, host.solution.course
        self._are_repeats_free, self._misses = are_repeats_free, misses
        self._cheats = host.function == TOP_LEVEL
        self._followed: dict[Script, list[Turn]] = {}

    def follow(self, script: Script) -> list[Turn]:
        """Play a script, and return its turns for as long as the two games keep in step."""
        if script not in self._followed:
            self._followed[script] = list(self._turns(script, self.host.play(script)))
        return self._followed[script]

    def _turns(self, script: Script, transcript: Transcript) -> Iterator[Turn]:
        """Yield the opening, and a turn for each move."""
        if not transcript.has_begun and not transcript.failure:
            return  # It refused these settings.
        game = self._opening(script)
        for n, printed in enumerate(transcript.screens):
            turn = Turn(script._replace(moves=script.moves[:n]), transcript, game, [])
            screen = screens.plain(printed)
            if n and _is_left_to_chance(game, script.moves[n - 1]):
                return
            if n:
                self._move(turn, script.moves[n - 1], screen)
            if turn.failure:
                turn.tests = [Test(self._blame_for_error(turn), False, turn.failure.verdict)]
            is_followed = all(t.is_kept or t.verdict is Verdict.NOT_LARGEST for t in turn.tests)
            if is_followed:
                turn.tests += self._tests(turn, game, screen)
            yield turn
            game = turn.game
            is_astray = not is_followed or any(
                n and not test.is_kept and test.verdict in _OUT_OF_STEP for test in turn.tests
            )
            if game.status is not Status.PLAYING or is_astray:
                return

    def _opening(self, script: Script) -> Game:
        """Return our game before the first move."""
        rules = self.course.costs._replace(has_hints=self.host.function == "hangman_with_hints")
        if self._cheats:
            game = start(Setup("smarty", length=len(script.secret)), WORDS)
        else:
            game = start(Setup("plain", secret=script.secret), WORDS)
        guesses = rules.guesses or self._misses or script.misses
        return replace(game, rules=rules, guesses_left=guesses, warnings_left=rules.warnings)

    def _move(self, turn: Turn, move: str, screen: str) -> None:
        """Make a move in our game. Where the student's game has a choice, follow it."""
        game, letter = replace(turn.game, last=None), move.lower()
        is_letter = len(move) == 1 and letter in LATIN
        if move == HELP and turn.script.option:
            self._help(turn, game, screen)
        elif move == HINT and game.rules.has_hints:
            turn.game, turn.kinds = game, ["hint_free"]
        elif move.startswith(WHOLE_WORD):
            is_right = list(game.candidates) == [move.removeprefix(WHOLE_WORD)]
            turn.game = replace(game, status=Status.WON if is_right else Status.LOST)
            turn.kinds = ["whole_word"]
        elif is_letter and letter not in game.guessed:
            turn.game = follow_choice(turn, letter, screen) if self._cheats else game.guess(letter)
            is_vowel = game.cost(letter) > 1
            miss = "miss" if self.course.has("miss") else "vowel" if is_vowel else "consonant"
            turn.kinds = ["hit" if letter in turn.game.shown else miss]
        else:
            is_free = is_letter and self._are_repeats_free
            turn.game = game if is_free else game.guess(move)
            is_warned = bool(game.rules.warnings) and not is_free
            turn.kinds = ["non_letter"] * (is_warned or not is_letter)
            turn.kinds += ["no_warnings"] * (is_warned and not game.warnings_left)
            turn.kinds += ["repeat"] * is_letter
            if move == HELP:
                turn.kinds.append("no_help")
        if move != letter:
            turn.kinds.append("capitals")

    def _help(self, turn: Turn, game: Game, screen: str) -> None:
        """Reveal the letter that the student's game revealed."""
        turn.game, turn.kinds = game, ["help" if game.guesses_left >= HELP_COST else "help_refused"]
        if game.guesses_left < HELP_COST:
            return
        paid = replace(game, guesses_left=game.guesses_left - HELP_COST)
        helped = [paid.guess(c) for c in dict.fromkeys(game.secret) if c not in game.guessed]
        shown = [g for g in helped if self._shows(g.shown, screen) or g.status is Status.WON]
        turn.game = (shown or helped)[0]
        turn.tests.append(Test("help", bool(shown), Verdict.NOT_REVEALED))

    def _blame_for_error(self, turn: Turn) -> str:
        """Return the rule that a game was keeping when it stopped."""
        if turn.kinds == ["hint_free"]:
            return "hint_list"
        if turn.kinds == ["whole_word"] or turn.game.status is Status.PLAYING:
            is_new_letter = self._cheats and turn.kinds in (["hit"], ["miss"])
            return turn.kinds[-1] if turn.kinds and not is_new_letter else "plays"
        return "win" if turn.game.status is Status.WON else "loss"

    def _tests(self, turn: Turn, before: Game, screen: str) -> Iterator[Test]:
        """Yield the tests of a turn that ran to its end."""
        asks_again = turn.transcript.is_asking or not turn.is_last
        if turn.game.status is not Status.PLAYING:
            yield from self._at_the_end(turn, screen, asks_again)
        elif not asks_again and turn.transcript.is_puzzled:
            yield Test("plays", False, Verdict.UNANSWERED)
        elif not asks_again:
            rule = "win" if "hit" in turn.kinds else "loss" if turn.kinds else "plays"
            yield Test(rule, False, Verdict.ENDED_EARLY, turn.game.guesses_left)
        else:
            yield from self._in_play(turn, screen)
            if self._cheats:
                yield from mode_tests(turn, before, screen, self.host.solution.own_wording)

    def _in_play(self, turn: Turn, screen: str) -> Iterator[Test]:
        """Yield the tests of a screen before the end."""
        game, kinds = turn.game, turn.kinds
        is_new_letter = bool(game.last and game.last.outcome in (Outcome.HIT, Outcome.MISS))
        has_pattern = self._shows(game.shown, screen)
        if not kinds:
            yield Test("plays", True)
            has_length = has_pattern or len(game.shown) in screens.numbers_in(screen)
            # A cheater may show nothing of its word until the first guess.
            if has_length or not self._cheats or GAP * 2 in screen.replace(" ", ""):
                yield Test("length", has_length, Verdict.LENGTH, len(game.shown))
        if is_new_letter:
            pattern = " ".join(game.shown).replace(GAP, self.course.gap.strip())
            yield Test("pattern", has_pattern or self._cheats, Verdict.PATTERN, pattern)
            if self._cheats and has_pattern:
                yield Test("length", True)
        if kinds == ["hint_free"]:
            yield from self._of_the_hint(game, screen)
        # After any other input, a game may simply ask again without starting a new round.
        guesses, has_letters = screens.counts_of("guess", screen), screens.lists_letters(screen)
        is_round = is_new_letter or has_letters or not (kinds or self._cheats)
        if is_round:
            is_right = game.guesses_left in guesses
            if is_right or not (kinds and guesses):
                yield Test("guesses", is_right, Verdict.GUESSES, game.guesses_left)
            if kinds and guesses:
                yield Test(kinds[-1], is_right, Verdict.GUESSES, game.guesses_left)
            are_right = screens.shows_letters(screen, game.available)
            yield Test("letters", are_right, Verdict.LETTERS, game.available)
            yield Test("dashes", "---" in screen, Verdict.DASHES)
        elif kinds:
            yield Test(kinds[-1], True)
        if game.rules.warnings:
            yield from self._of_the_warnings(turn, screen)

    def _of_the_warnings(self, turn: Turn, screen: str) -> Iterator[Test]:
        """Yield the test of the warnings, which must be shown when one is taken."""
        left, last = turn.game.warnings_left, turn.game.last
        is_taken = bool(last and last.outcome in (Outcome.INVALID, Outcome.REPEAT))
        stated = screens.warnings_stated(screen)
        # There are too many ways to say that none is left. The next offence shows if it is so.
        if is_taken and left:
            is_right = left in screens.counts_of("warning", screen)
            yield Test(turn.kinds[-1], is_right, Verdict.WARNINGS, left)
        elif stated:
            rule = turn.kinds[-1] if is_taken else "non_letter"
            if left not in stated:
                yield Test(rule, False, Verdict.WARNINGS, left)

    def _of_the_hint(self, game: Game, screen: str) -> Iterator[Test]:
        """Yield the test of a list. It may omit what a miss rules out, or wait for a letter."""
        is_put_off = set(game.shown) == {GAP} and screens.words_in(screen).isdisjoint(WORDS)
        says_none = bool(re.search(r"(?m)(^|[,.!:] )no match", screen))
        if says_none or not is_put_off:
            wrong = wrong_word(self.host.solution, screen, game.shown, game.candidates)
            yield Test("hint_list", bool(wrong) or not says_none, Verdict.SAYS_NONE)
            yield Test("hint_list", not wrong, *wrong or (Verdict.AGREES, ""))

    def _at_the_end(self, turn: Turn, screen: str, asks_again: bool) -> Iterator[Test]:
        """Yield the tests of the last screen. Having ended, a game may ask about other things."""
        game, is_won = turn.game, turn.game.status is Status.WON
        is_staked = turn.kinds == ["whole_word"]
        rule = "whole_word" if is_staked else "win" if is_won else "loss"
        if asks_again and _wants_a_letter(turn, screen):
            yield Test(rule, False, Verdict.WENT_ON)
            return
        yield Test(rule, True)
        if is_won and self.course.score:
            score = self.course.score(game)
            yield Test("score", score in screens.numbers_in(screen), Verdict.SCORE, score)
        if not is_won:
            words = list(game.candidates) if self._cheats else [game.secret]
            is_shown = any(screens.shows(word, screen) for word in words)
            named = words[0] if len(words) == 1 else ""
            yield Test("wrong_word" if is_staked else "loss", is_shown, Verdict.SECRET, named)

    def _shows(self, pattern: str, screen: str) -> bool:
        """Tell whether a pattern is on a screen."""
        gaps = screens.GAPS if self._cheats else [self.course.gap.strip()]
        return screens.shows(pattern, screen, gaps)


def _is_left_to_chance(game: Game, move: str) -> bool:
    """Tell whether a move stakes the game on one of several words that could be the secret."""
    word = answer_in(move)
    return bool(word) and word in game.candidates and len(game.candidates) > 1


def _wants_a_letter(turn: Turn, screen: str) -> bool:
    """Tell whether a screen asks for another letter in this game, and not in a new one."""
    prompt, first = screens.prompt_of(screen), screens.plain(turn.transcript.screens[0])
    is_turn = screens.lists_letters(screen) and not {"letter", "guess"}.isdisjoint(prompt)
    has_moved_on = bool(turn.game.guessed) or screens.shows(turn.game.secret, screen)
    is_new_game = has_moved_on and screens.shows_letters(screen, LATIN)
    return (is_turn or prompt == screens.prompt_of(first)) and not is_new_game
