"""The row under the picture that leads on: to today's word, and to the cheater."""

from datetime import date

from hangman.engine.moves import MARKS
from hangman.play.playthrough import Playthrough
from hangman.play.today import Today
from hangman.translation import plural, tr
from hangman.views.results import first_tally
from hangman.views.templates import NOTHING, Html, html, join


def has_offers(play: Playthrough, today: date, *, is_arrival: bool) -> bool:
    """Tell whether to show the row. It gives way to a game in hand, unless that is an old day's."""
    if (play.link.streak_day or today) < today:
        return True
    if play.lesson and not play.is_covered:
        return play.lesson.is_practice or bool(play.before_start_over)
    if play.link.testing or play.is_covered:
        return False
    return play.is_done or (is_arrival and not play.link.is_solvable)


def offers(play: Playthrough, today: Today) -> Html:
    """Offer today's word or the time to the next, and the cheater, unless they are on screen."""
    if play.before_start_over:
        return _offer("undo-start-over", "↩️", tr("Undo start over"), tr("Go back to the last run"))
    if play.lesson:
        return _offer("hand-in", "📤", first_tally(play), tr("See it, or hand it in"))
    streak = plural("Streak: {n} day", "Streak: {n} days", today.streak) if today.streak else ""
    if today.is_done:
        daily = _offer("days", "📅", time_to_next(today), streak or tr("Play earlier days"))
    elif play.link.game_id != today.link.game_id:
        daily = _offer("daily", "📅", tr("Today’s word"), streak or tr("The same for everyone"))
    else:
        daily = _offer("days", "📅", tr("Play earlier days"), streak)
    cheater = _offer("cheaters", "😈", tr("Beat the cheater"), tr("It swaps its word"))
    return join([daily, NOTHING if play.game.opponent.cheats else cheater])


def is_homework_begun(play: Playthrough) -> bool:
    """Tell whether a pupil is at a list's first word, and so can move with nothing to lose."""
    return bool(play.lesson) and not (play.is_over or set(play.moves) & set(MARKS))


def own_tab(play: Playthrough) -> Html:
    """Lead a pupil out of another site's page, in which Safari forgets what is stored."""
    return html(
        """<a class="button" href="#{link}" target="_blank" rel="noopener">
          <span class="emoji" aria-hidden="true">↗️</span>
          <span><b>{title}</b> {note}</span></a>""",
        link=play.link,
        title=tr("Open in its own tab"),
        note=tr("Here, your work may not be saved"),
    )


def time_to_next(today: Today) -> str:
    """Say when the next daily word comes."""
    hours, minutes = divmod(today.minutes_left, 60)
    if hours:
        return tr("Next in {hours}\u00a0h {minutes}\u00a0min", hours=hours, minutes=minutes)
    return tr("Next in {minutes} min", minutes=minutes)


def _offer(action: str, icon: str, title: str, note: str) -> Html:
    """Draw one offer."""
    return html(
        """<button type="button" id="offer-{action}" data-action="{action}">
          <span class="emoji" aria-hidden="true">{icon}</span>
          <span><b>{title}</b> {note}</span></button>""",
        action=action,
        icon=icon,
        title=title,
        note=note,
    )
