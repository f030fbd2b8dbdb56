"""What the console says about a game. Under the scored rules these are MIT's lines."""

from collections.abc import Iterable, Iterator

from hangman.board.reasons import why_kept
from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP
from hangman.engine.moves import WHOLE_WORD
from hangman.engine.spelling import SpellingGame
from hangman.engine.turns import Outcome, Turn
from hangman.translation import in_english

RULE = "-------------"
LOADING = "Loading word list from file..."
LETTER_PROMPT = "Please guess a letter: "
WORD_PROMPT = "Please guess the word: "
INPUT_ENDED = "The input ended before the game did."

_OUTCOMES = {
    Outcome.HIT: "Good guess",
    Outcome.MISS: "Oops! That letter is not in my word",
    Outcome.REPEAT: "Oops! You've already guessed that letter",
    Outcome.INVALID: "Oops! That is not a valid letter",
    Outcome.REFUSED: f"That is not a letter or {WHOLE_WORD}, and costs nothing",
}


def loaded(count: int) -> str:
    """Return the line that follows `LOADING`."""
    return f"{count} words loaded."


def spaced(pattern: str) -> str:
    """Write a pattern as MIT does, with a space after each gap."""
    return pattern.replace(GAP, GAP + " ")


def matches(words: Iterable[str]) -> str:
    """Return a hint list as one line. Commas keep phrases apart."""
    found = list(words)
    joint = ", " if any(" " in word for word in found) else " "
    return joint.join(found) or "No matches found"


def opening(game: Game, clue: str = "") -> Iterator[str]:
    """Yield the lines before the first turn. The clue tells a speller which word it is."""
    yield "Welcome to the game Hangman!"
    yield f"I am thinking of a word that is {game.letter_count} letters long."
    if game.rules.warnings:
        yield f"You have {game.warnings_left} warnings left."
    if game.rules.is_spelling:
        yield "Spell it from the first letter, a letter at a time. Accents count."
        yield f"Clue: {clue}" if clue else "It has no clue, so someone must read it out to you."
    if game.rules.has_whole_word:
        yield f"Type {WHOLE_WORD} to guess the whole word. Right or wrong, that ends the game."
    if game.letter_count < len(game.shown):
        yield f"It looks like this: {spaced(game.pattern)}".rstrip()
    yield RULE


def before_guess(game: Game, *, is_testing: bool) -> Iterator[str]:
    """Yield the lines before each guess."""
    if is_testing:
        yield f"Secret word: {game.secret}"
        yield f"Words possible: {len(game.candidates)}"
    yield f"You have {game.guesses_left} guesses left."
    yield f"Available letters: {game.available}"


def after_guess(game: Game, *, is_testing: bool) -> Iterator[str]:
    """Yield the answer to the latest input, and the ending if it was the last."""
    if game.last:
        yield from _outcome(game, game.last)
        if is_testing:
            yield from _families(game, game.last)
    yield RULE
    if game.status is not Status.PLAYING:
        yield from _ending(game)


def _families(game: Game, turn: Turn) -> Iterator[str]:
    """Yield what testing mode shows of a cheater's choice."""
    if game.opponent.cheats and turn.families:
        yield f"Families for {turn.move}:"
        for pattern, words in turn.families:
            yield f"  {pattern} {len(words)}" + " (kept)" * (pattern == game.shown)
        if turn.reason:
            with in_english():
                reason = why_kept(turn)
            yield reason


def _outcome(game: Game, turn: Turn) -> Iterator[str]:
    """Yield what came of the latest input. The ending speaks for a whole-word guess."""
    pattern = spaced(game.pattern).rstrip()
    if turn.outcome is Outcome.HINT:
        yield "Possible word matches are:"
        yield matches(game.matches)
    elif turn.outcome is Outcome.WRONG_LENGTH:
        yield f"The word has {game.letter_count} letters, so that costs nothing: {pattern}"
    elif turn.outcome in (Outcome.REPEAT, Outcome.INVALID):
        yield f"{_OUTCOMES[turn.outcome]}. {_penalty(game, turn)}: {pattern}"
    elif isinstance(game, SpellingGame) and turn.outcome is Outcome.REFUSED:
        yield f"That is not a letter, and costs nothing: {pattern}"
    elif isinstance(game, SpellingGame) and turn.outcome is Outcome.MISS:
        fault = "Only the accent is wrong" if game.is_accent_wrong else "That letter is not next"
        yield f"Oops! {fault}: {pattern}"
    elif turn.outcome in _OUTCOMES:
        yield f"{_OUTCOMES[turn.outcome]}: {pattern}"


def _ending(game: Game) -> Iterator[str]:
    """Yield the lines that close a finished game."""
    if game.status is Status.WON:
        if not game.rules.guesses:
            yield f"You guessed the word: {game.secret}"
        yield "Congratulations, you won!"
        yield f"Your total score for this game is: {game.score}"
    elif game.turns[-1].outcome is Outcome.WRONG_WORD:
        yield f"Sorry, you guessed the wrong word. The word was {game.secret}."
    else:
        yield f"Sorry, you ran out of guesses. The word was {game.secret}."


def _penalty(game: Game, turn: Turn) -> str:
    """Say what a repeated letter or a non-letter cost."""
    if not turn.cost:
        return f"You have {game.warnings_left} warnings left"
    if game.rules.warnings:
        return "You have no warnings left so you lose one guess"
    return "You lose one guess"
