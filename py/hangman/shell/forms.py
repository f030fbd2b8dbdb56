"""Parts of forms."""

from collections.abc import Mapping

from hangman.engine.languages import NAMES, OTHER
from hangman.engine.rules import Rules
from hangman.engine.shipped import BY_LANGUAGE
from hangman.shell.templates import Html, html, join
from hangman.translation import tr
from hangman.variants.table import GAMES


def options(labels: Mapping[str, str], chosen: str) -> Html:
    """Draw the options of a select, given the label of each value."""
    return join(
        html(
            '<option value="{value}"{selected}>{label}</option>',
            value=value,
            selected=" selected" if value == chosen else "",
            label=label,
        )
        for value, label in labels.items()
    )


def game_choices(chosen: str) -> Html:
    """Draw a radio button for each game of the table that any dictionary's words suit."""
    template = """<label class="choice"><input type="radio" name="game" value="{game}"{checked} />
      <span><b>{name}</b> {blurb}</span></label>"""
    return join(
        html(
            template,
            game=game,
            checked=" checked" if game == chosen else "",
            name=tr(variant.name),
            blurb=tr(variant.blurb),
        )
        for game, variant in GAMES.items()
        if not variant.rules.is_spelling
    )


def honest_games(chosen: str) -> Html:
    """Draw the options of the games that can have a chosen word, the simplest first."""
    honest = {game: each.rules for game, each in GAMES.items() if not each.opponent.cheats}
    ordered = sorted(honest, key=lambda game: (honest[game].vowel_cost, honest[game].has_hints))
    return options({game: _in_plain_words(honest[game]) for game in ordered}, chosen)


def _in_plain_words(rules: Rules) -> str:
    """Say what sets some rules apart, briefly enough for a closed select on a phone."""
    if rules.is_spelling:
        return tr("Spelling: type it in order")
    if rules.vowel_cost == 1:
        return tr("Wrong letter: 1 miss")
    if rules.has_hints:
        return tr("Wrong vowel: 2 misses, with hints")
    return tr("Wrong vowel: 2 misses")


def shipped_languages(chosen: str) -> Html:
    """Draw the options of the languages that have words of their own, each in its own name."""
    return options({code: NAMES[code] for code in BY_LANGUAGE}, chosen)


def list_languages(chosen: str) -> Html:
    """Draw the options of the languages that a user's words can be in."""
    named = dict(sorted(NAMES.items(), key=lambda pair: pair[1].casefold()))
    return options(named | {OTHER: tr("Another language")}, chosen)
