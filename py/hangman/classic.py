"""The functions of MIT 6.0001 problem set 2, with its names, results and printed lines.

>>> get_guessed_word("apple", list("eikprs"))
'_ pp_ e'
"""

import os
import random
from collections.abc import Iterable, Sequence

from hangman import load_words as _load_word_list
from hangman import new_game
from hangman.console import lines as wording
from hangman.console.play import play
from hangman.console.terminal import say
from hangman.engine.candidates import Candidates
from hangman.engine.game import unguessed
from hangman.engine.language import UNNAMED
from hangman.engine.letters import GAP, LATIN, cells
from hangman.engine.wordlist import WordList


def load_words(path: str | os.PathLike[str] | None = None) -> list[str]:
    """Return the shipped words, or those of the file at `path`, and say how many there are."""
    say(wording.LOADING)
    word_list = _load_word_list(path)
    words = [word for word in word_list if word not in word_list.withdrawn]
    say(wording.loaded(len(words)))
    return words


def choose_word(wordlist: Sequence[str]) -> str:
    """Return a random word. As in MIT's code, `random.seed` fixes which."""
    return random.choice(wordlist)


def is_word_guessed(secret_word: str, letters_guessed: Iterable[str]) -> bool:
    """Tell whether every letter of the word has been guessed."""
    return GAP not in get_guessed_word(secret_word, letters_guessed)


def get_guessed_word(secret_word: str, letters_guessed: Iterable[str]) -> str:
    """Return the word with "_ " for each letter that has not been guessed."""
    pattern = UNNAMED.reveal(UNNAMED.fold(secret_word), set(map(UNNAMED.fold, letters_guessed)))
    slots = zip(pattern, cells(secret_word), strict=True)
    return wording.spaced("".join(GAP if shown == GAP else cell for shown, cell in slots))


def get_available_letters(letters_guessed: Iterable[str]) -> str:
    """Return the letters not yet guessed, in alphabetical order."""
    return unguessed(LATIN, map(UNNAMED.fold, letters_guessed))


def match_with_gaps(my_word: str, other_word: str) -> bool:
    """Tell whether `other_word` fits the pattern, with no shown letter in a gap."""
    return bool(_matching(my_word, [other_word]))


def show_possible_matches(my_word: str, wordlist: Iterable[str] | None = None) -> None:
    """Print the words that fit the pattern, from `wordlist` or else the shipped list."""
    say(wording.matches(_matching(my_word, _load_word_list() if wordlist is None else wordlist)))


def hangman(secret_word: str) -> None:
    """Play the classic game on the console."""
    play(new_game("classic", [], secret=secret_word), input)


def hangman_with_hints(secret_word: str, wordlist: Iterable[str] | None = None) -> None:
    """Play on the console, where * lists the matches in `wordlist` or else the shipped list."""
    play(new_game("hints", wordlist, secret=secret_word), input)


def _matching(my_word: str, words: Iterable[str]) -> Candidates:
    """Return the words that match a pattern, whatever spaces stand round its gaps."""
    word_list = WordList.of(words)
    fold, reveal = word_list.language.fold, word_list.language.reveal
    # As `get_guessed_word` writes it, a further space is one of a phrase's own.
    readings = (my_word.strip().replace(wording.spaced(GAP), GAP), "".join(my_word.split()))
    exact, loose = (word_list.of_shape(reveal(key)).matching(key) for key in map(fold, readings))
    return exact or loose
