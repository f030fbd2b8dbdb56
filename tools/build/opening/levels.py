"""What a level gives: its misses one by one, its steps of help, and the two endings."""

from dataclasses import replace
from html import escape

from hangman.board.messages import board_state
from hangman.engine.moves import HINT, NOT_A_LETTER
from hangman.engine.shipped import Dictionary
from hangman.engine.turns import Help
from hangman.shell.cues import cue_for
from hangman.shell.messages import Message
from hangman.shell.wording import spoken
from hangman.variants.topics import LEVELS
from tools.build.opening.stage import (
    LINK,
    Stage,
    Step,
    Steps,
    apart_from,
    difference,
    keys_of,
    others,
    under,
)

WORD = "abc"
# The word's own steps draw the first few of these, and Python draws the card at the end.
_ELSEWHERE = ("#word", "#clue", "#emoji", "#letters", "#heading", "#ending", "#progress")
_SHOWS = {Help.CLUE: ["clue"], Help.PICTURE: ["picture"], Help.LETTER: ["{after help}"]}


def level_steps(dictionary: Dictionary) -> Steps:
    """Record every level, for words with a picture and without."""
    steps = _gains(dictionary)
    for level in LEVELS:
        steps |= _costs(dictionary, level)
        for kind in ("pictured", "plain"):
            steps |= _helps(dictionary, level, kind)
    return steps


def ending_of(stage: Stage) -> str:
    """Record the words that end a game. Python says the rest, when it draws the card."""
    shown = stage.message().shown.replace(stage.game.secret, "{secret}")
    return Message(shown, "{spoken}").markup()


def _board(stage: Stage) -> str:
    """Record how the pattern and the misses left are read out."""
    pattern = spoken(stage.game.pattern, stage.game.language)
    return escape(board_state(stage.game).replace(pattern, "{spoken}"))


def _costs(dictionary: Dictionary, level: str) -> Steps:
    """Record each miss. The last one shows all that is still hidden."""
    stage, steps = Stage(dictionary, WORD, replace(LINK, level=level)), Steps()
    for n, letter in enumerate(others(dictionary, WORD)[: stage.game.allowance]):
        drawing = apart_from(stage.changes(letter), *_ELSEWHERE)
        names = {"cost": f"cost {level} {n + 1}", "cue": str(cue_for(stage.game))}
        steps[f"cost {level} {n}"] = step = Step(set=names | {"board": _board(stage)}, draw=drawing)
    step["set"] = names | {"unfound": "missed", "message": "{loss}"}
    step["then"] = ["clue", "picture"]
    return steps


def _gains(dictionary: Dictionary) -> Steps:
    """Count down the letters that are still to be found. The last one wins."""
    stage = Stage(dictionary, WORD)
    lefts = range(2, len(keys_of(dictionary)))
    steps: Steps = {f"gain {left}": {"set": {"gain": f"gain {left - 1}"}} for left in lefts}
    drawing = under(stage.changes(WORD), "main@", "#scene@aria-label")
    names = {"cue": str(cue_for(stage.game)), "message": ending_of(stage)}
    return steps | {"gain 1": {"set": names, "draw": drawing, "then": ["clue", "picture"]}}


def _helps(dictionary: Dictionary, level: str, kind: str) -> Steps:
    """Record a level's first board, and each step of help from there."""
    name, link = f"{level} {kind}", replace(LINK, level=level)
    stage = Stage(dictionary, WORD, link, has_picture_step=kind == "pictured")
    drawing = apart_from(
        difference(stage.drawing(), Stage(dictionary, WORD).drawing()), *_ELSEWHERE
    )
    helps = stage.game.helps
    order = [*(f"{name} help {n}" for n in range(len(helps))), f"{{key {NOT_A_LETTER}}}"]
    names = {"cost": f"cost {level} 0", "board": _board(stage), f"key {HINT}": order[0]}
    steps: Steps = {
        name: {"set": names, "draw": drawing, "then": ["clue"] * LEVELS[level].shows_clue}
    }
    for n, given in enumerate(helps):
        drawing = under(stage.changes(HINT), "#hint")
        names = {f"key {HINT}": order[n + 1], "help": "later" if n else "first", "glow": "new"}
        names |= {"message": stage.said(), "cue": "", "is move": "yes"}
        steps[order[n]] = {"set": names, "draw": drawing, "then": _SHOWS[given]}
    return steps
