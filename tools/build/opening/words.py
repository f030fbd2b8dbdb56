"""What is particular to one word. It holds no sentence, so it serves every interface."""

import re
from collections import Counter
from html import escape
from itertools import pairwise

from hangman.engine.game import Game
from hangman.engine.shipped import Dictionary
from hangman.engine.turns import Help
from hangman.links.link import Opening
from tools.build.opening.stage import Stage, Steps, under

SLOT = re.compile(r'<span class="slot .*?>(.*?)</span>')


def word_steps(dictionary: Dictionary, board: Opening) -> Steps:
    """Record a word's slots, what each of its letters leads to, its clue and its picture."""
    game, language = board.game, board.game.language
    times, cells = Counter(language.letters_of(game.secret)), language.cells(game.secret)
    stage = Stage(dictionary, game.secret, clue=board.clue, picture=board.emoji)
    ended = stage.play("!").drawing()
    slots = SLOT.sub(lambda found: f"{{slot {found[1]}}}", ended["#word"] or "")
    names = {
        "topic": board.topic,
        "secret": escape(game.secret),
        "clue": escape(board.clue),
        "emoji": board.emoji,
        "helps": "pictured" if Help.PICTURE in game.helps else "plain",
        "size": size_of(game),
        "shape": shape_of(game),
        "spoken": ", ".join(f"{{said {cell}}}" for cell in cells),
        "gain": f"gain {len(times)}",
        **{f"outcome {letter}": f"hit {letter} {n}" for letter, n in times.items()},
        **{f"after {one}": f"{{offer {other}}}" for one, other in pairwise(["help", *times])},
    }
    word = {"#word": slots, "#word@data-pattern": "".join(f"{{shown {cell}}}" for cell in cells)}
    return {
        "word": {"set": names, "draw": word | under(ended, "#word@--")},
        "clue": {
            "draw": {at: each for at, each in under(ended, "#clue").items() if at != "#clue@lang"}
        },
        "picture": {"draw": under(ended, "#emoji")},
    }


def size_of(game: Game) -> str:
    """Name all that a board's greeting depends on."""
    return f"{game.letter_count} {'phrase' if ' ' in game.shown else 'word'}"


def shape_of(game: Game) -> str:
    """Tell a board of nothing but gaps from one whose pattern is worth reading out."""
    return "gaps" if game.letter_count == len(game.shown) else "mixed"
