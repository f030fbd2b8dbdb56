"""The pages of a review."""

from collections.abc import Sequence

from hangman.board.ending import cheat_story
from hangman.board.words import family_bars, pattern_code, word_list
from hangman.engine.game import Game
from hangman.engine.moves import answer_in
from hangman.engine.turns import Outcome
from hangman.play.records.view import figures
from hangman.play.review import remarks
from hangman.shell.templates import NOTHING, Html, aside, html, join
from hangman.shell.wording import percent, sentences
from hangman.strategy.review import Skill, Step
from hangman.translation import number, plural, tr

_HITS = (Outcome.HIT, Outcome.RIGHT_WORD)


def move_buttons(steps: Sequence[Step], place: int, *, is_complete: bool) -> Html:
    """Draw a button for each move, and one for the summary once there is one."""
    template = """<button type="button" id="review-to-{n}" class="{kind}" data-action="review-to"
      data-value="{n}" aria-current="{current}" aria-label="{label}">{text}</button>"""
    faces = []
    for step in steps:
        turn = step.after.turns[-1]
        text = tr("Word") if answer_in(turn.move) else step.before.language.capital(turn.move)
        if turn.outcome in _HITS:
            faces.append((text, "hit", tr("{move}, a hit", move=text)))
        else:
            faces.append((text, "miss", tr("{move}, a miss", move=text)))
    if is_complete:
        faces.append((tr("Summary"), "", tr("Summary")))
    return join(
        html(
            template,
            n=n,
            kind=kind,
            current="step" if n == place else "false",
            label=label,
            text=text,
        )
        for n, (text, kind, label) in enumerate(faces)
    )


def step_page(step: Step, place: int, page: int) -> Html:
    """Explain the move at a place, counting from 0."""
    turn = step.after.turns[-1]
    move = (
        f"“{answer}”"
        if (answer := answer_in(turn.move))
        else step.before.language.capital(turn.move)
    )
    remark = '<span class="remark"><b>{verdict}</b> {explanation}</span> '
    said = filter(None, (remarks.on_choice(step), remarks.on_luck(step)))
    return html(
        """<h3><span>{title}</span> {pattern}</h3>
        <p id="review-heading">{remarks}</p>{odds}{about}{cheating}<h4>{left}</h4>{words}""",
        title=tr("Move {n}: {move}", n=place + 1, move=move),
        pattern=pattern_code(step.after.pattern),
        remarks=[html(remark, **each._asdict()) for each in said],
        odds=_odds(step, move),
        about=NOTHING if place else _introduction(step.before),
        cheating=_cheating(step) if step.before.opponent.cheats else NOTHING,
        left=tr("Words still possible afterwards: {n}", n=number(len(step.after.likely))),
        words=word_list("review-page", page, step.after.likely),
    )


def summary(steps: Sequence[Step], winning_line: Sequence[str], page: int) -> Html:
    """Sum up the game, with the words that it could still have been."""
    end = steps[-1].after
    agreed = plural(
        "You played the coach’s letter on {agreed} of {n} move.",
        "You played the coach’s letter on {agreed} of {n} moves.",
        len(steps),
        agreed=sum(step.after.turns[-1].move == step.coach.letter for step in steps),
    )
    return html(
        """<h3><span>{title}</span> {pattern}</h3><p id="review-heading">{agreed}</p>{story}{line}
        <h4>{could_be}</h4>{list}""",
        title=tr("Summary"),
        pattern=pattern_code(end.pattern),
        agreed=agreed,
        story=aside(cheat_story(end)),
        line=_line(steps[0].before, winning_line) if winning_line else NOTHING,
        could_be=plural(
            "{n} word fitted in the end", "{n} words fitted in the end", len(end.likely)
        ),
        list=word_list("review-page", page, end.likely),
    )


def _introduction(game: Game) -> Html:
    """Say who the coach is, and which words count."""
    coach = tr("The coach is a computer player. It knows the word list, but not the secret.")
    fitting = tr("A word “fits” if it could still be the secret.")
    counted = tr("Only everyday words are counted.") if game.pool else ""
    return aside(sentences(coach, fitting, counted))


def _odds(step: Step, move: str) -> Html:
    """Set the move's chance beside the coach's. A cheater leaves nothing to chance."""
    size = len(step.before.likely)
    if step.before.opponent.cheats or not size:
        return NOTHING
    odds = {tr("Words possible"): number(size)}
    if step.skill is not Skill.SLIP:
        odds[tr("Your {move}", move=move)] = percent(step.held / size)
    odds[tr("Coach’s {letter}", letter=step.before.language.capital(step.coach.letter))] = percent(
        step.coach.chance
    )
    return figures(odds)


def _cheating(step: Step) -> Html:
    """Show each change of a cheater's word, and the families that it chose between."""
    turn, old, new = step.after.turns[-1], step.before.secret, step.after.secret
    parts = []
    if old != new:
        sentence = (
            tr("The cheater had {old} in mind. After each letter it picks again: this time, {new}.")
            if old in step.after.candidates
            else tr("The cheater had {old} in mind, and swapped it for {new}.")
        )
        old, new = (html('<b translate="no">{word}</b>', word=word) for word in (old, new))
        parts.append(html("<p>{story}</p>", story=html(sentence, old=old, new=new)))
    if turn.families:
        title = tr(
            "The words, grouped by where they have {letter}",
            letter=step.before.language.capital(turn.move),
        )
        parts.append(html("<h4>{title}</h4>", title=title))
        parts.append(family_bars(turn.families, step.after.shown, with_hooks=False))
    return join(parts)


def _line(game: Game, letters: Sequence[str]) -> Html:
    """Play out a winning line."""
    rows = []
    for letter in letters:
        game = game.guess(letter)
        rows.append(
            html(
                "<li><b>{letter}</b> {pattern} {left}</li>",
                letter=game.language.capital(letter),
                pattern=pattern_code(game.pattern),
                left=plural("{n} word fits.", "{n} words fit.", len(game.candidates)),
            )
        )
    return html(
        '<h4>{title}</h4><ol class="senses">{rows}</ol>', title=tr("A way to win"), rows=rows
    )
