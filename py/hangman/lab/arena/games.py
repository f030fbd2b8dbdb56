"""Plays a contest's games."""

from collections.abc import Callable
from dataclasses import replace

from hangman.engine.game import Game, Opponent, Status
from hangman.engine.wordlist import WordList
from hangman.lab.arena.contests import LOSING_MISSES, STUDENT, Contest, Fixture
from hangman.lab.arena.players import Student
from hangman.lab.events import TOP_LEVEL, Finding, Played, Send, Step, Verdict
from hangman.lab.program import Program, clipped
from hangman.strategy.coach import advise, frequency_letter
from hangman.variants.setup import Setup, start

_GUESSERS: dict[str, Callable[[Game], str]] = {
    "frequency": frequency_letter,
    "coach": lambda game: advise(game).letter,
}


def play_student(contest: Contest, source: str, words: WordList, send: Send) -> None:
    """Send each of the student's games, or raise `Failure` at the first that cannot be played."""
    program = Program(source, send)
    if printed := clipped(program.load()):
        send(Finding(TOP_LEVEL, Verdict.LOADED, printed=printed))
    student = Student(program, contest.function)
    for fixture in contest.fixtures(STUDENT):
        send(_play(fixture, words, student))
    program.rest()


def play_rivals(contest: Contest, words: WordList, send: Send) -> None:
    """Send the games that our own players make of the same fixtures."""
    for fixture in contest.fixtures(*contest.rivals):
        send(_play(fixture, words))


def _play(fixture: Fixture, words: WordList, student: Student | None = None) -> Played:
    """Play until the word is complete, so that even a lost game shows how far off it was."""
    name = "smarty" if fixture.opponent == STUDENT else fixture.opponent
    game = start(Setup(name, f"lab {fixture.number}", fixture.length, pool="any"), words)
    if student and fixture.opponent == STUDENT:
        game = replace(game, opponent=Opponent(student.choose, cheats=True))
    guesser = (
        student.guess if student and fixture.guesser == STUDENT else _GUESSERS[fixture.guesser]
    )
    word_count, steps = len(game.candidates), []
    while game.status is Status.PLAYING:
        # The coach goes by the misses that are really left, and past the last, as if one were.
        letter = guesser(replace(game, guesses_left=max(1, LOSING_MISSES - len(game.missed))))
        game = replace(game, guesses_left=LOSING_MISSES).guess(letter)
        printed = student.printed if student else ""
        steps.append(Step(letter, game.pattern, len(game.candidates), printed))
    return Played(fixture.guesser, fixture.opponent, word_count, steps)
