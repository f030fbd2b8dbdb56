"""What each key does, as a hit, a miss, a repeat or a slip that costs nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from hangman.board.messages import on_free_key
from hangman.board.typing import FreeKey
from hangman.engine.moves import HINT, NOT_A_LETTER
from hangman.engine.shipped import Dictionary
from hangman.shell.cues import cue_for
from hangman.shell.wording import spoken
from hangman.variants.topics import TopicEntry
from tools.build.opening.levels import ending_of
from tools.build.opening.stage import LINK, Stage, Step, Steps, keys_of, language_of, others, under
from tools.build.opening.words import SLOT

_ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿ"
"""Any other letter that has no key waits for Python."""


def key_steps(dictionary: Dictionary, topics: Sequence[TopicEntry]) -> Steps:
    """Record every key, and every character that the words have."""
    language = language_of(dictionary)
    cells = sorted({cell for entry in topics for cell in language.cells(entry.word)})
    hits = {hit for entry in topics for hit in Counter(language.letters_of(entry.word)).items()}
    refusal = Stage(dictionary, "ab").play(NOT_A_LETTER).said()
    steps: Steps = {"refuse": {"set": _move(refusal, glow="found")}}
    names = {"unfound": "gap", f"key {NOT_A_LETTER}": "refuse"}
    for cell in cells:
        names |= _looks(dictionary, cell)
    for letter in keys_of(dictionary):
        spellings = [each for each in letter + _ACCENTED if language.fold(each) == letter]
        names |= {f"key {each}": f"first {each}" for each in spellings}
        names |= {f"outcome {letter}": f"miss {letter}", f"offer {letter}": f"give {letter}"}
        steps |= _presses(dictionary, letter, spellings) | _misses(dictionary, letter)
        steps |= _finds(dictionary, letter, [c for c in cells if language.fold(c) == letter])
        steps |= _gift(dictionary, letter, spellings)
    for letter, times in sorted(hits):
        stage = Stage(dictionary, letter * times + others(dictionary, letter)[0]).play(letter)
        said = _move(stage.said(), cue=str(cue_for(stage.game)))
        steps[f"hit {letter} {times}"] = {"set": said, "then": [f"find {letter}"]}
    return steps | {"keys": {"set": names}}


def _move(message: str, **names: str) -> dict[str, str]:
    """Return the names that every move sets."""
    return {"message": message, "cue": "", "is move": "yes", **names}


def _looks(dictionary: Dictionary, cell: str) -> dict[str, str]:
    """Record how one character of a word is drawn: hidden, newly found, found or missed."""
    language = language_of(dictionary)
    letter, (other, wrong, *_) = language.fold(cell), tuple(others(dictionary, cell))
    word = other + cell + other
    slot, shown = partial(_second_slot, dictionary, word), Stage(dictionary, word).game.pattern[1]
    names = {f"shown {cell}": shown, f"said {cell}": spoken(shown, language)}
    if letter not in language.letters:
        return names | {f"slot {cell}": slot("")}
    ways = {"gap": "", "new": letter, "found": letter + wrong, "missed": "!"}
    names |= {f"{look} {cell}": slot(moves) for look, moves in ways.items()}
    return names | {f"slot {cell}": f"{{{{unfound}} {cell}}}"}


@cache
def _second_slot(dictionary: Dictionary, word: str, moves: str) -> str:
    """Return a word's second slot after some moves. It is the same in every interface."""
    markup = Stage(dictionary, word).play(moves).drawing()["#word"]
    return list(SLOT.finditer(markup or ""))[1][0]


def _presses(dictionary: Dictionary, letter: str, spellings: Iterable[str]) -> Steps:
    """Record each way to type a letter. Once one has been used, the others are free."""
    game, steps = Stage(dictionary, "ab").game, Steps()
    for typed in spellings:
        names = {f"key {each}": f"twin {each}" for each in spellings}
        names[f"key {typed}"] = f"repeat {letter}"
        steps[f"first {typed}"] = {"set": names, "then": ["{settle}", f"{{outcome {letter}}}"]}
        steps[f"twin {typed}"] = _free(on_free_key(game, typed, FreeKey.TWIN).markup())
    return steps


def _free(message: str) -> Step:
    """Return the step of a key that is no move."""
    return {"set": _move(message) | {"is move": ""}}


def _misses(dictionary: Dictionary, letter: str) -> Steps:
    """Record a letter as a miss and as a repeat, and what is said if either is the last straw."""
    word = others(dictionary, letter)[0] * 5
    stage, hard = Stage(dictionary, word), replace(LINK, level="hard")
    drawing, missed = under(stage.changes(letter), "#letters"), stage.said()
    wrong = others(dictionary, word)[: Stage(dictionary, word, hard).game.allowance]
    by_miss, by_repeat = (
        ending_of(Stage(dictionary, word, hard).play(moves))
        for moves in (wrong, wrong[0] * len(wrong))
    )
    repeat = _move(stage.play(letter).said(), loss=by_repeat, glow="found")
    return {
        f"miss {letter}": {"set": _move(missed, loss=by_miss), "draw": drawing, "then": ["{cost}"]},
        f"repeat {letter}": {"set": repeat, "then": ["{cost}"]},
    }


def _finds(dictionary: Dictionary, letter: str, cells: Sequence[str]) -> Steps:
    """Record a letter's turning up in the word. It glows until the next letter settles it."""
    language, stage = (
        language_of(dictionary),
        Stage(dictionary, letter + others(dictionary, letter)[0]),
    )
    names = {"glow": "new", "settle": f"settle {letter}", f"offer {letter}": f"{{after {letter}}}"}
    for cell in cells:
        names |= {f"shown {cell}": cell, f"said {cell}": spoken(cell, language)}
        names[f"slot {cell}"] = f"{{{{glow}} {cell}}}"
    drawing = under(stage.changes(letter), "#letters")
    return {
        f"find {letter}": {"set": names, "draw": drawing, "then": ["{gain}"]},
        f"settle {letter}": {"set": {f"slot {cell}": f"{{found {cell}}}" for cell in cells}},
    }


def _gift(dictionary: Dictionary, letter: str, spellings: Iterable[str]) -> Steps:
    """Record a letter that help gives, as the first help or a later one. Typing it is then free."""
    word = letter + others(dictionary, letter)[0]
    first = Stage(dictionary, word, replace(LINK, level="easy"), has_picture_step=False).play(HINT)
    later = Stage(dictionary, word, has_picture_step=False).play(HINT * 2)
    names = {"gave first": first.said(), "gave later": later.said(), "message": "{gave {help}}"}
    names |= {f"key {each}": f"given {letter}" for each in spellings}
    return {
        f"give {letter}": {"set": names, "then": ["{settle}", f"find {letter}"]},
        f"given {letter}": _free(on_free_key(first.game, letter, FreeKey.GIVEN).markup()),
    }
