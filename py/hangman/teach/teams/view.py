"""What the class sees and hears of a team game."""

from hangman.board.messages import board_state
from hangman.engine.game import Status
from hangman.shell.cues import Cue
from hangman.shell.messages import Message
from hangman.shell.templates import NOTHING, Html, buttons, html, join
from hangman.shell.wording import sentences
from hangman.teach.teams.rules import END, NEXT, SHOW_CLUE, SHOW_WORD, UNDO, Event, Match
from hangman.translation import number, plural, tr

_MOST_TO_GO_OVER = 60


def usual_names() -> tuple[str, ...]:
    """Name each team after its colour."""
    return tr("Red team"), tr("Blue team"), tr("Green team"), tr("Gold team")


def names(match: Match) -> list[str]:
    """Name the teams of a game."""
    link = match.link
    usual = usual_names()[: link.teams] if link.teams > 1 else [tr("The class")]
    return [given or name for given, name in zip(link.names + ("",) * 4, usual, strict=False)]


def heading(match: Match) -> str:
    """Say which word this is."""
    place = tr("Word {n} of {total}", n=number(match.place + 1), total=number(match.total))
    return f"{place} · {match.link.name()}"


def scoreboard(match: Match) -> Html:
    """Draw each team with its score, and mark whose turn it is."""
    template = """<li data-testid="team" data-value="{score}" aria-current="{is_up}">
      <span class="team-name">{name}<small>{note}</small></span> <b>{score}</b></li>"""
    note = tr("Your turn") if match.is_guessing else tr("Next to guess")
    has_turn = match.is_guessing or not (match.is_ended or match.place + 1 == match.total)
    up = match.turn if len(match.scores) > 1 and has_turn else None
    return join(
        html(
            template,
            score=score,
            is_up="true" if team == up else "false",
            name=name,
            note=f" {note}" if team == up else "",
        )
        for team, (name, score) in enumerate(zip(names(match), match.scores, strict=True))
    )


def tools(match: Match) -> Html:
    """Draw the teacher's buttons. They never move, and one that is off says why."""
    template = """<button type="button" id="tool-{n}" data-action="{action}" data-value="{move}"
      aria-disabled="{is_off}" title="{why}" data-once>{label}</button>"""
    ended = tr("The game has ended.") * match.is_ended
    over = ended or tr("This word is over.") * (not match.is_guessing)
    has_clue = match.card.clue or match.card.emoji
    no_clue = tr("The clue is on show already.") if has_clue else tr("This word has no clue.")
    rows = [
        ("team-word", "", tr("Whole word"), over),
        ("move", SHOW_CLUE, tr("Give a clue"), over or no_clue * (not match.has_hidden_clue)),
        ("move", UNDO, tr("Undo"), tr("There is nothing to undo yet.") * (not match.before)),
        ("move", NEXT, tr("Skip"), over),
        ("move", SHOW_WORD, tr("Show the word"), over),
        ("move", END, tr("End the game"), ended),
        ("full-screen", "", tr("Full screen"), ""),
    ]
    return join(
        html(
            template,
            n=n,
            action=action,
            move=move,
            label=label,
            why=why,
            is_off=str(bool(why)).lower(),
        )
        for n, (action, move, label, why) in enumerate(rows)
    )


def ending(match: Match) -> Html:
    """Draw what takes the keys' place once a word is over."""
    return html(
        """<div id="ending-text" tabindex="-1" role="group" aria-label="{about}"
          data-testid="secret" data-value="{secret}">
          <span class="visually-hidden" translate="no">{secret}</span></div>
        <button type="button" class="primary" data-action="move"
          data-value="{move}">{label}</button>""",
        about=tr("About the word"),
        secret=match.game.secret,
        move=NEXT,
        label=tr("Next word") if match.place + 1 < match.total else tr("See the result"),
    )


def finale(match: Match) -> Html:
    """Draw the winners, and the words to go over."""
    hard = match.to_go_over
    row = '<li class="{kind}"><b lang="{lang}" translate="no">{word}</b> <span>{note}</span></li>'
    rows = [
        html(
            row,
            kind="" if each.is_found else "missed",
            lang=match.link.language_code,
            word=each.entry.word,
            note=tr("found, with many misses") if each.is_found else tr("not found"),
        )
        for each in hard[:_MOST_TO_GO_OVER]
    ]
    listing = html("<h3>{title}</h3><ul>{rows}</ul>", title=tr("Words to go over"), rows=rows)
    is_clean = bool(match.played) and not hard
    keep = [("keep-hard-words", tr("Make a list of these words"))] if hard else []
    return html(
        '<h2>{verdict}</h2><p>{tally}</p>{words}<div class="actions">{buttons}</div>',
        verdict=_verdict(match),
        tally=sentences(_tally(match), tr("There are no words to go over.") * is_clean),
        words=listing if hard else NOTHING,
        buttons=buttons([("team-again", tr("Play again")), *keep]),
    )


