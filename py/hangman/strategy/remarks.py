"""What the review says about a move, in words that a twelve-year-old can follow."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from hangman.engine.game import Game, Outcome, Turn
from hangman.strategy.minimax import Minimax
from hangman.strategy.table import OutOfNodes, Table, count_holding

# A letter is sound if it is expected to cost at most this much of a guess more than the coach's.
_LEEWAY = 0.1
_SEARCH_UP_TO = 100
_NODES = 800


class Remark(NamedTuple):
    """A short label, and the sentence or two behind it."""

    verdict: str
    explanation: str


def on_letter(before: Game, after: Game, coach: str) -> Remark:
    """Judge a new letter beside the one that the coach would have played."""
    letter, hit = after.moves[-1], after.shown != before.shown
    size, held = len(before.candidates), count_holding(before.candidates, letter)
    if not size:
        verdict = "A hit" if hit else "A miss"
        return Remark(verdict, "The secret is not in the list, so there are no chances to count.")
    found = _found_in(letter, held, size)
    if held == (0 if hit else size):
        return Remark("A surprise", f"{found}, but the secret is not in the list.")
    if held == size:
        return Remark("Sure thing", f"{found}, so it was a safe guess.")
    if not held:
        return Remark("No chance", f"{found}. The coach would have tried “{coach}”.")
    if before.opponent.cheats:
        kept = len(after.candidates)
        did = (
            f"chose to show it and kept {kept:,} of them"
            if hit
            else f"kept the {kept:,} without it"
        )
        verdict, advice = _against_cheater(before, letter, coach)
        return Remark(verdict, f"{found}, {'and' if hit else 'but'} the computer {did}. {advice}")
    verdict, advice = _against_honest(before, letter, coach, hit)
    return Remark(verdict, f"{found}. {advice}")


def on_word(before: Game, after: Game, fits: bool) -> Remark:
    """Judge a guess at the whole word, which `fits` if it was among the candidates."""
    size, right = len(before.candidates), after.turns[-1].outcome is Outcome.RIGHT_WORD
    if not fits:
        if right:
            return Remark("Well spotted", "That word is not in the list, and you still found it.")
        return Remark("Wrong word", "That was not one of the listed words that fitted.")
    if size == 1:
        if right:
            return Remark("Worked out", "It was the only word that fitted, and you found it.")
        return Remark("A surprise", "It was the only listed word that fitted, but not the secret.")
    among = f"It was one of {size:,} words that fitted"
    if before.opponent.dodges_words:
        return Remark("Too soon", f"{among}. This cheater always dodges while another is left.")
    if right:
        return Remark("Lucky!", f"{among}, and you picked the right one.")
    return Remark("A gamble", f"{among}. More letters would have narrowed them down.")


def on_slip(turn: Turn) -> Remark:
    """Explain a repeat or a non-letter."""
    price = "a guess" if turn.cost else "a warning"
    if turn.outcome is Outcome.REPEAT:
        return Remark("Already tried", f"You had tried “{turn.move}” before, so it cost {price}.")
    return Remark("Not a letter", f"That was not one of the letters, so it cost {price}.")


def _found_in(letter: str, held: int, size: int) -> str:
    """Say how many words held a letter. Counts are used because 99.6% would round to a lie."""
    if size == 1:
        return f"“{letter}” was {'in' if held else 'not in'} the only word that fitted"
    if held == size:
        return f"“{letter}” was in every word that fitted"
    return f"“{letter}” was in {f'{held:,}' if held else 'none'} of the {size:,} words that fitted"


def _against_honest(game: Game, letter: str, coach: str, hit: bool) -> Remark:
    """Tell skill from luck."""
    held, coach_held = (count_holding(game.candidates, c) for c in (letter, coach))
    likely = 2 * held > len(game.candidates)
    if _is_sound(game, letter, coach):
        choice = "The coach would have picked it too" if letter == coach else "It was a good choice"
        if hit:
            luck = (
                "so this was more skill than luck" if likely else "and a little luck did the rest"
            )
            return Remark("Good thinking", f"{choice}, {luck}.")
        if likely:
            return Remark("Unlucky", f"{choice}, so the miss was just bad luck.")
        return Remark("Worth a try", f"{choice}, even though it missed.")
    if coach_held > held:
        safer = f"“{coach}” was safer: it was in {coach_held:,}."
    else:
        safer = (
            f"“{coach}” was in no more words but risked less, as a wrong vowel costs two guesses."
        )
    if likely:
        return Remark("Fair guess" if hit else "A bit risky", safer)
    return Remark("Lucky!" if hit else "Long shot", safer)


def _against_cheater(game: Game, letter: str, coach: str) -> Remark:
    """Compare the two letters by their worst cases or, failing that, by the words they are in."""
    if letter == coach:
        return Remark("Good thinking", "The coach would have picked it too.")
    with suppress(OutOfNodes):
        if len(game.candidates) <= _SEARCH_UP_TO:
            return _by_worst_case(game, letter, coach)
    if _is_sound(game, letter, coach):
        return Remark("Good thinking", f"Yours was a sensible choice, like the coach’s “{coach}”.")
    return Remark("Room to dodge", f"“{coach}” was in more of them, so it was harder to dodge.")


def _by_worst_case(game: Game, letter: str, coach: str) -> Remark:
    """Compare the misses that a perfect cheater could force after each letter."""
    table = Table.of(game.candidates, game.available)
    search = Minimax(table, _NODES)

    def within(first: str, misses: int) -> bool:
        """Tell whether a game that goes on with `first` can be held to this many misses."""
        return search.keeps_within(table.everything, table.splits[first], misses)

    fewest = next(misses for misses in count() if within(coach, misses))
    if within(letter, fewest):
        return Remark("Good thinking", f"Your letter was as safe as the coach’s “{coach}”.")
    if fewest < game.guesses_left and not within(letter, game.guesses_left - 1):
        return Remark(
            "Turning point",
            f"With “{coach}” you had a sure way to win; your letter left it a way out.",
        )
    return Remark("Room to dodge", f"“{coach}” would have let it force fewer misses.")


def _is_sound(game: Game, letter: str, coach: str) -> bool:
    """Tell whether a letter was expected to cost little more than the coach's."""

    def risk(guess: str) -> float:
        """Return the guesses that a letter is expected to cost."""
        missing = 1 - count_holding(game.candidates, guess) / len(game.candidates)
        return missing * min(game.rules.cost(guess), game.guesses_left)

    return risk(letter) <= risk(coach) + _LEEWAY
