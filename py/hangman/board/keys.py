"""The keys on the screen."""

from functools import cache, partial
from typing import NamedTuple

from hangman.engine.game import Game
from hangman.engine.language import Language
from hangman.engine.letters import LATIN
from hangman.engine.turns import Help
from hangman.shell.ports import Drawing
from hangman.shell.templates import NOTHING, Html, html, join
from hangman.translation import tr

KEYS_IN_FOUR_ROWS = 26
KEYS_IN_SHORT_ROWS = 31

_TYPEWRITERS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}
# The letters that real keyboards put at the end of the top row and of the middle one.
_ROW_ENDS = ("üåğ", "ñöäæøçş")
_MOST_ACROSS = 11


class Keys(NamedTuple):
    """Unused keys, and how many stand in a row if the stylesheet is not to choose."""

    markup: Html
    across: int | None = None


def keyboard(first: Game, game: Game, layout: str) -> Drawing:
    """Draw the keys. The used ones stay focusable, so the focus is never lost."""
    markup, across = keys(game.keys, game.language, game.rules.vowel_cost, layout)
    label = help_label(game)
    drawing: Drawing = {
        "#letters": markup,
        "#controls@.crowded": len(game.keys) > KEYS_IN_FOUR_ROWS,
        "#controls@.packed": len(game.keys) > KEYS_IN_SHORT_ROWS and game.rules.is_spelling,
        "#controls@.typewriter": bool(across),
        "#controls@--across": across or "",
        "#hint-key@hidden": not help_label(first),
        "#hint-key@aria-disabled": "false" if label else "true",
        "#hint-label": label or tr("Used"),
        "#word-key@hidden": not game.rules.has_whole_word,
    }
    for letter in game.guessed:
        key, is_hit = f'#letters [data-letter="{letter}"]', letter in game.shown
        said = tr("{letter}, in the word") if is_hit else tr("{letter}, not in the word")
        drawing[f"{key}@data-used"] = "hit" if is_hit else "miss"
        drawing[f"{key}@aria-disabled"] = "true"
        drawing[f"{key}@aria-label"] = said.format(letter=game.language.capital(letter))
    return drawing


@cache
def keys(alphabet: str, language: Language, vowel_cost: int, layout: str) -> Keys:
    """Arrange the letters as the player has chosen. A typewriter has places only for Latin."""
    draw = partial(_key, language, vowel_cost)
    if layout not in _TYPEWRITERS or not set(alphabet) >= set(LATIN):
        return Keys(join(draw(letter) for letter in alphabet))
    *upper, bottom = _TYPEWRITERS[layout]
    rows = [
        (row + "".join(letter for letter in ends if letter in alphabet))[:_MOST_ACROSS]
        for row, ends in zip(upper, _ROW_ENDS, strict=True)
    ]
    across, placed = max(map(len, rows)), "".join(rows) + bottom
    margins = {row[0]: f"before-{across - len(row)}" for row in rows}
    margins |= {row[-1]: f"after-{across - len(row)}" for row in rows}
    letters = placed + "".join(letter for letter in alphabet if letter not in placed)
    return Keys(join(draw(letter, margins.get(letter, "")) for letter in letters), across)


def help_label(game: Game) -> str:
    """Name what the help key gives next, or return "" if it gives nothing."""
    if not game.helps:
        return tr("Hint") if game.rules.has_hints else ""
    names = {Help.CLUE: tr("Clue"), Help.PICTURE: tr("Picture"), Help.LETTER: tr("Letter")}
    return names[game.helps[0]]


def _key(language: Language, vowel_cost: int, letter: str, margin: str = "") -> Html:
    """Draw one key, marked if a miss on it costs more than usual."""
    cost = vowel_cost if letter in language.vowels else 1
    mark = html(' data-cost="{cost}" aria-describedby="vowel-note"', cost=cost)
    return html(
        '<button type="button" class="key {margin}" data-letter="{letter}"{mark}>{label}</button>',
        margin=margin,
        letter=letter,
        mark=mark if cost > 1 else NOTHING,
        label=language.capital(letter),
    )
