"""The scoreboard, the form that sets a word, and the table of the rounds."""

from collections.abc import Sequence

from hangman.engine.game import Game, Status
from hangman.play.match.rules import Standing, misses
from hangman.shell.templates import Html, html
from hangman.translation import plural, tr


def scoreboard(standing: Standing, names: Sequence[str], guesser: int | None) -> Html:
    """Draw the rounds won, and mark whose word it is to guess."""
    side = '<span aria-current="{is_up}"><bdi>{name}</bdi> <b>{score}</b></span>'
    return html(
        '<p class="versus">{sides}</p>',
        sides=[
            html(side, is_up=str(player == guesser).lower(), name=name, score=score)
            for player, (name, score) in enumerate(zip(names, standing.scores, strict=True))
        ],
    )


def word_form(standing: Standing, setter: str, guesser: str, language: str) -> Html:
    """Draw the form, which hides the word as it is typed."""
    return html(
        """<form class="setting" data-submit="set-word">
          <p class="aside">{round}</p><h2 dir="auto">{title}</h2>
          <label>{word} <input name="word" id="match-word" class="concealed" lang="{lang}" required
            autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" /></label>
          <label class="check"><input type="checkbox" data-change="conceal" checked />
            {hide}</label>
          <label>{clue} <input name="clue" dir="auto" autocomplete="off" /></label>
          <div class="actions"><button class="primary">{ready}</button></div></form>""",
        round=tr("Round {n} of {total}", n=len(standing.words) // 2 + 1, total=standing.rounds),
        title=tr("{name}, set a word", name=setter),
        word=tr("Word or phrase"),
        lang=language,
        hide=tr("Hide it as I type"),
        clue=tr("Clue (optional)"),
        ready=tr("Pass it to {name}", name=guesser),
    )


def aim(first: Game) -> str:
    """Tell a round's second guesser what the first has left them to beat."""
    if first.status is not Status.WON:
        return tr("Find it to win the round.")
    return plural("The other word took {n} miss.", "The other word took {n} misses.", misses(first))


def outcome(standing: Standing, names: Sequence[str]) -> str:
    """Say who has won the round that has just ended, or the match."""
    winner = standing.leader if standing.is_over else standing.round_winners[-1]
    if winner is None:
        return tr("The match is a draw.") if standing.is_over else tr("This round is a draw.")
    text = tr("{name} wins the match!") if standing.is_over else tr("{name} wins this round.")
    return text.format(name=names[winner])


def rounds(standing: Standing, names: Sequence[str]) -> Html:
    """Set out each round's words under the player who guessed them."""
    words = standing.words
    return html(
        """<h2 dir="auto">{outcome}</h2>
        <table class="rounds"><thead><tr>{names}</tr></thead><tbody>{rows}</tbody></table>""",
        outcome=outcome(standing, names),
        names=[html('<th scope="col" dir="auto">{name}</th>', name=name) for name in names],
        rows=[
            html(
                "<tr>{cells}</tr>",
                cells=[_cell(words[2 * n + 1 - each], has_won=each == winner) for each in (0, 1)],
            )
            for n, winner in enumerate(standing.round_winners)
        ],
    )


def _cell(game: Game, *, has_won: bool) -> Html:
    """Draw one word, and what it cost."""
    cost = plural("{n} miss", "{n} misses", misses(game))
    return html(
        '<td class="{kind}"><b translate="no">{word}</b> <span>{cost}</span></td>',
        kind="winner" * has_won,
        word=game.secret,
        cost=cost if game.status is Status.WON else tr("not found"),
    )
