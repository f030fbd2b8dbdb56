"""The end of a game: what to do next, and results to compare or share."""

from collections.abc import Sequence

from hangman.engine.game import Game
from hangman.engine.turns import Help, Outcome
from hangman.links.result import HIT, MISS, SLIP, Result
from hangman.play.playthrough import Playthrough
from hangman.translation import number, plural, tr, tr_as
from hangman.views.templates import NOTHING, Html, buttons, html, join
from hangman.views.words import page_of, pager

# Light against dark as well as colour against colour, for colour-blind readers.
_SQUARES = {HIT: "🟩", MISS: "⬛", SLIP: "🟨"}
_WORDS_OWNED_UP_TO = 3
_NAMES = {HIT: "hit", MISS: "miss", SLIP: "slip"}


def ending(play: Playthrough) -> Html:
    """Draw the card that takes the keyboard's place. The word's meaning is added later."""
    if play.is_covered:
        return _after_hand_in(play)
    game = play.game
    # In testing mode the panel already has the hook, and there must be only one.
    hook = NOTHING if play.link.testing else Html(' data-testid="secret"')
    notes = filter(None, (cheat_story(game), _round_total(play)))
    return html(
        """<div class="ending-text" id="ending-text" tabindex="0" role="group" aria-label="{about}">
          <h2><span{hook} data-value="{secret}" lang="{lang}" translate="no">{secret}</span>
            <button type="button" class="tool" id="say-word" data-action="say-word" lang="{lang}"
              aria-label="{say}" hidden>
              <svg class="icon" aria-hidden="true"><use href="#icon-say" /></svg></button>
            {squares}</h2>
          {notes}<div id="meaning" aria-busy="true"></div>
        </div>
        <div class="ending-actions">{buttons}</div>""",
        hook=hook,
        secret=game.secret,
        lang=play.link.language_code,
        say=tr("Say the word"),
        squares=NOTHING if play.is_setters else _squares(Result.of(game)),
        notes=[html("<p>{note}</p>", note=note) for note in notes],
        buttons=buttons(_next_steps(play)),
        about=tr("About the word"),
    )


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
    title = " · ".join([tr("Hangman"), play.link.name()])
    if results := play.round_results:
        won, n = sum(won for _, won in results), len(results)
        if play.lesson and play.lesson.is_practice:
            tally = plural(
                "{won} of {n} word in practice", "{won} of {n} words in practice", n, won=won
            )
            tally = f"{first_tally(play)}\n{tally}"
        else:
            tally = plural("{won} of {n} word", "{won} of {n} words", n, won=won)
        return f"{title}\n{tally}"
    result = play.result
    squares = "".join(_SQUARES[mark] for mark in result.marks)
    verdict = tr("Won, score {n}", n=result.score) if result.won else tr("Lost")
    lines = [title, squares, f"{verdict}, {_help_used(result)}", _round_total(play)]
    if not play.first_result and (held := play.game.dodged):
        dodges = plural(
            "The computer cheated: it dodged {n} guess. It had been thinking of: {words}.",
            "The computer cheated: it dodged {n} guesses. It had been thinking of: {words}.",
            len(held),
            words=_first_few(held),
        )
        lines.append(f"😈 {dodges}")
    return "\n".join(filter(None, lines))


def first_tally(play: Playthrough) -> str:
    """Sum up the first round of a class list."""
    results = play.first_round
    return tr("First round: {won} of {n}", won=sum(won for _, won in results), n=len(results))


