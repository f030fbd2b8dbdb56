"""Choose the words that the guesser knows besides those of its language's dictionary."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from hangman.engine.shipped import BY_LANGUAGE
from hangman.variants.starter import STARTER_FILE, read_starter
from hangman.variants.topics import read_topics
from tools.dictionaries.lists import Dictionary
from tools.words.labels import labelled

SITE = Path(__file__).parents[2] / "site"

WORDS_READ = {"en": 4000, "es": 12_000, "fr": 10_000, "de": 16_000}
"""How many of the commonest candidates that the dictionary lacks were read."""


def _read(name: str) -> str:
    """Return a file of the site."""
    return (SITE / name).read_text("utf-8")


def childrens_words(code: str) -> list[str]:
    """Return the words of the topics and of the Starter pack."""
    topics = read_topics(_read(BY_LANGUAGE[code].topics_file))
    starter = read_starter(_read(STARTER_FILE))
    return [*(entry.word for entry in topics), *(entry.words[code] for entry in starter)]


def tricky_words(code: str) -> list[str]:
    """Return the words of the Tricky pack."""
    return [entry.word for entry in read_topics(_read(f"packs/tricky-{code}1.txt"))]


def draft(dictionary: Dictionary, scores: Mapping[str, int]) -> list[str]:
    """Return the candidates that were read, the commonest first."""
    code = dictionary.name[:2]
    judged = _read(BY_LANGUAGE[code].words_file).split()
    for label in ("excluded", "not-words"):
        judged += labelled(label) if code == "en" else dictionary.labelled(label)
    keys = set(map(dictionary.key, judged))
    new = (word for word in scores if dictionary.fits(word) and dictionary.key(word) not in keys)
    return sorted(new, key=lambda word: (-scores[word], word))[: WORDS_READ[code]]


def vocabulary(dictionary: Dictionary, scores: Mapping[str, int]) -> str:
    """Return the file: further everyday words, an empty line, then further rare ones."""
    shipped = BY_LANGUAGE[code := dictionary.name[:2]]
    words, everyday = _read(shipped.words_file).split(), _read(shipped.everyday_file).split()
    spellings = {dictionary.key(word): word for word in words if word not in shipped.withdrawn}

    def spelled(more: Iterable[str]) -> set[str]:
        """Return those that can be played. Of words with one key, the first met stands for all."""
        fit = (word for word in more if dictionary.fits(word) and word not in shipped.withdrawn)
        return {spellings.setdefault(dictionary.key(word), word) for word in fit}

    common = spelled([*childrens_words(code), *sorted(dictionary.labelled("wide1-everyday"))])
    unfit = dictionary.labelled("wide1-excluded")
    rare = spelled([*tricky_words(code), *(w for w in draft(dictionary, scores) if w not in unfit)])
    return "\n".join([*sorted(common - {*everyday}), "", *sorted(rare - common - {*words}), ""])
