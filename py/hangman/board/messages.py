"""The line under the word. It is also all that a screen reader hears of a move."""

from itertools import islice

from hangman.board.ending import cheat_story, stars_said
from hangman.board.playthrough import Playthrough
from hangman.board.typing import FreeKey
from hangman.engine.game import Game, Status
from hangman.engine.spelling import SpellingGame
from hangman.engine.turns import Help, Outcome, Turn
from hangman.links.result import Result
from hangman.shell.messages import Message
from hangman.shell.wording import percent, sentences, spoken
from hangman.strategy.coach import Advice
from hangman.translation import plural, tr

WORDS_READ_OUT = 8


def on_opening(play: Playthrough) -> Message:
    """Greet a game that has just been opened, at whatever point it stands."""
    game = play.game
    if play.is_over:
        return _ending(play)
    is_blank = game.letter_count == len(game.shown) and not game.guessed
    heard = sentences(
        _left(game) if is_blank else board_state(game),
        _missed(game) if game.missed else "",
        _topic(play),
        play.emoji,
        _clue(play),
        no_voice(play),
    )
    if game.turns:
        return Message(tr("Your game is in progress. Carry on."), heard)
    if first := play.first_result:
        went = (
            tr("The first time, you won with a score of {n}.", n=first.score)
            if first.won
            else tr("The first time, you lost.")
        )
        return Message(sentences(tr("This replay does not count."), went), heard)
    greeting = play.link.greeting() or _thinking_of(game)
    if rival := play.link.rival:
        return Message(sentences(greeting, _friends_result(play, rival)), heard)
    return Message(sentences(greeting, "" if play.link.greeting() else _first_rule(play)), heard)


def on_move(play: Playthrough) -> Message:
    """Say what the latest input did."""
    game = play.game
    if play.is_over:
        return _ending(play)
    if not game.last:
        return on_opening(play)
    given = {Help.CLUE: _clue(play), Help.PICTURE: play.emoji, None: ""}
    heard = sentences(given.get(game.last.help, ""), board_state(game))
    return Message(_outcome(game, game.last), heard)


def on_free_key(game: Game, key: str, reason: FreeKey) -> Message:
    """Say why a key was not a guess."""
    letter = game.language.capital(game.language.fold(key))
    if reason is FreeKey.GIVEN:
        why = tr("I gave you {letter} already.", letter=letter)
    elif reason is FreeKey.OTHER_SCRIPT:
        why = tr("“{key}” is from another alphabet. Check your keyboard’s language.", key=key)
    else:
        why = tr("“{key}” counts as {letter}, which you have tried.", key=key, letter=letter)
    return Message(sentences(why, tr("It cost nothing.")))


def recap(play: Playthrough) -> Message:
    """Repeat the whole state, on request."""
    game = play.game
    heard = sentences(
        f"{play.unspoiled(play.link.name())}.",
        tr("The word: {spelled}.", spelled=spoken(game.pattern, game.language)),
        _warnings_left(game) if game.rules.warnings else "",
        _topic(play),
        _clue(play),
    )
    if game.rules.is_spelling:
        return Message(_left(game), heard)
    untried = tr("Not tried: {letters}.", letters=spoken(game.available, game.language))
    return Message(sentences(_missed(game), _left(game)), sentences(heard, untried))


def no_voice(play: Playthrough) -> str:
    """Say so if nothing tells the player which word to spell."""
    if not play.is_in_the_dark:
        return ""
    return tr(
        "This device has no voice for this language, and the word has no clue or picture."
        " Have someone read the list to you, or use another device."
    )


def words_that_fit(game: Game) -> str:
    """Say how many words fit the board."""
    if not game.candidates:
        return tr("No word in the dictionary fits.")
    return plural("{n} word fits.", "{n} words fit.", len(game.candidates))


def on_hint(game: Game, *, with_words: bool) -> Message:
    """Announce a hint. A long list is left to be read in the panel."""
    first = ", ".join(islice(game.likely, WORDS_READ_OUT)) if with_words else ""
    more = (
        tr("There are more, listed under Details.")
        if len(game.candidates) > min(len(game.likely), WORDS_READ_OUT)
        else ""
    )
    return Message(words_that_fit(game), sentences(f"{first}.", more) if first else "")


def advice(play: Playthrough, advice: Advice) -> str:
    """Put the coach's letter into words."""
    letter, chance = play.game.language.capital(advice.letter), percent(advice.chance)
    if not play.game.likely:
        return tr("Try {letter}: it is a common letter.", letter=letter)
    if play.link.has_chosen_secret:
        sentence = tr("Try {letter}: it is in {chance} of those dictionary words.")
    else:
        sentence = tr("Try {letter}: {chance} chance that it is in the word.")
    return sentence.format(letter=letter, chance=chance)


def board_state(game: Game) -> str:
    """Read out the pattern and the guesses left."""
    return f"{spoken(game.pattern, game.language)}. {_left(game)}"


def _thinking_of(game: Game) -> str:
    """Announce the word's length."""
    n = game.letter_count
    if " " in game.shown:
        return plural(
            "I’m thinking of a phrase with {n} letter.",
            "I’m thinking of a phrase with {n} letters.",
            n,
        )
    return plural(
        "I’m thinking of a word with {n} letter.", "I’m thinking of a word with {n} letters.", n
    )


def _first_rule(play: Playthrough) -> str:
    """Say the one thing to know before the first guess."""
    game = play.game
    if play.is_spelling and play.has_voice:  # A browser may keep silent until something is pressed.
        return tr("Press Listen, then spell it.")
    if play.is_spelling:
        return tr("Spell it from the first letter.")
    if game.opponent.cheats:
        return tr("I cheat: I may swap it to dodge you.")
    if game.rules.vowel_cost > 1:
        return tr("A wrong vowel costs 2 guesses.")
    return tr("Pick a letter!")