def comparison(mine: Result | None, theirs: Sequence[Result]) -> Html:
    """Set friends' results beside the player's. The player who set the word has none."""
    names = [tr("Friend {n}", n=n) for n, _ in enumerate(theirs, 1)]
    friends = zip(names if len(theirs) > 1 else [tr("Your friend")], theirs, strict=True)
    column = """<div><h3>{who}</h3><p class="points">{score}</p>{squares}
      <p class="aside">{verdict}, {help}</p></div>"""
    return html(
        '<header><h2>{verdict}</h2></header><div class="comparison">{columns}</div>',
        verdict=_winner(mine, theirs),
        columns=[
            html(
                column,
                who=who,
                score=result.score,
                squares=_squares(result),
                verdict=tr_as("one game", "Won") if result.won else tr("Lost"),
                help=_help_used(result),
            )
            for who, result in ((tr("You"), mine), *friends)
            if result
        ],
    )


def _after_hand_in(play: Playthrough) -> Html:
    """Draw a card that gives no word away."""
    steps = [
        ("replay", tr("Next pupil")),
        ("show-words", tr("Back to my words")),
        ("hand-in", tr("Get my link again")),
    ]
    return html(
        """<div class="ending-text" id="ending-text" tabindex="0"><h2>{tally}</h2></div>
        <div class="ending-actions">{buttons}</div>""",
        tally=first_tally(play),
        buttons=buttons(steps),
    )


def _winner(mine: Result | None, theirs: Sequence[Result]) -> str:
    """Say who came out ahead."""
    best, won = max(each.score for each in theirs), sum(each.won for each in theirs)
    if not mine and len(theirs) > 1:
        return tr("Friends who got it: {won} of {n}.", won=won, n=len(theirs))
    if not mine:
        return tr("Your friend got it.") if won else tr("You win!")
    if mine.score == best:
        return tr("It’s a draw.")
    return tr("You win!") if mine.score > best else tr("Your friend wins.")


def round_summary(
    results: Sequence[tuple[str, bool]], page: int, action: str = "panel-page"
) -> Html:
    """List a pupil's words, the missed ones first."""
    row = '<li class="{kind}"><span role="img" aria-label="{said}">{sign}</span> {word}</li> '
    ordered = sorted(results, key=lambda result: result[1])
    return html(
        '<header><h2>{tally}</h2></header><ul class="word-list round">{rows}</ul>{pager}',
        tally=tr("You got {won} of {n}.", won=sum(won for _, won in results), n=len(results)),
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


def _round_total(play: Playthrough) -> str:
    """Sum up a sitting, once it has a second word."""
    if not (results := play.round_so_far):
        return ""
    return plural(
        "This round: {won} of {n} word won, total score {score}.",
        "This round: {won} of {n} words won, total score {score}.",
        len(results),
        won=sum(result.won for result in results),
        score=number(sum(result.score for result in results)),
    )


def _first_few(words: Sequence[str]) -> str:
    """List the earliest words, which give the least away."""
    return ", ".join([*words[:_WORDS_OWNED_UP_TO], *["…"] * (len(words) > _WORDS_OWNED_UP_TO)])


def _next_steps(play: Playthrough) -> list[tuple[str, str]]:
    """Return the action and label of each button, the likeliest first."""
    game = play.game
    if play.is_setters:
        return [("challenge", tr("Set another word")), ("play", tr("Play more"))]
    # A review explains the odds among the dictionary's words, so it needs the secret to be one.
    is_listed = game.candidates.only(game.language.fold(game.secret))
    has_guess = any(turn.outcome not in (Outcome.HINT, Outcome.GAVE_UP) for turn in game.turns)
    review = (
        [("review", tr("Review"))] if is_listed and has_guess and not play.link.plays_topics else []
    )
    if not play.is_done:
        return [("next-word", tr("Next word")), *review]
    if results := play.round_results:
        has_missed = not all(won for _, won in results)
        practise = [("practise", tr("Practise the ones I missed"))] if has_missed else []
        return [*practise, ("hand-in", tr("Hand in")), *review]
    has_next = play.link.following(play.sources, "")
    onward = ("another", tr("Next word")) if has_next else ("play", tr("Play more"))
    return [onward, ("share", tr("Share")), *review, ("replay", tr("Replay"))]
