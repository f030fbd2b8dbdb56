"""The panel beside the picture: testing mode, hints, and friends' results."""

from hangman.board.ending import comparison
from hangman.board.messages import words_that_fit
from hangman.board.playthrough import Hint, HintStep, Playthrough
from hangman.board.reasons import why_kept
from hangman.board.words import family_bars, word_list
from hangman.engine.game import Game, Status
from hangman.shell.templates import NOTHING, Html, aside, html, join
from hangman.shell.wording import sentences
from hangman.translation import number, plural, tr


def panel(play: Playthrough) -> Html:
    """Draw whatever belongs beside the picture now; in most games that is nothing."""
    game, link, hint = play.game, play.link, play.hint
    is_playing = game.status is Status.PLAYING
    parts = [_secret(game, with_transcript=not link.earns_stars) if link.testing else NOTHING]
    if is_playing and hint.step:
        parts.append(_hint(game, hint, with_hook=not link.testing))
        if link.has_chosen_secret:
            parts.append(
                aside(tr("Hints know only the dictionary, and this word may not be in it."))
            )
    elif play.is_over and play.rivals:
        parts.append(comparison(play))
    if link.testing and not hint.step:
        parts.append(_workings(game, hint.page))
    return join(parts)


def _secret(game: Game, *, with_transcript: bool) -> Html:
    """Show what testing mode reveals of every game."""
    is_settled = game.fixed_secret is not None or game.status is not Status.PLAYING
    button = """<button type="button" class="link" id="show-transcript"
      data-action="transcript">{label}</button>"""
    return html(
        """<div class="exposed"><dl>
          <div><dt>{label}</dt>
            <dd data-testid="secret" data-value="{secret}" translate="no">{secret}</dd></div>
          <div><dt>{count_label}</dt>
            <dd data-testid="candidates" data-value="{possible}">{shown}</dd></div>
        </dl>{transcript}</div>""",
        transcript=html(button, label=tr("Transcript")) if with_transcript else NOTHING,
        label=tr("Secret") if is_settled else tr("Secret, for now"),
        secret=game.secret,
        count_label=tr("Words possible"),
        possible=len(game.candidates),
        shown=number(len(game.candidates)),
    )


def _workings(game: Game, page: int) -> Html:
    """Show how a cheater answered the latest new letter, or an honest game's possible words."""
    if not game.opponent.cheats:
        return word_list("panel-page", page, game.candidates)
    turn = next((turn for turn in reversed(game.turns) if turn.families), None)
    if not turn:
        text = tr(
            "The computer has not settled on a word. Guess a letter: it sorts the possible words"
            " into families by where that letter stands, and keeps one family."
        )
        warning = tr("Nemesis dodges whole words too: guess its secret now, and you lose.")
        will_dodge = game.opponent.dodges_words and len(game.candidates) > 1
        is_at_stake = will_dodge and game.status is Status.PLAYING
        return html("<p><b>{warning}</b> {text}</p>", warning=warning * is_at_stake, text=text)
    secret = game.language.fold(game.secret)
    split = plural(
        "The letter {letter} put the words ({words}) into {n} family.",
        "The letter {letter} split {words} words into {n} families.",
        len(turn.families),
        letter=game.language.capital(turn.move),
        words=number(sum(len(family.words) for family in turn.families)),
    )
    return html(
        "<p>{text}</p>{bars}",
        text=sentences(split, why_kept(turn)),
        bars=family_bars(
            turn.families, game.language.reveal(secret, game.guessed), with_hooks=True
        ),
    )


def _hint(game: Game, hint: Hint, *, with_hook: bool) -> Html:
    """Show the steps of the hint asked for so far, and offer the next."""
    offer = {HintStep.COUNT: tr("Show the words"), HintStep.WORDS: tr("Show the best letter")}
    more = '<button type="button" id="hint-more" data-action="hint">{text}</button>'
    advice = '<p class="advice" id="hint-more" tabindex="-1">{text}</p>'
    return html(
        """<header>
          <h2{hook} data-value="{possible}">{fit}</h2>
          <button type="button" class="close" data-action="close-hint"
            aria-label="{close}">×</button>
        </header>{more}{words}""",
        hook=Html(' data-testid="candidates"') if with_hook else NOTHING,
        possible=len(game.candidates),
        fit=words_that_fit(game),
        close=tr("Close the hint"),
        more=html(more if hint.step in offer else advice, text=offer.get(hint.step, hint.advice)),
        words=_matches(game, hint.page) if hint.step >= HintStep.WORDS else NOTHING,
    )


def _matches(game: Game, page: int) -> Html:
    """List MIT's matches: the likely ones, then those still possible, then those ruled out."""
    likely, ruled_out = set(game.likely), game.matches - game.candidates
    rare = [word for word in game.candidates if word not in likely]
    note = sentences(
        plural(
            "My word is an everyday one: it is the first in this list.",
            "My word is an everyday one, so it is among the first {n}.",
            len(likely),
        )
        if rare
        else "",
        tr("Crossed-out words have a letter that you missed.") if ruled_out else "",
    )
    return join([aside(note), word_list("panel-page", page, game.likely, rare, ruled_out)])
