"""The settings of a game, checked, and the opening state that they lead to."""

import unicodedata
from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from hangman.engine import seeds
from hangman.engine.candidates import Candidates
from hangman.engine.game import Game, Opponent
from hangman.engine.letters import GAP, fold, keys_for, reveal, why_unplayable
from hangman.engine.opponents import HONEST, NEMESIS, SMARTY
from hangman.engine.rules import (
    DEFAULT_MISSES,
    MISSES_RANGE,
    PLAIN,
    SCORED,
    SCORED_WITH_HINTS,
    Rules,
)
from hangman.engine.wordlist import SHORTEST_WORD, WordList

CHEATER_LENGTH = 7
FAIR_LENGTHS = range(5, 11)
POOLS = ("everyday", "any")
NO_SINGLE_WORDS = f"The list has no single word of {SHORTEST_WORD} letters or more to play on."


class SetupError(ValueError):
    """Settings that no game can have. The message is written for the player."""


class Variant(NamedTuple):
    """A game is a rule set plus an opponent."""

    rules: Rules
    opponent: Opponent


GAMES = {
    "hints": Variant(SCORED_WITH_HINTS, HONEST),
    "classic": Variant(SCORED, HONEST),
    "plain": Variant(PLAIN, HONEST),
    "smarty": Variant(PLAIN, SMARTY),
    "nemesis": Variant(PLAIN, NEMESIS),
}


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
        raise SetupError(f"There is no game called “{game}”. The games are {', '.join(GAMES)}.")
    return GAMES[game]


def allowance_for(game: str, misses: int | None) -> int:
    """Return the guesses that a game starts with. The scored rules fix their own."""
    if misses is not None and misses not in MISSES_RANGE:
        low, high = MISSES_RANGE[0], MISSES_RANGE[-1]
        raise SetupError(f"The misses allowed must be from {low} to {high}, not {misses}.")
    return variant_of(game).rules.guesses or misses or DEFAULT_MISSES


def settle(setup: Setup, words: WordList) -> Setup:
    """Check a setup and fill in its defaults, so that equal games have equal setups."""
    cheats = variant_of(setup.game).opponent.cheats
    if setup.pool not in POOLS:
        raise SetupError(f"The word pool must be {' or '.join(POOLS)}, not “{setup.pool}”.")
    setup = setup._replace(misses=allowance_for(setup.game, setup.misses))
    if setup.secret is not None:
        if cheats:
            raise SetupError(f"The {setup.game} game takes no secret: it never commits to a word.")
        return _settle_secret(setup, setup.secret)
    length = setup.length
    if length is None:
        length = CHEATER_LENGTH if cheats else _draw_length(setup, words)
    # The everyday words are few, so asking them first spares a pass over the whole list.
    is_everyday = words.everyday is not words and length in words.everyday.lengths
    if not is_everyday and length not in words.lengths:
        raise SetupError(_no_such_length(length, words))
    pool = setup.pool if is_everyday and not cheats else "any"
    return setup._replace(length=length, pool=pool)


def start(setup: Setup, words: WordList, letters_nearby: Iterable[str] = "") -> Game:
    """Return the opening state. `letters_nearby` are those of the list that a secret is from."""
    setup = settle(setup, words)
    rules, opponent = GAMES[setup.game]
    secret, shape = setup.secret, GAP * (setup.length or 0)
    if secret is not None:
        shape = reveal(fold(secret))
    elif not opponent.cheats:
        pool = _pool(setup, words).shelf(shape).spellings
        secret = seeds.draw(pool, words.withdrawn, setup.seed, "word")
    shelf = words.shelf(shape)
    letters = shelf.characters if secret is None else fold(secret)
    keys = keys_for(letters, words.letters.union(letters_nearby))
    allowance = allowance_for(setup.game, setup.misses)
    return Game(
        rules=rules,
        opponent=opponent,
        seed=setup.seed,
        keys=keys,
        fixed_secret=secret,
        shown=shape,
        candidates=Candidates(shelf, shelf.everything).spelled_with(keys),
        allowance=allowance,
        guesses_left=allowance,
        warnings_left=rules.warnings,
    )


def reseeded(setup: Setup, words: WordList, seed: str) -> Setup:
    """Return a setup for another game like this one, keeping a length only if it was chosen."""
    if setup.secret is not None:
        return Setup(setup.game, seed, misses=setup.misses)
    cheats = GAMES[setup.game].opponent.cheats
    was_drawn = not cheats and setup.length == _draw_length(setup, words)
    return setup._replace(seed=seed, length=None if was_drawn else setup.length)


def fair_words(words: WordList) -> list[str]:
    """Return the words of a length that makes a good game, in the list's order."""
    return [word for word in words.single_words if len(word) in FAIR_LENGTHS]


def _settle_secret(setup: Setup, secret: str) -> Setup:
    """Check a chosen secret, which also decides the length."""
    secret = unicodedata.normalize("NFC", secret.strip())
    if reason := why_unplayable(secret):
        raise SetupError(f"That secret cannot be played: {reason}.")
    length = len(fold(secret))
    if setup.length not in (None, length):
        raise SetupError(f"The length is set to {setup.length}, but the secret has {length}.")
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
        raise SetupError(NO_SINGLE_WORDS)
    pick = seeds.number(setup.seed, "length") % sum(counts.values())
    return list(counts)[bisect(list(accumulate(counts.values())), pick)]


def _no_such_length(length: int, words: WordList) -> str:
    """Explain a length that the list does not offer."""
    if length < SHORTEST_WORD:
        return f"The length must be {SHORTEST_WORD} or more, not {length}."
    if not words.lengths:
        return NO_SINGLE_WORDS
    offered = ", ".join(map(str, words.lengths))
    return f"The list has no words of length {length}. Its lengths are: {offered}."
