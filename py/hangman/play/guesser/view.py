"""The screen on which the computer guesses: its thought, the places to tap, and the replies."""

from math import ceil

from hangman.engine.game import Status
from hangman.engine.language import Language
from hangman.engine.letters import GAP
from hangman.engine.moves import UNDO, write
from hangman.play.guesser.messages import capital, in_mind, written_letters
from hangman.play.guesser.rules import MARK, NO, YES, Guessing, Questioning, Stage
from hangman.shell.templates import NOTHING, Html, aside, buttons, html, join
from hangman.translation import plural, tr

LENGTHS = range(3, 15)
"""Every shipped dictionary has words of these."""

_PLACES_IN_A_PHONE_ROW = 9


def length_buttons() -> Html:
    """Draw a button for each length."""
    template = """<button type="button" data-action="start-guesser" data-value="{n}"
      aria-label="{label}">{n}</button>"""
    return join(html(template, n=n, label=plural("{n} letter", "{n} letters", n)) for n in LENGTHS)


def counting_note(language: Language) -> str:
    """Name the letters that fill two slots, if the language has any."""
    doubles = [letter for letter in written_letters(language) if len(language.cells(letter)) > 1]
    return tr("These count as two letters: {letters}.", letters=", ".join(doubles)) * bool(doubles)


def places_across(state: Guessing) -> int:
    """Return the places in a row on a phone. A long word wraps evenly, to stay easy to tap."""
    length = len(state.game.shown)
    return ceil(length / ceil(length / _PLACES_IN_A_PHONE_ROW))


def thought(state: Guessing) -> Html:
    """Draw the crow's bubble: its question, the words that it has in mind, and its misses."""
    if state.status is not Status.PLAYING:
        said = tr("You win!") if state.status is Status.WON else tr("I got it!")
    elif state.question:
        asked = state.word if state.stage is Stage.NAMING else capital(state, state.question)
        said = html(
            '<span data-testid="question" data-value="{key}" translate="no">{text}</span>',
            key=state.question,
            text=tr("{guess}?", guess=asked),
        )
    else:
        said = tr("That does not fit!") if state.untrue else tr("Tell me!")
    count = html(
        '<p data-testid="candidates" data-value="{n}">{text}</p>',
        n=len(state.game.likely),
        text=in_mind(state),
    )
    missed = ", ".join(a.asked if a.is_word else capital(state, a.asked) for a in state.misses)
    none_yet = tr("No misses yet.") if state.question else ""
    return html(
        '<p class="said {size}">{said}</p>{count}{missed}',
        size="letter" if state.stage is Stage.ASKING else "",
        said=said,
        count=count if state.status is Status.PLAYING and not state.told else NOTHING,
        missed=aside(tr("Missed: {letters}.", letters=missed) if missed else none_yet),
    )


def places(play: Questioning) -> Html:
    """Draw the word. While a letter is being asked, each gap is a button that marks it."""
    state = play.state
    has_word = state.told or state.stage in (Stage.NAMING, Stage.GUESSED)
    cells = state.game.language.cells(state.word if has_word else state.game.shown)
    said, truth = state.untrue or (None, None)
    wrong = set(said.places) ^ set(truth.places) if said and truth else set()
    return join(
        _gap(play, place)
        if state.stage is Stage.ASKING and cell == GAP
        else _filled(state, place, cell, is_wrong=place in wrong)
        for place, cell in enumerate(cells, 1)
    )


def replies(state: Guessing) -> Html:
    """Draw what the player can answer."""
    if state.status is not Status.PLAYING:
        return NOTHING
    if state.wants_word:
        main = html(
            """<form data-submit="tell-word"><label>{label}
              <input name="word" id="told-word" dir="auto" required autocomplete="off"
                autocapitalize="none" spellcheck="false" maxlength="200" /></label>
              <div class="actions"><button class="primary">{tell}</button></div></form>""",
            label=tr("Your word"),
            tell=tr("Tell"),
        )
    elif state.untrue:
        main = _row(buttons([("move", tr("Fix that answer and go on"), write(state.correction))]))
    else:
        # The labels differ from one question to the next, so a double tap cannot answer both.
        letter = capital(state, state.question)
        yes, no = (
            (tr("Yes, that is my word"), tr("No, it is not"))
            if state.stage is Stage.NAMING
            else (tr("Yes, {letter} is there", letter=letter), tr("No {letter}", letter=letter))
        )
        main = _row(buttons([("move", yes, YES), ("move", no, NO)]))
    return html('{main}<div class="actions compact">{more}</div>', main=main, more=_others(state))


def ending(state: Guessing, language: str) -> Html:
    """Draw the card that closes the game."""
    if state.status is Status.PLAYING:
        return NOTHING
    onward = [("word-length", tr("Another word")), ("send-word", tr("Challenge a friend with it"))]
    return html(
        """<div class="ending-text" id="ending-text" tabindex="0" role="group" aria-label="{about}">
          <h2 data-testid="secret" data-value="{word}" lang="{lang}" translate="no">{word}</h2>
        </div><div class="ending-actions">{buttons}{undo}</div>""",
        about=tr("About the word"),
        word=state.word,
        lang=language,
        buttons=buttons(onward),
        undo=_undo(state),
    )


def _gap(play: Questioning, place: int) -> Html:
    """Draw an empty place, with the letter in it if it is marked. Enter then says Yes."""
    is_marked = place in play.marked
    return html(
        """<button type="button" class="place" id="place-{n}" data-action="move"
          data-value="{mark}{n}" data-place="{n}" aria-pressed="{pressed}"
          aria-label="{label}"{enter}>{letter}</button>""",
        mark=MARK,
        enter=" data-passes-enter" if is_marked else "",
        n=place,
        pressed="true" if is_marked else "false",
        label=tr("Place {n}", n=place),
        letter=capital(play.state, play.state.question) if is_marked else "",
    )


def _filled(state: Guessing, place: int, cell: str, *, is_wrong: bool) -> Html:
    """Draw a place that cannot be tapped."""
    letter = "" if cell == GAP else capital(state, cell)
    return html(
        """<span class="place {kind}" data-place="{n}" role="img"
          aria-label="{label}">{letter}</span>""",
        kind="wrong" if is_wrong else "open" if state.game.shown[place - 1] == GAP else "",
        n=place,
        label=tr("Place {n}: {letter}", n=place, letter=letter or tr("blank")),
        letter=letter,
    )


def _row(content: Html) -> Html:
    """Set the main replies side by side."""
    return html('<div class="actions main">{content}</div>', content=content)


def _others(state: Guessing) -> Html:
    """Draw the ways back: Undo, and another word."""
    another = '<button type="button" data-action="word-length">{label}</button>'
    return join([_undo(state), html(another, label=tr("Another word"))])


def _undo(state: Guessing) -> Html:
    """Draw Undo, named for what it takes back."""
    if state.told:
        label = tr("Retype my word")
    elif state.answers and not state.answers[-1].is_word:
        label = tr("Undo {letter}", letter=capital(state, state.answers[-1].asked))
    else:
        label = tr("Undo")
    return html(
        """<button type="button" data-action="move" data-value="{undo}" aria-disabled="{off}"
          data-once>{label}</button>""",
        undo=UNDO,
        off="false" if state.before else "true",
        label=label,
    )
