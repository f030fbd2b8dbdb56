"""The identity of the word list that comes with the game."""

from hangman.engine.wordlist import WordList

LIST_ID = "en1"

# A released list is never edited, because links depend on each word's place in it. An offensive
# word found later goes here instead: it is then never drawn or shown.
WITHDRAWN: frozenset[str] = frozenset()


def shipped_list(words_text: str, everyday_text: str) -> WordList:
    """Make the shipped list from the text of words.txt and everyday.txt."""
    return WordList(words_text.split(), everyday_text.split(), WITHDRAWN)