def _friends_result(play: Playthrough, result: Result) -> str:
    """Say how the sender of the link did."""
    if not result.won:
        return tr("Your friend lost.")
    if play.link.earns_stars:
        return plural("Your friend got {n} star.", "Your friend got {n} stars.", result.stars)
    return tr("Your friend scored {n}.", n=result.score)


def _price_of_help(game: Game) -> str:
    """Say what the first step of help has cost. Later ones cost no more."""
    return tr("Help costs one star.") * (sum(bool(turn.help) for turn in game.turns) == 1)


def _outcome(game: Game, turn: Turn) -> str:
    """Describe one input to a game that goes on."""
    letter = game.language.capital(turn.move)
    match turn.outcome:
        case Outcome.HINT if turn.help is Help.CLUE:
            return sentences(tr("Here is a clue."), _price_of_help(game))
        case Outcome.HINT if turn.help is Help.PICTURE:
            return sentences(tr("Here is a picture of it."), _price_of_help(game))
        case Outcome.HINT:
            given = game.language.capital(_newest_letter(game))
            text = tr("Here is a letter: {letter}. That was the last help.", letter=given)
            return sentences(text, _price_of_help(game))
        case Outcome.HIT if game.rules.is_spelling:
            return tr("Yes, {letter}.", letter=letter)
        case Outcome.MISS if isinstance(game, SpellingGame):
            if game.is_accent_wrong:
                return tr("Not {letter}, but only the accent is wrong.", letter=letter)
            return tr("No, {letter} does not come next.", letter=letter)
        case Outcome.HIT if (times := game.shown.count(turn.move)) > 1:
            return tr("Yes, {letter} is in the word {n} times.", letter=letter, n=times)
        case Outcome.HIT:
            return tr("Yes, {letter} is in the word.", letter=letter)
        case Outcome.MISS if turn.cost > 1:
            sentence = tr("No, {letter} is not in the word, and a wrong vowel costs {n}.")
            return sentence.format(letter=letter, n=turn.cost)
        case Outcome.MISS:
            return tr("No, {letter} is not in the word.", letter=letter)
        case Outcome.REPEAT:
            return sentences(
                tr("You already guessed {letter}.", letter=letter), _penalty(game, turn)
            )
        case Outcome.INVALID:
            return sentences(tr("That is not a letter here."), _penalty(game, turn))
        case Outcome.WRONG_LENGTH:
            size = plural(
                "The word has {n} letter.", "The word has {n} letters.", game.letter_count
            )
            return sentences(size, tr("That try cost nothing."))
        case _:
            return sentences(tr("That is not a letter here."), tr("It cost nothing."))


def _newest_letter(game: Game) -> str:
    """Return the letter that was found last, as its key has it."""
    if game.rules.is_spelling:
        return game.language.small(game.language.cells(game.secret)[game.newest[0]])
    return game.guessed[-1:]


def _penalty(game: Game, turn: Turn) -> str:
    """Say what a repeat or a non-letter cost."""
    if not game.rules.warnings:
        return tr("A repeat is a miss.")
    return tr("No warnings left, so it costs a guess.") if turn.cost else _warnings_left(game)


def _ending(play: Playthrough) -> Message:
    """Tell which of the endings it was."""
    game, heard = play.game, sentences(_clue(play), cheat_story(play.game))
    if play.is_setters:
        news = tr("Send its link to a friend.")
        if play.rivals:  # The panel sums up several.
            news = _friends_result(play, play.rivals[0]) * (len(play.rivals) == 1)
        return Message(sentences(tr("You set this word."), news))
    if game.status is Status.WON:
        word = tr("It was {word}.", word=game.secret)
        praise = (
            tr("You spelt the word!") if game.rules.is_spelling else tr("You guessed the word!")
        )
        if play.link.earns_stars and play.result:
            earned = f"{stars_said(play.result.stars)}."
            return Message(praise, sentences(word, earned, heard))
        text = sentences(praise, tr("Your score is {n}.", n=game.score))
        return Message(text, sentences(word, heard))
    outcome = game.turns[-1].outcome
    if outcome is Outcome.WRONG_WORD:
        return Message(tr("You guessed the wrong word. It was “{word}”.", word=game.secret), heard)
    if outcome is Outcome.GAVE_UP:
        return Message(tr("You gave up. The word was “{word}”.", word=game.secret), heard)
    slips = {
        Outcome.REPEAT: tr("That was a repeat."),
        Outcome.INVALID: tr("That was not a letter."),
    }
    text = tr("You ran out of guesses. The word was “{word}”.", word=game.secret)
    return Message(sentences(slips.get(outcome, ""), text), heard)


def _topic(play: Playthrough) -> str:
    """Read out the topic, if the word has one."""
    return play.topic_name and tr("Topic: {topic}.", topic=play.topic_name)


def _clue(play: Playthrough) -> str:
    """Read out the clue, if one is on show."""
    return tr("Clue: {clue}", clue=play.clue) if play.clue else ""


def _left(game: Game) -> str:
    """Say how many misses are left. The scored rules count guesses: a miss may cost two."""
    if game.rules.guesses:
        return plural("{n} guess left.", "{n} guesses left.", game.guesses_left)
    return plural("{n} miss left.", "{n} misses left.", game.guesses_left)


def _warnings_left(game: Game) -> str:
    """Say how many warnings are left."""
    return plural("{n} warning left.", "{n} warnings left.", game.warnings_left)


def _missed(game: Game) -> str:
    """List the letters known not to be in the word."""
    if not game.missed:
        return tr("No misses yet.") if game.status is Status.PLAYING else tr("No misses.")
    return tr("Missed: {letters}.", letters=spoken(game.missed, game.language))
