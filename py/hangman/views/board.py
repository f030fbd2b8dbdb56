"""The heading, the counters, the word and the picture."""

import unicodedata
from math import ceil

from hangman.engine.game import Game, Status
from hangman.engine.letters import GAP
from hangman.engine.turns import Outcome
from hangman.play.playthrough import Playthrough
from hangman.translation import number, tr, tr_as
from hangman.views.templates import Html, html, join

PICTURE_PARTS = 25
"""Each picture has a part for each miss of the largest allowance."""

_REVEALING = (Outcome.HIT, Outcome.HINT)
_SLOTS_IN_A_PHONE_ROW = range(12, 17)
_LONGEST_PICTURE = 24
_EMOJI_CATEGORIES = ("So", "Sk", "Mn", "Me", "Cf", "Zs", "Cn")


def is_picture(clue: str) -> bool:
    """Tell whether a clue is nothing but a few emoji."""
    is_short = 0 < len(clue) <= _LONGEST_PICTURE
    return is_short and all(unicodedata.category(part) in _EMOJI_CATEGORIES for part in clue)


def heading(play: Playthrough) -> str:
    """Name the game, after a pupil's place in the list: a long title is cut off at its end."""
    place = tr_as("heading", "Replay") if play.is_replay else ""
    if lesson := play.lesson:
        place = tr("Practice {n} of {total}") if lesson.is_practice else tr("Word {n} of {total}")
        place = place.format(n=number(len(lesson.earlier) + 1), total=number(lesson.total))
    return " · ".join(filter(None, (place, play.link.name())))


def slots(game: Game) -> Html:
    """Draw the word a slot a letter. After a loss, the letters not found appear in their gaps."""
    spelling = game.pattern if game.status is Status.PLAYING else game.secret
    newest = game.guessed[-1:] if game.last and game.last.outcome in _REVEALING else ""
    words: list[list[Html]] = [[]]
    for shown, cell in zip(game.shown, game.language.cells(spelling), strict=True):
        if shown == " ":
            words.append([])
            continue
        if shown == GAP:
            kind, cell = ("gap", "") if cell == GAP else ("missed", cell)
        elif shown in game.language.letters:
            kind = "found new" if shown == newest else "found"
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


def extra_counters(play: Playthrough) -> Html:
    """Draw the counters that only some games have: a friend's score, and the round so far."""
    counters: dict[str, object] = {}
    if play.rivals and not play.is_over:
        counters[tr("To beat")] = max(rival.score for rival in play.rivals)
    if results := play.round_so_far:
        counters[tr("Words won")] = f"{sum(each.won for each in results)}/{len(results)}"
    item = "<div><dt>{label}</dt><dd>{value}</dd></div>"
    return join(html(item, label=label, value=value) for label, value in counters.items())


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
