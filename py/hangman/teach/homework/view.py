"""What a pupil sees of a class list, besides the usual board."""

from datetime import date

from hangman.board.ending import review_step
from hangman.board.playthrough import Playthrough
from hangman.engine.game import Game
from hangman.engine.moves import LOST, PRACTISE, WON
from hangman.links.link import Link
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Button, Html, buttons, html, icon
from hangman.shell.wording import sentences
from hangman.teach.homework.lesson import Lesson, Outcomes
from hangman.teach.homework.mark import is_right
from hangman.translation import number, plural, short_date, tr


def place(lesson: Lesson) -> str:
    """Say which word this is."""
    text = tr("Practice {n} of {total}") if lesson.is_practice else tr("Word {n} of {total}")
    return text.format(n=number(len(lesson.earlier) + 1), total=number(lesson.total))


def due_on(day: str) -> str:
    """Say when homework is due, if it has such a date."""
    return day and tr("Due {date}", date=short_date(date.fromisoformat(day)))


def terms(game: Game) -> str:
    """Say what counts."""
    rule = tr("A word is right only if you spell it with no wrong letter.")
    return sentences(tr("Your first try is the one that counts."), rule * game.rules.is_spelling)


def briefing(due: str, note: str) -> Html:
    """Draw the due date and a note, if there is either."""
    template = '<p class="briefing"><b>{due}</b> {note}</p>'
    return html(template, due=due_on(due), note=note) if due or note else NOTHING


def word_finished(game: Game, lesson: Lesson) -> str:
    """Say whether a word that was finished is right, and how many have been."""
    if not is_right(game):
        return tr("You finished it, but with a wrong letter, so it is not counted as right.")
    right, played = 1 + sum(won for _, won in lesson.earlier), 1 + len(lesson.earlier)
    return sentences(
        tr("You spelt the word!") if game.rules.is_spelling else tr("You guessed the word!"),
        tr("Right so far: {won} of {n}.", won=right, n=played) * (not lesson.is_last_word),
    )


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
    mark = WON if is_right(play.game) else LOST
    if not results:
        return [("next-board", tr("Next word"), mark), *review_step(play)]
    practise = ("next-board", tr("Practise the ones I missed"), f"{mark} {PRACTISE}")
    steps: list[Button] = [] if all(won for _, won in results) else [practise]
    return [("hand-in", tr("Hand in")), *steps, *review_step(play)]


def after_hand_in(first: Outcomes) -> Html:
    """Draw a card that gives no word away."""
    steps = [
        ("replay", tr("Next pupil")),
        ("show-words", tr("See my answers")),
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