def word_form(match: Match) -> Html:
    """Draw the form for a whole word. It has letters to tap, as a whiteboard has no keyboard."""
    game = match.game
    key = '<button type="button" tabindex="-1" data-action="spell" data-value="{key}">{shown}'
    return html(
        """<form class="dialog-body" data-submit="team-answer">
          <p class="word-reminder" role="img" aria-label="{state}" translate="no">{pattern}</p>
          <label>{label} <input name="answer" lang="{lang}" dir="auto" required autofocus
            autocomplete="off" autocapitalize="none" spellcheck="false" maxlength="200" /></label>
          <div class="speller" aria-hidden="true" translate="no">{keys}</div>
          <p class="aside">{rule}</p>
          <p class="feedback" tabindex="-1"></p>
          <div class="actions"><button class="primary">{guess}</button></div>
        </form>""",
        state=board_state(game),
        pattern=game.pattern,
        label=tr("Answer from {team}", team=names(match)[match.turn]),
        lang=match.link.language_code,
        keys=[
            html(key + "</button>", key=letter, shown=game.language.capital(letter) or "⌫")
            for letter in (*game.keys, "")
        ],
        rule=tr("A wrong answer only loses the turn."),
        guess=tr("Guess"),
    )


def unfit_answer(match: Match) -> str:
    """Say why an answer was not taken as a guess."""
    return plural(
        "The word has {n} letter, from the keys shown. Try again: the turn is not lost.",
        "The word has {n} letters, from the keys shown. Try again: the turn is not lost.",
        match.game.letter_count,
    )


def on_move(match: Match) -> Message:
    """Say what has just happened. A screen reader hears the board and the scores too."""
    scores = ", ".join(f"{n}: {score}" for n, score in zip(names(match), match.scores, strict=True))
    if match.is_ended:
        return Message("", sentences(_verdict(match), f"{scores}.", _tally(match)))
    game, card = match.game, match.card
    if not match.is_guessing:
        word = tr("The word was “{word}”.", word=game.secret)
        return Message(sentences(_event(match), word), f"{scores}.")
    is_news = card.shows_clue and match.event in (Event.NEW_WORD, Event.CLUE_SHOWN)
    clue = tr("Clue: {clue}", clue=card.clue) if card.clue and is_news else ""
    heard = sentences(clue, match.picture, board_state(game), f"{scores}.", _whose_turn(match))
    return Message(_event(match), heard)


def on_free_key(match: Match, letter: str) -> Message:
    """Say why a key was not a guess."""
    if letter in set(match.game.guessed):
        why = tr("{letter} has been tried already.", letter=match.game.language.capital(letter))
    else:
        why = tr("That is not a letter here.")
    return Message(sentences(why, tr("It cost nothing.")), _whose_turn(match))


def no_full_screen() -> Message:
    """Say that the browser refused to fill the screen."""
    return Message(tr("This browser does not allow full screen here."))


def cue_for(match: Match) -> Cue | None:
    """Return the cue of the latest move, if it was a guess."""
    if match.event not in (Event.LETTER, Event.RIGHT_WORD, Event.WRONG_WORD):
        return None
    ends = {Status.WON: Cue.WIN, Status.LOST: Cue.LOSS}
    return ends.get(match.game.status, Cue.HIT if match.gain else Cue.MISS)


def _event(match: Match) -> str:
    """Describe the latest move."""
    game, team = match.game, names(match)[match.guesser]
    letter = game.language.capital(game.guessed[-1:])
    points = plural("{team}: {n} point!", "{team}: {n} points!", match.gain, team=team)
    match match.event:
        case Event.NEW_WORD:
            return tr("You get a point for every letter that you uncover.")
        case Event.LETTER if match.gain:
            return sentences(tr("Yes, {letter} is in the word.", letter=letter), points)
        case Event.LETTER:
            return tr("No, {letter} is not in the word.", letter=letter)
        case Event.RIGHT_WORD:
            return sentences(tr("That is right."), points)
        case Event.WRONG_WORD:
            return tr("No, that is not the word. The game goes on.")
        case Event.CLUE_SHOWN if match.shows_picture:
            return tr("Here is a picture of it.")
        case Event.CLUE_SHOWN:
            return tr("Here is a clue. It is free.")
        case Event.UNDONE:
            return tr("That move is undone.")
        case _:
            return ""


def _whose_turn(match: Match) -> str:
    """Say who guesses next, if there is more than one team."""
    team = names(match)[match.turn]
    return tr("Your turn, {team}.", team=team) if len(match.scores) > 1 else ""


def _verdict(match: Match) -> str:
    """Name the winners."""
    winners = [names(match)[team] for team in match.winners]
    if not any(match.scores):
        return tr("The game is over")
    if len(match.scores) == 1:
        return plural("You scored {n} point!", "You scored {n} points!", match.scores[0])
    if len(winners) > 1:
        return tr("It’s a draw: {teams}", teams=", ".join(winners))
    return tr("The winner: {team}!", team=winners[0])


def _tally(match: Match) -> str:
    """Count the words found."""
    if not match.played:
        return tr("The game ended before any word was finished.")
    return plural(
        "The class found {found} of {n} word.",
        "The class found {found} of {n} words.",
        len(match.played),
        found=sum(each.is_found for each in match.played),
    )
