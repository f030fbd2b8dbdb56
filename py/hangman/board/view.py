"""The counters, the word, the keys and the picture."""

import unicodedata
from math import ceil

from hangman.board.keys import keyboard
from hangman.board.pictures import illustrated
from hangman.board.playthrough import Playthrough
from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP
from hangman.engine.turns import Outcome
from hangman.shell.ports import Drawing
from hangman.shell.screen import counter
from hangman.shell.templates import NOTHING, Html, html, icon, join
from hangman.shell.wording import spoken
from hangman.storage.records import Settings
from hangman.translation import tr

PICTURE_PARTS = 25
"""Each picture has a part for each miss of the largest allowance."""

SHORT_CLUE = 110
"""A clue with more characters than this is set smaller."""

_REVEALING = (Outcome.HIT, Outcome.HINT)
_SLOTS_IN_A_PHONE_ROW = range(10, 17)
_LONGEST_PICTURE = 24
_EMOJI_CATEGORIES = ("So", "Sk", "Mn", "Me", "Cf", "Zs", "Cn")


def board(play: Playthrough, settings: Settings) -> Drawing:
    """Draw all but the panel and the card at the end."""
    game, topic, language = play.game, play.opening.topic, play.link.language_code
    (across, rows), foreign = word_grid(game.shown), play.link.foreign_language()
    return {
        **{f"#{name}@lang": language for name in ("word", "letters", "clue", "word-answer")},
        "#topic@hidden": not topic,
        "#topic-icon": topic and icon(topic),
        "#topic-name": play.topic_name,
        "#topic-language": foreign and f"· {foreign}",
        "#word": slots(game),
        "#word@--slots": across,
        "#word@--rows": rows,
        "#word@data-pattern": game.pattern,
        "#word@aria-label": tr("The word: {spelled}.", spelled=spoken(game.pattern, game.language)),
        "#clue": illustrated(play.clue),
        "#clue@.picture": is_picture(play.clue),
        "#clue@.long": len(play.clue) > SHORT_CLUE,
        "#emoji": illustrated(play.emoji),
        "#warnings@hidden": not game.rules.warnings,
        "#guesses-label": tr("Guesses left") if game.rules.guesses else tr("Misses left"),
        "#pips": pips(game),
        **counter("#guesses-left", game.guesses_left),
        **counter("#warnings-left", game.warnings_left),
        **counter("#score", game.score),
        "#hint-key@data-cost": "★" if _would_cost_a_star(play) else None,
        "#extra-counters": _to_beat(play),
        **keyboard(play.opening.game, game, settings.keyboard),
        **_picture(game, play.link.picture or settings.picture),
    }


def pips(game: Game) -> Html:
    """Draw a pip for each miss allowed, hollow once it is used."""
    used = game.allowance - game.guesses_left
    return Html("<i></i>" * game.guesses_left + '<i class="used"></i>' * used)


def is_picture(clue: str) -> bool:
    """Tell whether a clue is nothing but a few emoji."""
    is_short = 0 < len(clue) <= _LONGEST_PICTURE
    return is_short and all(unicodedata.category(part) in _EMOJI_CATEGORIES for part in clue)


def slots(game: Game) -> Html:
    """Draw the word a slot a letter. After a loss, the letters not found appear in their gaps."""
    spelling = game.pattern if game.status is Status.PLAYING else game.secret
    newest = game.newest if game.last and game.last.outcome in _REVEALING else ()
    caret = game.shown.find(GAP) if game.rules.is_spelling else -1
    words: list[list[Html]] = [[]]
    for n, (shown, cell) in enumerate(zip(game.shown, game.language.cells(spelling), strict=True)):
        if shown == " ":
            words.append([])
            continue
        if shown == GAP:
            kind, cell = (
                ("gap next" if n == caret else "gap", "") if cell == GAP else ("missed", cell)
            )
        elif shown in game.language.letters:
            kind = "found new" if n in newest else "found"
        else:
            kind = "given"
        words[-1].append(html('<span class="slot {kind}">{cell}</span>', kind=kind, cell=cell))
    return join(html('<span class="slots">{word}</span>', word=word) for word in words)


def word_grid(key: str) -> tuple[int, int]:
    """Return the slots in a row, and the rows. Words shrink a little, then wrap evenly."""
    low, high = _SLOTS_IN_A_PHONE_ROW[0], _SLOTS_IN_A_PHONE_ROW[-1]
    longest = max(map(len, key.split(" ")))
    unbroken = ceil(longest / ceil(longest / high))
    across = min(len(key), high, max(low, unbroken, ceil(len(key) / 3)))
    return across, ceil(len(key) / across)


def _would_cost_a_star(play: Playthrough) -> bool:
    """Tell whether there is help, and none has been taken yet."""
    is_first = play.game.helps == play.opening.game.helps
    return bool(play.link.earns_stars and play.game.helps and is_first and not play.is_replay)


def _to_beat(play: Playthrough) -> Html:
    """Draw the best of the friends' results."""
    if not play.rivals:
        return NOTHING
    best = f"{max(map(play.points, play.rivals))}" + "★" * play.link.earns_stars
    return html("<div><dt>{label}</dt><dd>{best}</dd></div>", label=tr("To beat"), best=best)


def _picture(game: Game, picture: str) -> Drawing:
    """Mark the steps that have been reached, in both pictures."""
    due = picture_steps(game)
    return {
        **{f'[data-part="{step + 1}"]@.reached': True for step in range(due)},
        "#crow@data-looks": crow_looks(game),
        "#scene@--lost": due / PICTURE_PARTS,
        "#scene@.unharmed": not due,
        "#scene@aria-label": picture_label(game, picture),
    }


def crow_looks(game: Game) -> str:
    """Dress the crow for its part: a cheater wears glasses, and the slyest kind a mask."""
    if not game.opponent.cheats:
        return "honest"
    return "mask" if game.opponent.dodges_words else "glasses"


def picture_steps(game: Game) -> int:
    """Return how far the picture has got: further after every miss, and to its end on a loss."""
    if game.status is Status.LOST:
        return PICTURE_PARTS
    return PICTURE_PARTS * (game.allowance - game.guesses_left) // game.allowance


def picture_label(game: Game, picture: str) -> str:
    """Describe the picture."""
    won, lost, playing = {
        "gallows": (
            tr("The scarecrow is free."),
            tr("The scarecrow hangs on the gallows."),
            tr("The gallows: {used} of {n} steps drawn."),
        ),
        "snowman": (
            tr("The snowman is saved."),
            tr("The snowman has melted."),
            tr("The snowman: {used} of {n} steps melted."),
        ),
    }[picture]
    label = {Status.WON: won, Status.LOST: lost}.get(game.status, playing)
    return label.format(used=game.allowance - game.guesses_left, n=game.allowance)
