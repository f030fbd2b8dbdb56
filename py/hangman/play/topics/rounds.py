"""The row that shows where a round stands, and the card that ends it."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.board.ending import stars, stars_said
from hangman.board.pictures import illustrated
from hangman.links.link import Opening
from hangman.links.result import MOST_STARS, Result
from hangman.shell.templates import Html, html, icon
from hangman.translation import tr


class Played(NamedTuple):
    """One word of a round. It has a result once it is over."""

    word: str = ""
    picture: str = ""
    topic: str = ""
    result: Result | None = None
    translation: str = ""

    @classmethod
    def of(cls, opening: Opening, result: Result) -> "Played":
        """Describe a word that is over. One that has a topic has a riddle for its clue."""
        translation = opening.clue * (not opening.topic)
        return cls(opening.headword, opening.emoji, opening.topic, result, translation)

    @property
    def stars(self) -> int:
        """Return its stars so far."""
        return self.result.stars if self.result else 0


def total(words: Sequence[Played]) -> int:
    """Add up the stars."""
    return sum(word.stars for word in words)


def tally(words: Sequence[Played]) -> str:
    """Say how many of the stars were won."""
    return tr("{stars} of {most} stars", stars=total(words), most=MOST_STARS * len(words))


def row(words: Sequence[Played], place: int) -> Html:
    """Draw a step for each word, with its stars once it is over."""
    step = '<span class="{kind}" aria-current="{is_here}">{content}</span>'
    said = tr("Word {n} of {total}", n=place, total=len(words))
    return html(
        """<div class="round" role="img" aria-label="{said}" data-testid="round"
          data-value="{place}">{steps}</div>""",
        said=f"{said}, {stars_said(total(words))}",
        place=place,
        steps=[
            html(
                step,
                kind=("won" if word.stars else "lost") if word.result else "",
                is_here=str(n == place).lower(),
                content=([word.stars, icon("star")] if word.stars else "✕") if word.result else n,
            )
            for n, word in enumerate(words, 1)
        ],
    )


def card(words: Sequence[Played], best: int | None, language: str) -> Html:
    """List the round's words. One that was not played here stays a secret."""
    line = """<li><span class="emoji" aria-hidden="true">{picture}</span>
      <b lang="{lang}" translate="no">{word}</b>{translation}{stars}</li>"""
    note = '<small dir="auto">{text}</small>'
    return html(
        """<div class="round-result" data-testid="round-result" data-value="{total}">
          <header><h2>{tally}</h2><p>{best}</p></header><ol>{words}</ol></div>""",
        total=total(words),
        tally=tally(words),
        best="" if best is None else tr("Your best: {n}", n=best),
        words=[
            html(
                line,
                picture=illustrated(word.picture) or (word.topic and icon(word.topic)),
                lang=language,
                word=word.word or "–",
                translation=word.translation and html(note, text=illustrated(word.translation)),
                stars=stars(word.stars, is_hook=n == len(words)),
            )
            for n, word in enumerate(words, 1)
        ],
    )
