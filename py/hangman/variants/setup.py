"""The settings of a game, checked, and the opening state that they lead to."""

import re
import unicodedata
from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

from hangman.engine import seeds
from hangman.engine.candidates import Candidates
from hangman.engine.game import Game
from hangman.engine.language import Language
from hangman.engine.letters import GAP
from hangman.engine.rules import DEFAULT_MISSES, MISSES_RANGE
from hangman.engine.spelling import SpellingGame, with_accents
from hangman.engine.wordlist import SHORTEST_WORD, WordList
from hangman.translation import tr
from hangman.variants.table import GAMES, Variant

CHEATER_LENGTH = 7
FAIR_LENGTHS = range(5, 11)
POOLS = ("everyday", "any")


class SetupError(ValueError):
    """Settings that no game can have. The message is written for the player."""


class Setup(NamedTuple):
    """All that decides a game, apart from its word list. None means the default."""

    game: str = "hints"
    seed: str = ""
    length: int | None = None
    misses: int | None = None
    pool: str = "everyday"
    secret: str | None = None


def variant_of(game: str) -> Variant:
    """Look up a game by name."""
    if game not in GAMES:
        raise SetupError(
            tr(
                "There is no game called “{game}”. The games are {all}.",
                game=game,
                all=", ".join(GAMES),
            )
        )
    return GAMES[game]


def allowance_for(game: str, misses: int | None) -> int:
    """Return the guesses that a game starts with. The scored rules fix their own."""
    _check_whole("misses", misses)
    if misses is not None and misses not in MISSES_RANGE:
        low, high = MISSES_RANGE[0], MISSES_RANGE[-1]
        raise SetupError(
            tr(
                "The misses allowed must be from {low} to {high}, not {n}.",
                low=low,
                high=high,
                n=misses,
            )
        )
    return variant_of(game).rules.guesses or misses or DEFAULT_MISSES


def settle(setup: Setup, words: WordList) -> Setup:
    """Check a setup and fill in its defaults, so that equal games have equal setups."""
    cheats = variant_of(setup.game).opponent.cheats
    _check_whole("length", setup.length)
    if setup.pool not in POOLS:
        raise SetupError(
            tr("The word pool must be everyday or any, not “{pool}”.", pool=setup.pool)
        )
    setup = setup._replace(misses=allowance_for(setup.game, setup.misses))
    if setup.secret is not None:
        if cheats:
            raise SetupError(
                tr("The {game} game takes no secret: it never commits to a word.", game=setup.game)
            )
        return _settle_secret(setup, setup.secret, words.language)
    length = setup.length
    if length is None:
        length = CHEATER_LENGTH if cheats else _draw_length(setup, words)
    # The everyday words are few, so asking them first spares a pass over the whole list.
    is_everyday = words.everyday is not words and length in words.everyday.lengths
    if not is_everyday and length not in words.lengths:
        raise SetupError(_no_such_length(length, words))
    pool = setup.pool if is_everyday and not cheats else "any"
    return setup._replace(length=length, pool=pool)


def start(setup: Setup, words: WordList, keys: str = "", peers: WordList | None = None) -> Game:
    """Return the opening state. A secret from another list brings that list, and its `keys`."""
    setup = settle(setup, words)
    rules, opponent = GAMES[setup.game].rules, GAMES[setup.game].opponent
    language, pool = words.language, _pool(setup, words)
    secret, shape = setup.secret, GAP * (setup.length or 0)
    if secret is not None:
        shape = language.reveal(language.fold(secret))
    elif not pool.of_shape(shape).allowed:
        raise SetupError(_no_such_length(len(shape), words))
    elif not opponent.cheats:
        secret = seeds.draw(pool.of_shape(shape).spellings, words.withdrawn, setup.seed, "word")
    index = words.of_shape(shape)
    keys = keys or keys_of(words)
    if secret is not None and not set(needed := language.letters_of(secret)) <= set(keys):
        keys = language.keys_for(needed)  # The secret is not from the list.
    if rules.is_spelling:
        keys = with_accents(keys, language, [*(peers or words), secret or ""])
    allowance = allowance_for(setup.game, setup.misses)
    return (SpellingGame if rules.is_spelling else Game)(
        rules=rules,
        opponent=opponent,
        seed=setup.seed,
        keys=keys,
        fixed_secret=secret,
        shown=shape,
        candidates=Candidates(index, index.everything).spelled_with(keys),
        pool=None if pool is words else pool.of_shape(shape),
        allowance=allowance,
        guesses_left=allowance,
        warnings_left=rules.warnings,
    )


def keys_of(words: WordList) -> str:
    """Return the keys for every game on a list, so that they tell nothing of its secret."""
    language = words.language
    # A list's `letters` leave out a to z, which matter only where there are other alphabets.
    has_latin = len(language.scripts) > 1 and any(map(re.compile("[A-Za-z]").search, words))
    return language.keys_for(words.letters.union("a" * has_latin))


def is_length_drawn(setup: Setup, words: WordList) -> bool:
    """Tell whether a settled setup's seed gives its length anyway."""
    is_free = setup.secret is None and not GAMES[setup.game].opponent.cheats
    return is_free and setup.length == _draw_length(setup, words)


def fair_words(words: WordList) -> list[str]:
    """Return the words of a length that makes a good game, in the list's order."""
    return [word for word in words.single_words if len(word) in FAIR_LENGTHS]


def _check_whole(name: str, value: object) -> None:
    """Refuse a number given as text, which would otherwise be reported as out of range."""
    if isinstance(value, str | bytes):
        raise SetupError(f"{name} must be a whole number, not the text {value!r}. Use int({name}).")


def _settle_secret(setup: Setup, secret: str, language: Language) -> Setup:
    """Check a chosen secret, which also decides the length."""
    secret = unicodedata.normalize("NFC", secret.strip())
    if reason := language.why_unplayable(secret):
        raise SetupError(tr("That secret cannot be played: {reason}.", reason=reason))
    length = len(language.fold(secret))
    if setup.length not in (None, length):
        raise SetupError(
            tr("The length is set to {set}, but the secret has {n}.", set=setup.length, n=length)
        )
    return setup._replace(secret=secret, length=length, pool="any")


def _pool(setup: Setup, words: WordList) -> WordList:
    """Return the words that an honest opponent draws from."""
    return words.everyday if setup.pool == "everyday" else words


def _draw_length(setup: Setup, words: WordList) -> int:
    """Choose a length as often as the pool has words of it.

    The word is drawn separately, so a link that spells this length out gives the same word.
    """
    pool = _pool(setup, words)
    # Only the shipped list marks everyday words; a class's own short words are all fair.
    counts = pool.length_counts
    if pool is not words:
        counts = {length: size for length, size in counts.items() if length in FAIR_LENGTHS}
    if not counts:
        raise SetupError(_no_single_words())
    pick = seeds.number(setup.seed, "length") % sum(counts.values())
    return list(counts)[bisect(list(accumulate(counts.values())), pick)]


def _no_single_words() -> str:
    """Explain a list that only a fixed secret can be played on."""
    return tr("The list has no single word of {n} letters or more to play on.", n=SHORTEST_WORD)


def _no_such_length(length: int, words: WordList) -> str:
    """Explain a length that the list does not offer."""
    if length < SHORTEST_WORD:
        return tr("The length must be {least} or more, not {n}.", least=SHORTEST_WORD, n=length)
    if not words.lengths:
        return _no_single_words()
    offered = ", ".join(map(str, words.lengths))
    return tr("The list has no words of length {n}. Its lengths are: {all}.", n=length, all=offered)
