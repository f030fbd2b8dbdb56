"""The end of a game: what to do next, and results to compare or share."""

from collections.abc import Callable, Sequence

from hangman.board.playthrough import Playthrough
from hangman.engine.game import Game
from hangman.engine.turns import Help, Outcome
from hangman.links.link import Link
from hangman.links.result import HIT, MISS, MOST_STARS, SLIP, Result
from hangman.shell.templates import NOTHING, Button, Html, aside, buttons, html, icon, join
from hangman.shell.wording import sentences
from hangman.translation import plural, tr, tr_as

# Light against dark as well as colour against colour, for colour-blind readers.
_SQUARES = {HIT: "🟩", MISS: "⬛", SLIP: "🟨"}
_WORDS_OWNED_UP_TO = 3
_NAMES = {HIT: "hit", MISS: "miss", SLIP: "slip"}


def ending(play: Playthrough, steps: Sequence[Button], verdict: Html) -> Html:
    """Draw the card that takes the keyboard's place. The word's meaning is added later."""
    is_next = steps[0][0] in ("another", "next-board")
    return html(
        """<div class="ending-text" id="ending-text" tabindex="0" role="group" aria-label="{about}">
          <span class="visually-hidden"{hook} data-value="{secret}" lang="{lang}"
            translate="no">{secret}</span>
          {verdict}<div id="meaning" aria-busy="true"></div>
          <button type="button" class="link" id="say-word" data-action="say-word"
            hidden>{speaker}{say}</button>
        </div>
        <div class="ending-actions">{buttons}</div>""",
        # In testing mode the panel already has the hook, and there must be only one.
        hook=NOTHING if play.link.testing else Html(' data-testid="secret"'),
        secret=play.game.secret,
        lang=play.link.language_code,
        verdict=verdict,
        speaker=icon("say"),
        say=tr("Say the word"),
        buttons=buttons(steps, "next" if is_next else ""),
        about=tr("About the word"),
    )


def verdict(play: Playthrough) -> Html:
    """Draw a topic word's stars, or what a cheater has to own up to."""
    if not (play.link.earns_stars and play.result):
        return aside(cheat_story(play.game))
    result = play.result
    for_misses = result._replace(helps=()).stars < MOST_STARS
    lost = sentences(
        tr("Help cost a star.") * bool(result.helps),
        tr("Over two misses cost a star.") * for_misses,
    )
    return join([stars(result.stars, is_hook=True), aside(lost * result.won)])


def stars(earned: int, *, is_hook: bool = False) -> Html:
    """Draw three stars, some of them filled."""
    return html(
        '<span class="rating" role="img" aria-label="{said}" data-value="{n}"{hook}>{stars}</span>',
        said=stars_said(earned),
        n=earned,
        hook=Html(' data-testid="stars"' * is_hook),
        stars=[icon("star")] * MOST_STARS,
    )


def stars_said(earned: int) -> str:
    """Count stars in words."""
    return plural("{n} star", "{n} stars", earned)


def stars_typed(earned: int) -> str:
    """Write three stars for a chat."""
    return "★" * earned + "☆" * (MOST_STARS - earned)


def squares_typed(result: Result) -> str:
    """Write a square for each guess, for a chat."""
    return "".join(_SQUARES[mark] for mark in result.marks)


def next_steps(play: Playthrough) -> list[Button]:
    """Return the card's buttons, the likeliest first."""
    if play.is_setters:
        return [("share", tr("Share")), ("challenge", tr("Set another word"))]
    has_next = play.link.following(play.sources, "")
    onward = ("another", tr("Next word")) if has_next else ("play", tr("Play more"))
    return [onward, ("share", tr("Share")), *review_step(play), ("replay", tr("Replay"))]


def review_step(play: Playthrough) -> list[Button]:
    """Offer a review if there can be one. It gives the odds among the dictionary's words."""
    game = play.game
    is_listed = game.candidates.only(game.language.fold(game.secret)) and not play.link.earns_stars
    has_guess = any(turn.outcome not in (Outcome.HINT, Outcome.GAVE_UP) for turn in game.turns)
    has_odds = is_listed and has_guess and not game.rules.is_spelling
    return [("review", tr("Review"))] if has_odds else []


