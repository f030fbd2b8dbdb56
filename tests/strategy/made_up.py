from hangman import WordList
from hangman.engine import seeds


def made_up_words(size=3000):
    """Words that, unlike the shipped ones, a change of list cannot alter."""
    places = ["bcdfghlmprstw", "aeiou", "lnrstaeo", "bdgklmnpt", "esy"]
    return WordList("".join(p[seeds.number(n, p) % len(p)] for p in places) for n in range(size))
