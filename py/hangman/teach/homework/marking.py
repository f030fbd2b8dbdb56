"""The first round of a class list, worked out again from its moves so that it can be handed in."""

from datetime import date
from hashlib import sha256

from hangman.engine.moves import AGAIN, MARKS, Moves, since, write
from hangman.links.link import Sources
from hangman.steps import Steps
from hangman.teach.homework.handin import HandIn
from hangman.teach.homework.link import ClassLink
from hangman.teach.homework.mark import Mark
from hangman.variants.table import GAMES


def handing_in(
    link: ClassLink, sources: Sources, moves: Moves, name: str, day: date
) -> Steps[HandIn]:
    """Replay each word of a class list's finished first round."""
    entries, bare = link.own(sources).entries, sources.without_dictionary()
    lesson = link.lesson(sources, moves)
    order = [entry for entry, _ in lesson.first or lesson.earlier] + [lesson.entry]
    guesses = _by_word(since(moves, [AGAIN]))[: len(entries)]
    marks = {}
    for place, (entry, played) in enumerate(zip(order, guesses, strict=False)):
        marks[entry] = Mark.of(link.game_on(entry, bare).play(*played))
        yield place / len(entries)
    run = sha256("|".join(map(write, guesses)).encode()).digest()[:2]
    in_order, rules = tuple(marks[entry] for entry in entries), GAMES[link.setup.game].rules
    return HandIn(link.secrets_id, name, day, run, in_order, link.tag, rules.is_spelling)


def _by_word(moves: Moves) -> list[list[str]]:
    """Cut moves at their marks."""
    words: list[list[str]] = [[]]
    for move in moves:
        if move in MARKS:
            words.append([])
        else:
            words[-1].append(move)
    return words
