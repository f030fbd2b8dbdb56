"""The words that saved games have shown, and how each of those games went."""

from collections.abc import Iterator
from typing import NamedTuple

from hangman.board.view import is_picture
from hangman.engine.game import Status
from hangman.engine.moves import AGAIN, MARKS, Moves, since
from hangman.links.link import Link, Opening, Sources
from hangman.links.result import Result
from hangman.steps import Steps
from hangman.storage.records import Save


class Card(NamedTuple):
    """All that it takes to show a word, or to ask for it again."""

    word: str
    headword: str
    """The word with its article, if that is known."""
    picture: str
    meaning: str
    game: str

    @classmethod
    def of(cls, opening: Opening) -> "Card":
        """Describe a board's word. A teacher's picture is at the start of the clue."""
        picture, meaning = opening.emoji, opening.clue
        first, _, rest = meaning.partition(" ")
        if not picture and is_picture(first):
            picture, meaning = first, rest
        game = "spell" if opening.game.rules.is_spelling else "plain"
        return cls(opening.game.secret, opening.headword, picture, meaning, game)


class Meeting(NamedTuple):
    """One game on one word."""

    language: str
    card: Card
    result: Result
    time: int

    @property
    def is_missed(self) -> bool:
        """Tell whether the word was lost, or spelt with a wrong letter."""
        return not self.result.won or (self.card.game == "spell" and self.result.misses > 0)


def meetings_in(save: Save, sources: Sources) -> Steps[list[Meeting]]:
    """Return a game's word as it first ended, or each word of the latest run through a list."""
    link = save.parsed_link()
    code = link.language_code
    if link.record and save.result:
        card = Card.of((yield from link.opening(sources, ())))
        return [Meeting(code, card, Result.parse(save.result), save.counted or save.played)]
    ended = yield from ended_words(link, sources, save.move_list)
    return [Meeting(code, Card.of(opening), result, save.played) for opening, result in ended]


def ended_words(link: Link, sources: Sources, moves: Moves) -> Steps[list[tuple[Opening, Result]]]:
    """Replay each word since the link was last started over, and return those that have ended."""
    ended = []
    sources = sources.without_dictionary() if link.has_chosen_secret else sources
    for start, end in _boards(moves):
        opening = yield from link.opening(sources, moves[:start])
        if (game := opening.game.play(*moves[start:end])).status is not Status.PLAYING:
            ended.append((opening, Result.of(game)))
    return ended


def _boards(moves: Moves) -> Iterator[tuple[int, int]]:
    """Yield where the moves of each word of the latest run start and end."""
    start = len(moves) - len(since(moves, [AGAIN]))
    for end in range(start, len(moves) + 1):
        if end == len(moves) or moves[end] in MARKS:
            if end > start:
                yield start, end
            start = end + 1
