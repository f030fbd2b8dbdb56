"""What the computer says while it guesses the player's word."""

from hangman.engine.alphabets import ALPHABETS
from hangman.engine.game import Status
from hangman.engine.language import Language
from hangman.play.guesser.rules import Answer, Guessing, Questioning, Stage
from hangman.shell.cues import Cue
from hangman.shell.messages import Message
from hangman.shell.wording import sentences, spoken
from hangman.translation import plural, tr


def on_state(state: Guessing, news: str = "") -> Message:
    """Ask the next thing, or tell how the game ended."""
    game = state.game
    if state.status is not Status.PLAYING:
        return Message(sentences(_verdict(state), _points(state)))
    heard = sentences(
        tr("The word: {spelled}.", spelled=spoken(game.shown, game.language)),
        plural("I have {n} miss left.", "I have {n} misses left.", game.guesses_left),
        in_mind(state),
    )
    return Message(sentences(news, _request(state)), heard if state.question else "")


def reaction(state: Guessing) -> str:
    """Answer a No that is followed by another question."""
    is_miss = state.question and state.answers and not state.answers[-1].places
    return tr("A point for you!") if is_miss else ""


def cue_for(state: Guessing) -> Cue | None:
    """Return the cue of the latest reply. The computer's miss is the player's hit."""
    if state.status is not Status.PLAYING:
        return Cue.WIN if state.status is Status.WON else Cue.LOSS
    return None if state.told or state.answers[-1].places else Cue.HIT


def in_mind(state: Guessing) -> str:
    """Say how many words the computer still has in mind."""
    game = state.game
    if not game.candidates:
        return tr("I have no word in mind.")
    if not game.pool:
        return plural("I have {n} word in mind.", "I have {n} words in mind.", len(game.candidates))
    rare = len(game.candidates) - len(game.likely)
    return sentences(
        plural(
            "I have {n} everyday word in mind.",
            "I have {n} everyday words in mind.",
            len(game.likely),
        ),
        plural("{n} rarer word fits too.", "{n} rarer words fit too.", rare) if rare else "",
    )


def on_marking(play: Questioning) -> Message:
    """Say what Yes would now mean."""
    if not play.marked:
        return Message(_request(play.state))
    marks = Answer(play.state.question, tuple(sorted(play.marked)))
    where = plural(
        "{letter} is in place {places}.",
        "{letter} is in places {places}.",
        len(marks.places),
        letter=capital(play.state, marks.asked),
        places=_listed(marks),
    )
    return Message(sentences(where, tr("If that is all of them, press Yes.")))


def on_refused_reply(play: Questioning) -> Message:
    """Explain that Yes needs a mark, or that No cannot have one."""
    sentence = (
        tr("You have marked {letter}. Press Yes, or tap each mark to take it off, then press No.")
        if play.marked
        else tr("First tap each place where {letter} stands. Then press Yes.")
    )
    return Message(sentence.format(letter=capital(play.state, play.state.question)))


def why_not_the_word(state: Guessing, word: str) -> str:
    """Say why some text cannot be the player's word, or return "" if it can."""
    key = state.game.language.fold(word)
    if " " in key:
        return tr("Type one word, with no spaces.")
    if strays := [c for c in key if c not in state.game.language.letters]:
        return tr("Type one word, in letters only. I cannot use “{sign}”.", sign=strays[0])
    if len(key) != len(state.game.shown):
        return plural(
            "That has {n} letter, but you said that your word has {length}.",
            "That has {n} letters, but you said that your word has {length}.",
            len(key),
            length=len(state.game.shown),
        )
    return "" if word.isalpha() else tr("Type one word, without its accents.")


def capital(state: Guessing, letter: str) -> str:
    """Return a letter as the computer writes it."""
    return state.game.language.capital(letter)


def _request(state: Guessing) -> str:
    """Say what the computer wants from the player."""
    if state.untrue:
        return _contradiction(state, *state.untrue)
    if state.stage is Stage.NO_WORD_FITS:
        return tr("No word that I know fits your answers. What was your word?")
    if state.stage is Stage.OUT_OF_GUESSES:
        return tr("I have no misses left. What was your word?")
    if state.stage is Stage.NAMING:
        return tr("Only one word that I know fits. Is it “{word}”?", word=state.word)
    letter, language = capital(state, state.question), state.game.language
    twins = [c for c in written_letters(language) if c != state.question == language.fold(c)]
    return sentences(
        tr("Is {letter} in your word? Tap each place where it stands.", letter=letter),
        tr("Count these too: {letters}.", letters=", ".join(twins).upper()) if twins else "",
    )


def _contradiction(state: Guessing, said: Answer, truth: Answer) -> str:
    """Point at an answer that was untrue."""
    if said.is_word:
        return tr("I asked if your word was “{word}”, and you said no.", word=state.told)
    values = {"letter": capital(state, said.asked), "word": state.told}
    claim = (
        plural(
            "You said that {letter} is in place {places}.",
            "You said that {letter} is in places {places}.",
            len(said.places),
            places=_listed(said),
            **values,
        )
        if said.places
        else tr("You said that there is no {letter}.", **values)
    )
    fact = (
        plural(
            "But “{word}” has it in place {places}.",
            "But “{word}” has it in places {places}.",
            len(truth.places),
            places=_listed(truth),
            **values,
        )
        if truth.places
        else tr("But “{word}” has no {letter}.", **values)
    )
    return sentences(claim, fact)


def _verdict(state: Guessing) -> str:
    """Say who won, and own up to a word that the dictionary lacks."""
    if state.stage is Stage.GUESSED:
        return tr("I got it! Your word is “{word}”.", word=state.word)
    if state.game.candidates.only(state.game.language.fold(state.told)):
        return tr("You win! I know “{word}”, but I did not find it in time.", word=state.told)
    return tr("You win! I did not know the word “{word}”.", word=state.told)


def _points(state: Guessing) -> str:
    """Give the score."""
    if not state.misses:
        return tr("I never missed, so you score no points.")
    return plural(
        "I missed {n} time, so you score {n} point.",
        "I missed {n} times, so you score {n} points.",
        len(state.misses),
    )


def _listed(answer: Answer) -> str:
    """Write places, such as "2, 4 and 5"."""
    *first, last = map(str, answer.places)
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def written_letters(language: Language) -> str:
    """Return a language's letters as its words spell them, accents and all."""
    return ALPHABETS[language.code][1] if language.code in ALPHABETS else ""
