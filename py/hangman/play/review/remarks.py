"""What the review says about a move, in words that a twelve-year-old can follow."""

from typing import NamedTuple

from hangman.engine.moves import answer_in
from hangman.engine.turns import Outcome
from hangman.strategy.review import Luck, Skill, Step
from hangman.translation import number, plural, tr


class Remark(NamedTuple):
    """A short label, and the sentence or two behind it."""

    verdict: str
    explanation: str


def on_choice(step: Step) -> Remark:
    """Say how good a choice a move was."""
    turn = step.after.turns[-1]
    if step.skill is Skill.SLIP:
        return _on_slip(step)
    if step.skill is Skill.UNKNOWN:
        return Remark(tr("Hard to say."), tr("None of the words that the game knows fitted."))
    if answer_in(turn.move):
        return _on_word(step)
    verdict, advice = _on_letter(step)
    return Remark(verdict, f"{_found_in(step)} {advice}".strip())


def on_luck(step: Step) -> Remark | None:
    """Say so if the outcome went against the odds."""
    if step.luck is Luck.GOOD:
        return Remark(tr("Lucky!"), tr("It was more likely to be wrong than right."))
    if step.luck is Luck.BAD:
        return Remark(tr("Unlucky."), tr("It was more likely to be right than wrong."))
    return None


def _found_in(step: Step) -> str:
    """Say how many words held a letter. Counts are used because 99.6% would round to a lie."""
    letter, size = step.before.language.capital(step.after.moves[-1]), len(step.before.likely)
    if not step.held:
        return tr("The letter {letter} was in no word that fitted.", letter=letter)
    if step.held == size:
        return tr("The letter {letter} was in every word that fitted.", letter=letter)
    sentence = tr("The letter {letter} was in {held} of the {size} words that fitted.")
    return sentence.format(letter=letter, held=number(step.held), size=number(size))


def _on_letter(step: Step) -> Remark:
    """Set a new letter beside the coach's."""
    coach = step.before.language.capital(step.coach.letter)
    match step.skill:
        case Skill.SURE:
            return Remark(tr("A safe letter."), "")
        case Skill.HOPELESS:
            return Remark(tr("No chance."), tr("The coach would have tried {x}.", x=coach))
        case Skill.COACHS:
            return Remark(tr("Good thinking."), tr("The coach would have picked it too."))
        case Skill.SOUND:
            return Remark(
                tr("Good thinking."),
                tr("The coach would have tried {x}, but yours was fine.", x=coach),
            )
        case Skill.KEPT_THE_WIN:
            return Remark(tr("Good thinking."), tr("After it, you had a sure way to win."))
        case Skill.LOST_THE_WIN:
            text = tr("With {x} you had a sure way to win. With your letter you did not.", x=coach)
            return Remark(tr("You could have won here."), text)
        case Skill.DODGED:
            text = tr("The cheater said no to it, but would have said yes to {x}.", x=coach)
            return Remark(tr("There was a better letter."), text)
        case Skill.CORNERED:
            return Remark(tr("That was a hard one."), tr("The coach would have lost here too."))
        case Skill.SLOW:
            return Remark(tr("Another letter would have told you more."), _left_after(step, coach))
    coach_held = step.before.likely.holding(step.coach.letter)
    if coach_held > step.held:
        return Remark(
            tr("Risky."),
            tr("The letter {x} was safer: it was in {n} of them.", x=coach, n=number(coach_held)),
        )
    return Remark(tr("Risky."), tr("A wrong vowel costs two guesses, so {x} was safer.", x=coach))


def _left_after(step: Step, coach: str) -> str:
    """Say how few words would still have fitted after the coach's letter."""
    left = len(step.instead.likely)
    return plural(
        "After {x}, only {n} word would still have fitted.",
        "After {x}, only {n} words would still have fitted.",
        left,
        x=coach,
    )


def _on_word(step: Step) -> Remark:
    """Judge a guess at the whole word."""
    if step.skill is Skill.HOPELESS:
        return Remark(tr("No chance."), tr("That was not one of the words that fitted."))
    if step.skill is Skill.SURE:
        return Remark(tr("You worked it out."), tr("It was the only word that fitted."))
    among = tr("It was one of {n} words that fitted.", n=number(len(step.before.likely)))
    if step.skill is Skill.TOO_SOON:
        dodges = tr("This cheater says no as long as another word fits.")
        return Remark(tr("Too soon."), f"{among} {dodges}")
    advice = tr("It is safer to try more letters first.")
    return Remark(tr("Risky."), f"{among} {advice}")


def _on_slip(step: Step) -> Remark:
    """Explain a repeat or a non-letter."""
    turn = step.after.turns[-1]
    verdict = tr("Already tried.") if turn.outcome is Outcome.REPEAT else tr("Not a letter.")
    return Remark(verdict, tr("That cost a guess.") if turn.cost else tr("That cost a warning."))
