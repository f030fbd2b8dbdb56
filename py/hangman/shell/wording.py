"""Small pieces that many views share."""

from hangman.engine.language import UNNAMED, Language
from hangman.engine.letters import GAP, cells
from hangman.translation import plural, tr


def sentences(*parts: str) -> str:
    """Put whole sentences one after another, leaving out the empty ones."""
    return " ".join(filter(None, parts))


def spoken(pattern: str, language: Language = UNNAMED) -> str:
    """Spell a pattern for a screen reader: "T, A, blank, T"."""
    names = {
        GAP: tr("blank"),
        " ": tr("space"),
        "-": tr("hyphen"),
        "'": tr("apostrophe"),
        ".": tr("dot"),
        ",": tr("comma"),
    }
    return ", ".join(names.get(cell) or language.capital(cell) for cell in cells(pattern))


def percent(share: float) -> str:
    """Round a chance, without calling anything certain or impossible that is not."""
    amount = "<1" if 0 < share < 0.01 else ">99" if 0.99 < share < 1 else f"{100 * share:.0f}"
    return tr("{amount}%", amount=amount)


def word_count(size: int) -> str:
    """Say how long a list is."""
    return plural("{n} word", "{n} words", size)
