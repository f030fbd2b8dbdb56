"""What a pupil sees of a class list, besides the usual board."""

from hangman.board.ending import review_step
from hangman.board.playthrough import Playthrough
from hangman.engine.game import Status
from hangman.engine.moves import LOST, PRACTISE, WON
from hangman.links.link import Link
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import Button, Html, buttons, html, icon
from hangman.teach.homework.lesson import Lesson, Outcomes
from hangman.translation import number, plural, tr


def place(lesson: Lesson) -> str:
    """Say which word this is."""
    text = tr("Practice {n} of {total}") if lesson.is_practice else tr("Word {n} of {total}")
    return text.format(n=number(len(lesson.earlier) + 1), total=number(lesson.total))


def tally(results: Outcomes) -> str:
    """Sum up a round."""
    return tr("You got {won} of {n}.", won=sum(won for _, won in results), n=len(results))


def first_tally(results: Outcomes) -> str:
    """Sum up the first round."""
    return tr("First round: {won} of {n}", won=sum(won for _, won in results), n=len(results))


def tally_to_share(results: Outcomes, lesson: Lesson, first: Outcomes) -> str:
    """Sum up a round, and the first one too if this was practice."""
    won, n = sum(won for _, won in results), len(results)
    if not lesson.is_practice:
        return plural("{won} of {n} word", "{won} of {n} words", n, won=won)
    now = plural("{won} of {n} word in practice", "{won} of {n} words in practice", n, won=won)
    return f"{first_tally(first)}\n{now}"


def round_summary(results: Outcomes, page: int, action: str = "panel-page") -> Html:
    """List a pupil's words, the missed ones first."""
    row = '<li class="{kind}"><span role="img" aria-label="{said}">{sign}</span> {word}</li> '
    ordered = sorted(results, key=lambda result: result[1])
    return html(
        '<header><h2>{tally}</h2></header><ul class="word-list round">{rows}</ul>{pager}',
        tally=tally(results),
        rows=[
            html(
                row,
                kind="got" if won else "missed",
                said=tr("got") if won else tr("missed"),
                sign="✓" if won else "✗",
                word=word,
            )
            for word, won in ordered[page_of(page, len(results))]
        ],
        pager=pager(action, page, len(results)),
    )


def next_steps(play: Playthrough, results: Outcomes) -> list[Button]:
    """Return the buttons at the end of a word."""
    mark = WON if play.game.status is Status.WON else LOST
    if not results:
        return [("next-board", tr("Next word"), mark), *review_step(play)]
    practise = ("next-board", tr("Practise the ones I missed"), f"{mark} {PRACTISE}")
    steps: list[Button] = [] if all(won for _, won in results) else [practise]
    return [("hand-in", tr("Hand in")), *steps, *review_step(play)]


def after_hand_in(first: Outcomes) -> Html:
    """Draw a card that gives no word away."""
    steps = [
        ("replay", tr("Next pupil")),
        ("show-words", tr("Back to my words")),
        ("hand-in", tr("Get my link again")),
    ]
    return html(
        """<div class="ending-text" id="ending-text" tabindex="0"><h2>{tally}</h2></div>
        <div class="ending-actions">{buttons}</div>""",
        tally=first_tally(first),
        buttons=buttons(steps),
    )


def own_tab(link: Link) -> Html:
    """Lead a pupil out of another site's page, in which Safari forgets what is stored."""
    return html(
        """<a class="button" href="#{link}" target="_blank" rel="noopener">
          {icon}<span><b>{title}</b> {note}</span></a>""",
        link=link,
        icon=icon("tab"),
        title=tr("Open in its own tab"),
        note=tr("Here, your work may not be saved"),
    )