def cheat_story(game: Game) -> str:
    """Own up to each right guess that a cheater made wrong; "" if the opponent was honest."""
    if not game.opponent.cheats:
        return ""
    if not (held := game.dodged):
        return tr("I can swap my word to cheat, but this time I never dodged a right guess.")
    return plural(
        "I cheated! I dodged {n} right guess by swapping my word. It used to be: {words}",
        "I cheated! I dodged {n} right guesses by swapping my word. It used to be: {words}",
        len(held),
        words=_first_few(held),
    )


def share_text(play: Playthrough) -> str:
    """Sum up a game for a friend, with no letter of the word; "" if it has never ended."""
    if not play.result or play.is_setters:
        return ""
    result = play.result
    outcome = tr("Won, score {n}", n=result.score) if result.won else tr("Lost")
    outcome = stars_typed(result.stars) if play.link.earns_stars else outcome
    lines = [share_title(play.link), squares_typed(result), f"{outcome}, {_help_used(result)}"]
    # A day's words are few, so those that were dodged would all but spell the answer.
    if not (play.first_result or play.link.streak_day) and (held := play.game.dodged):
        dodges = plural(
            "The computer cheated: it dodged {n} guess. It had been thinking of: {words}.",
            "The computer cheated: it dodged {n} guesses. It had been thinking of: {words}.",
            len(held),
            words=_first_few(held),
        )
        lines.append(f"😈 {dodges}")
    return "\n".join(filter(None, lines))


def share_title(link: Link) -> str:
    """Return the first line of a result to share."""
    return " · ".join([tr("Hangman"), link.name()])


def comparison(play: Playthrough) -> Html:
    """Set friends' results beside the player's. The player who set the word has none."""
    mine, theirs = None if play.is_setters else play.result, play.rivals
    names = [tr("Friend {n}", n=n) for n, _ in enumerate(theirs, 1)]
    friends = zip(names if len(theirs) > 1 else [tr("Your friend")], theirs, strict=True)
    column = """<div><h3>{who}</h3><p class="points">{score}</p>{squares}
      <p class="aside">{verdict}, {help}</p></div>"""
    return html(
        '<header><h2>{verdict}</h2></header><div class="comparison">{columns}</div>',
        verdict=_winner(mine, theirs, play.points),
        columns=[
            html(
                column,
                who=who,
                score=stars(result.stars) if play.link.earns_stars else result.score,
                squares=_squares(result),
                verdict=tr_as("one game", "Won") if result.won else tr("Lost"),
                help=_help_used(result),
            )
            for who, result in ((tr("You"), mine), *friends)
            if result
        ],
    )


def _winner(mine: Result | None, theirs: Sequence[Result], points: Callable[[Result], int]) -> str:
    """Say who came out ahead."""
    best, won = max(map(points, theirs)), sum(each.won for each in theirs)
    if not mine and len(theirs) > 1:
        return tr("Friends who got it: {won} of {n}.", won=won, n=len(theirs))
    if not mine:
        return tr("Your friend got it.") if won else tr("You win!")
    if points(mine) == best:
        return tr("It’s a draw.")
    return tr("You win!") if points(mine) > best else tr("Your friend wins.")


def _squares(result: Result) -> Html:
    """Draw a square for each guess."""
    return html(
        '<span class="squares" role="img" aria-label="{hits}, {misses}">{squares}</span>',
        hits=plural("{n} hit", "{n} hits", result.marks.count(HIT)),
        misses=plural("{n} miss", "{n} misses", result.marks.count(MISS)),
        squares=join(html('<i class="{name}"></i>', name=_NAMES[mark]) for mark in result.marks),
    )


def _help_used(result: Result) -> str:
    """Say what help a player had."""
    names = {
        Help.CLUE: tr("the clue"),
        Help.PICTURE: tr("the picture"),
        Help.LETTER: tr("a letter"),
    }
    if result.helps:
        return tr("helped by {helps}", helps=" + ".join(names[step] for step in result.helps))
    return tr("with hints") if result.used_hints else tr("no hints")


def _first_few(dodges: Sequence[tuple[str, str]]) -> str:
    """List the earliest words, which give the least away."""
    words = [word for _, word in dodges]
    return ", ".join([*words[:_WORDS_OWNED_UP_TO], *["…"] * (len(words) > _WORDS_OWNED_UP_TO)])
