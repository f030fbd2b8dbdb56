"""The row under the picture that leads on: to today's word, and to the cheater."""

from hangman.board.playthrough import Playthrough
from hangman.board.today import Today
from hangman.shell.templates import NOTHING, Html, html, join
from hangman.translation import plural, tr


def offers(play: Playthrough, today: Today) -> Html:
    """Offer today's word or the time to the next, and the cheater, unless they are on screen."""
    streak = plural("Streak: {n} day", "Streak: {n} days", today.streak) if today.streak else ""
    if today.is_done:
        daily = offer("days", "📅", time_to_next(today), streak or tr("Play earlier days"))
    elif play.link.game_id != today.link.game_id:
        daily = offer("daily", "📅", tr("Today’s word"), streak or tr("The same for everyone"))
    else:
        daily = offer("days", "📅", tr("Play earlier days"), streak)
    cheater = offer("cheaters", "😈", tr("Beat the cheater"), tr("It swaps its word"))
    return join([daily, NOTHING if play.game.opponent.cheats else cheater])


def time_to_next(today: Today) -> str:
    """Say when the next daily word comes."""
    hours, minutes = divmod(today.minutes_left, 60)
    if hours:
        return tr("Next in {hours}\u00a0h {minutes}\u00a0min", hours=hours, minutes=minutes)
    return tr("Next in {minutes} min", minutes=minutes)


def offer(action: str, icon: str, title: str, note: str) -> Html:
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
