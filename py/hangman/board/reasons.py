"""Why a cheater kept a family, for testing mode on the page and on the console."""

from hangman.engine.turns import Turn, Why
from hangman.translation import plural, tr


def why_kept(turn: Turn) -> str:
    """Put a turn's reason into words, or return "" if the opponent gave none."""
    if not turn.reason:
        return ""
    why, rhymes, later_misses = turn.reason
    is_proved = why is Why.HARDEST
    if rhymes:
        sentence = (
            tr("No family is harder: {n} of its words differ by just one letter, like {a} and {b}.")
            if is_proved
            else tr(
                "This family looked the hardest: {n} of its words differ by just one letter,"
                " like {a} and {b}."
            )
        )
        return sentence.format(n=len(rhymes), a=rhymes[0], b=rhymes[1])
    if later_misses:
        return plural(
            "No family is harder: it can force at least {n} more miss, even from a perfect player.",
            "No family is harder: it can force at least {n} more misses,"
            " even from a perfect player.",
            later_misses,
        )
    match why:
        case Why.ONLY_FAMILY:
            return tr("It had no choice: every word left gives the same answer.")
        case Why.LARGEST:
            return tr("It kept the largest family.")
        case Why.LARGEST_AND_SHOWS_LEAST:
            return tr("Of the largest families, it kept the one that shows the least.")
        case Why.NONE_FORCES_A_MISS:
            return tr("No family could force another miss, so it kept the largest.")
        case Why.HARDEST if turn.cost:
            return tr("No family is harder, counting the miss that it costs you now.")
        case Why.HARDEST:
            return tr("No family is harder to guess.")
        case Why.LOOKED_HARDEST if turn.cost:
            return tr("This family looked the hardest, counting the miss that it costs you now.")
        case Why.LOOKED_HARDEST:
            return tr("This family looked the hardest to guess.")
