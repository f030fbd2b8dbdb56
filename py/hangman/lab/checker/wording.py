"""Judges whether a game's messages mean the right thing, without asking for any one wording.

A message is the set of a screen's sentences, less those that every turn prints. Messages are
compared with each other first, which works in any language, and only then with the words below.
"""

import re
from collections.abc import Mapping, Set
from typing import NamedTuple, TypeVar

from hangman.lab.checker.screens import lists_letters, remembered
from hangman.lab.events import Verdict

Message = frozenset[str]
Place = TypeVar("Place")

_DENIAL = r"not|no|never|\w+n t|isnt|doesnt|didnt|nicht|kein\w*|pas|non|n[aã]o|не|нет"
_REGRET = "sorry|oops|unfortunately|alas|sadly|leider|désolé|siento"


class Sense(NamedTuple):
    """The words for one side of a piece of news."""

    likely: re.Pattern[str]
    certain: re.Pattern[str]
    """What no right program says of the other side, unless it goes on with "but"."""
    misplaced: Verdict


def _sense(likely: str, certain: str, misplaced: Verdict) -> Sense:
    """Compile the words of a sense."""
    return Sense(
        re.compile(rf"\b({likely}|{certain})\b"), re.compile(rf"\b({certain})\b"), misplaced
    )


RIGHT = _sense(
    r"good(?! try| luck)|(nice|great)(?! try)|correct\w*|right|yes|yep|yay|hit|found|well done"
    r"|bingo|excellent|awesome|is in|got one|guessed letter|spot on|bien|buen[ao]?|bravo|oui|sí"
    r"|richtig|gut",
    r"good guess|is in (my|the)( secret)? word",
    Verdict.SAYS_RIGHT,
)
WRONG = _sense(
    rf"{_DENIAL}|{_REGRET}|wrong|incorrect\w*|miss|missed|nope|bad|falsch|mal|raté|fallo",
    r"(is not|isn t) in (my|the)( secret)? word",
    Verdict.SAYS_WRONG,
)
WON = _sense(
    r"congrat\w*|(?<!^i )(win|won)|winner|victory|correct|well done|guessed (it|the word|my word)"
    r"|got it|ganas\w*|ganado|felici\w*|félicit\w*|gagné|bravo|gewonnen|glückwunsch",
    r"(?<!games )(?<!times )you (have |ve )?(won|win)( the game)?$",
    Verdict.SAYS_WON,
)
LOST = _sense(
    rf"{_DENIAL}|{_REGRET}|lost|lose|loser|out of|wrong|incorrect|nope|hung|hanged|dead|failed|luck"
    r"|game over|word was|^i (win|won)|perd\w+|verloren",
    r"^(sorry )?you (have |ve )?(lost|lose)( the game)?$|you (have |ve )?r[au]n out of guesses",
    Verdict.SAYS_LOST,
)
NO_MATCH = re.compile(rf"\b({_DENIAL}|nothing|zero|ning\w+|aucun\w*)\b")

_SUPPOSES = re.compile(r"\b(if|whether|before|next|hope|maybe|almost|nearly)\b")
_WORD = re.compile(r"[^\W\d_]+")
_SYMBOLS = str.maketrans({"✓": " yes ", "✅": " yes ", "✗": " no ", "❌": " no "})


def message_of(screen: str, facts: Set[str]) -> Message:
    """Return a screen's sentences without what varies: numbers, letters, and these `facts`."""
    sentences = (
        " ".join(word for word in _words_of(sentence) if len(word) == 1 or word not in facts)
        for sentence in re.split(r"[.!?:\n]", screen)
    )
    return frozenset(filter(None, sentences))


@remembered
def _words_of(sentence: str) -> list[str]:
    """Return the words of a sentence, or none if it lists the available letters."""
    # A lone letter is the player's guess, unless it begins "I win" or ends "isn't".
    text = re.sub(r"(?<!n['’])\b(?!i w[io]n)[a-z]\b", "", sentence.replace("_", " "))
    return [] if lists_letters(sentence) else _WORD.findall(text.translate(_SYMBOLS))


def doubt_about(
    good: Mapping[Place, Message], bad: Mapping[Place, Message], senses: tuple[Sense, Sense]
) -> tuple[Place, Verdict] | None:
    """Find the first message that tells good news as bad or bad as good, or else might do so."""
    cheer, regret = senses
    told = [(place, message, regret, cheer, good) for place, message in bad.items()]
    told += [(place, message, cheer, regret, bad) for place, message in good.items()]
    is_swapped = good and bad and all(_only(m, other, own) for _, m, own, other, _ in told)
    for place, message, own, other, opposites in told:
        is_borrowed = message in opposites.values() and _only(message, other, own)
        # A win may well say all that a loss says, such as "Game over", but not the other way round.
        is_borrowed |= own is regret and any(
            m < message and _has(m, cheer.likely) for m in good.values()
        )
        if is_swapped or is_borrowed or _is_certain(message, other, own):
            return place, other.misplaced
    for place, message, own, _, opposites in told:
        if message in opposites.values() or not _has(message, own.likely):
            return place, Verdict.UNKNOWN_WORDING
    return None


def tells_of_a_repeat(message: Message) -> bool:
    """Tell whether a message says that a letter was tried before."""
    return any("already" in sentence.split() for sentence in message)


def _has(message: Message, words: re.Pattern[str]) -> bool:
    """Tell whether any sentence has one of the words."""
    return any(map(words.search, message))


def _only(message: Message, sense: Sense, opposite: Sense) -> bool:
    """Tell whether a message has words of one sense, and none of the other."""
    return _has(message, sense.likely) and not _has(message, opposite.likely)


def _is_certain(message: Message, sense: Sense, opposite: Sense) -> bool:
    """Tell whether a message says something outright, and does not take it back."""
    rests = (sense.certain.sub("", each) for each in message if sense.certain.search(each))
    is_said = any(not opposite.likely.search(rest) and not _SUPPOSES.search(rest) for rest in rests)
    return is_said and not any("but" in sentence.split() for sentence in message)
