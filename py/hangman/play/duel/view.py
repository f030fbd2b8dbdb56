"""The cheater's face, what it says of each move, and the strip of its dodges."""

from enum import StrEnum, auto
from typing import NamedTuple

from hangman.engine.game import Game, Status
from hangman.engine.moves import answer_in
from hangman.engine.turns import Outcome
from hangman.shell.templates import NOTHING, Html, html
from hangman.translation import number, plural, tr

_FEW = 3
_FACE = """<svg class="face" viewBox="0 0 100 100" aria-hidden="true" data-mood="{mood}"
  data-looks="{looks}">
  <circle class="halo" cx="50" cy="50" r="48" />
  <path class="feathers" d="M22 88C10 60 16 30 38 22l-5-12 13 8 4-13 5 13 12-7-5 12
    c22 8 28 38 16 65a48 48 0 0 1-56 0z" />
  <path class="mask" d="M17 42q16-12 33-2q17-10 33 2l-2 15q-16 8-31-2q-15 10-31 2z" />
  <circle class="eye" cx="37" cy="48" r="8" /><circle class="eye" cx="63" cy="48" r="8" />
  <g class="pupil"><circle cx="37" cy="49" r="3.6" /><circle cx="63" cy="49" r="3.6" /></g>
  <g class="glasses">
    <circle cx="37" cy="48" r="10.5" /><circle cx="63" cy="48" r="10.5" /></g>
  <path class="brow left" d="M28 33h17" /><path class="brow right" d="M55 33h17" />
  <path class="beak jaw" d="M42 66h16l-8 13z" /><path class="beak" d="M38 63q12-9 24 0L50 76z" />
  <path class="sweat" d="M82 24q8 11 0 14q-8-3 0-14z" />
</svg>"""


class Mood(StrEnum):
    """How the face looks."""

    CALM = auto()
    SMUG = auto()
    WORRIED = auto()


class Line(NamedTuple):
    """What the cheater says, and how it looks."""

    text: str
    mood: Mood = Mood.CALM


def line(game: Game) -> Line:
    """Return a remark that is true of the latest new letter, or of the ending."""
    plans, left = game.opponent.dodges_words, len(game.candidates)
    turn = next((turn for turn in reversed(game.turns) if turn.families), None)
    if game.status is Status.WON:
        return Line(tr("You caught me!"), Mood.WORRIED)
    if game.status is Status.LOST:
        return Line(tr("All as I planned.") if plans else tr("I got away!"), Mood.SMUG)
    if not (turn and turn.among):
        return Line(
            tr("I plan ahead. Try me.") if plans else tr("I swap my word when it suits me.")
        )
    letter = game.language.capital(turn.move)
    if left == 1:
        return Line(tr("Cornered! I have no other word to swap to."), Mood.WORRIED)
    if turn.move in dict(game.dodged):
        text = (
            tr("I saw {letter} coming. Swapped.")
            if plans
            else tr("My word had {letter}, so I swapped it!")
        )
        return Line(text.format(letter=letter), Mood.SMUG)
    if left <= _FEW:
        return Line(tr("It is getting tight in here."), Mood.WORRIED)
    if turn.outcome is not Outcome.HIT:
        if len(turn.among) == left:
            return Line(tr("None of my words has {letter}.", letter=letter), Mood.SMUG)
        return Line(tr("No {letter}, but that cost me some words.", letter=letter))
    if all(turn.move in family.pattern for family in turn.families):
        return Line(
            tr("All my words had {letter}. I could not dodge.", letter=letter), Mood.WORRIED
        )
    return Line(tr("Have your {letter}. It suits me better than dodging.", letter=letter))


def cheater(game: Game, looks: str) -> Html:
    """Draw the face and its remark, above the words that are left or, at the end, the dodges."""
    text, mood = line(game)
    before = game.last.among if game.last else None
    left, is_over = len(game.candidates), game.status is not Status.PLAYING
    return html(
        """<div class="duel">{face}<p class="bubble">{text}</p>
          <p class="hiding {size}"><s aria-hidden="true">{before}</s>
            <b data-testid="candidates" data-value="{n}">{left}</b> <span>{words}</span></p>
        </div>{dodges}""",
        face=html(_FACE, mood=mood, looks=looks),
        text=text,
        size="visually-hidden" * is_over,
        before=number(len(before)) if before and len(before) > left else "",
        n=left,
        left=number(left),
        words=plural("word to hide in", "words to hide among", left),
        dodges=_dodges(game) if is_over else NOTHING,
    )


def _dodges(game: Game) -> Html:
    """Replay the dodges: each word that was held, and the guess that it ran from."""
    if not (dodged := game.dodged):
        return html("<p>{text}</p>", text=tr("This time I never had to dodge a right guess."))
    step = "<li><s>{word}</s> <b>{guess}</b></li>"
    return html(
        """<h3>{title}</h3>
        <ol class="dodges" translate="no">{steps}<li><strong>{last}</strong></li></ol>""",
        title=plural("How I dodged {n} guess", "How I dodged {n} guesses", len(dodged)),
        steps=[
            html(step, word=word, guess="!" if answer_in(move) else game.language.capital(move))
            for move, word in dodged
        ],
        last=game.secret,
    )
