"""One game of a contest, a guess at a time. Turn 0 is the board before the first guess."""

from hangman.engine.letters import GAP
from hangman.lab.arena.contests import LOSING_MISSES
from hangman.lab.arena.standings import Standings
from hangman.lab.events import Played, Step
from hangman.lab.views.names import player
from hangman.lab.views.standings import option
from hangman.shell.templates import NOTHING, Html, aside, html
from hangman.translation import plural, tr


def frame(standings: Standings, challenger: str, chosen: Played) -> Html:
    """Draw the menu of games against a challenger, and the places for a board and its story."""
    places = {id(game): place for place, game in enumerate(standings.games)}
    groups = [
        html(
            '<optgroup label="{name}">{options}</optgroup>',
            name=player(entrant, standings.contest),
            options=[
                option(places[id(game)], _label(standings, entrant, game), game is chosen)
                for game in standings.between(entrant, challenger)
            ],
        )
        for entrant in standings.entrants
    ]
    return html(
        '<div class="card"><h2>{title}</h2>'
        '<label class="picker">{label}<select id="game">{groups}</select></label>'
        '<div class="replay" id="step-board"></div><p id="step-text" role="status"></p>'
        '<div id="step-printed"></div></div>',
        title=tr("Step through a game"),
        label=tr("Game"),
        groups=groups,
    )


def board(game: Played, turn: int) -> Html:
    """Draw the pattern after a turn, with buttons that lead to the others."""
    pattern = game.steps[turn - 1].pattern if turn else GAP * len(game.word)
    return html(
        '<p class="pattern" role="img" aria-label="{spelled}" data-testid="word">{pattern}</p>'
        '<div class="moves">{moves}</div><div class="actions">{back}{forward}</div>',
        spelled=" ".join(tr("blank") if slot == GAP else slot for slot in pattern),
        pattern=pattern,
        moves=[_move(step, number, turn) for number, step in enumerate(game.steps, 1)],
        back=_stepper("step-back", tr("Previous guess"), max(turn - 1, 0), turn),
        forward=_stepper("step-forward", tr("Next guess"), min(turn + 1, len(game.steps)), turn),
    )


def story(game: Played, turn: int) -> str:
    """Say what a turn did."""
    if not turn:
        return _words_left(game.word_count)
    step, misses = game.steps[turn - 1], sum(step.is_miss for step in game.steps[:turn])
    if not step.is_miss:
        outcome = tr("“{letter}” is in the word.", letter=step.letter)
    elif misses == LOSING_MISSES:
        outcome = tr("“{letter}” is miss {n}, so the guesser loses.", letter=step.letter, n=misses)
    else:
        outcome = tr("“{letter}” is miss {n}.", letter=step.letter, n=misses)
    is_last = turn == len(game.steps)
    standing = tr("The word is complete.") if is_last else _words_left(step.words_left)
    return f"{outcome} {standing}"


def printed(game: Played, turn: int) -> Html:
    """Draw what the student's code printed during a turn."""
    if not turn:
        return aside(tr("Whatever your function prints is shown here, guess by guess."))
    if not (text := game.steps[turn - 1].printed):
        return NOTHING
    return html("{label}<pre>{text}</pre>", label=aside(tr("Your code printed:")), text=text)


def _words_left(count: int) -> str:
    """Say how many words are still possible."""
    return plural("There is {n} word that fits.", "There are {n} words that fit.", count)


def _label(standings: Standings, entrant: str, game: Played) -> str:
    """Describe a game in the menu."""
    values = {"player": player(entrant, standings.contest), "word": game.word}
    if standings.is_won(game):
        return plural(
            "{player} won: {word}, {n} miss",
            "{player} won: {word}, {n} misses",
            game.misses,
            **values,
        )
    return plural(
        "{player} lost: {word}, {n} miss",
        "{player} lost: {word}, {n} misses",
        game.misses,
        **values,
    )


def _move(step: Step, number: int, turn: int) -> Html:
    """Draw the button for a guess. Those still to come do not show how they went."""
    return html(
        '<button type="button" id="move-{number}" class="{style}" data-turn="{number}"{current}>'
        "{letter}</button>",
        number=number,
        style="" if number > turn else "miss" if step.is_miss else "hit",
        current=Html(' aria-current="step"' * (number == turn)),
        letter=step.letter,
    )


def _stepper(element_id: str, label: str, target: int, turn: int) -> Html:
    """Draw a button that leads to a neighbouring turn, if there is one."""
    return html(
        '<button type="button" id="{id}" data-turn="{target}" aria-disabled="{is_end}">'
        "{label}</button>",
        id=element_id,
        target=target,
        is_end=str(target == turn).lower(),
        label=label,
    )
