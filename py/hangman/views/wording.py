"""Small pieces of English that many views share."""

from datetime import date

from hangman.engine.letters import GAP, cells
from hangman.links.link import Kind, Link

NAMES = {
    "daily": "Daily word",
    "puzzle": "Daily puzzle",
    "hints": "Hints",
    "classic": "Classic",
    "plain": "Plain",
    "smarty": "Smarty",
    "nemesis": "Nemesis",
    "challenge": "Challenge",
}

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SPOKEN = {GAP: "blank", " ": "space", "-": "hyphen", "'": "apostrophe", ".": "dot", ",": "comma"}


def count(number: int, noun: str) -> str:
    """Return "1 guess" or "2 guesses"."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def capital(letter: str) -> str:
    """Return a letter as a key shows it. The capitals of ß, ı and ð would mislead."""
    return letter if letter in "ßıð" else letter.upper()


def spoken(pattern: str) -> str:
    """Spell a pattern for a screen reader: "T, A, blank, T"."""
    return ", ".join(_SPOKEN.get(cell) or capital(cell) for cell in cells(pattern))


def percent(share: float) -> str:
    """Round a chance, without calling anything certain or impossible that is not."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def short_date(day: date) -> str:
    """Return "31 Jan 2027"."""
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def game_name(link: Link) -> str:
    """Name a game without giving anything away."""
    if link.day:
        return f"{NAMES[link.kind]} · {short_date(link.day)}"
    if link.kind is Kind.CLASS:
        return link.title or "Class list"
    name = NAMES[link.setup.game if link.kind is Kind.SEEDED else link.kind]
    return " · ".join(filter(None, (name, link.title, "testing" if link.testing else "")))
