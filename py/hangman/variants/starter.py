"""The Starter pack: a beginner's words, each with a picture and in every shipped language."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hangman.lists.entries import Entry
from hangman.translation import deferred

STARTER_FILE = "packs/starter1.txt"

THEMES = {
    "animals": deferred("Animals"),
    "colours": deferred("Colours and shapes"),
    "numbers": deferred("Numbers"),
    "family": deferred("People"),
    "body": deferred("The body"),
    "clothes": deferred("Clothes"),
    "food": deferred("Food"),
    "fruit": deferred("Fruit and veg"),
    "home": deferred("At home"),
    "school": deferred("School"),
    "actions": deferred("Actions"),
    "feelings": deferred("Feelings"),
    "signs": deferred("Handy words"),
    "things": deferred("Things"),
    "weather": deferred("Weather"),
    "nature": deferred("Nature"),
    "birds": deferred("Birds and bugs"),
    "sea": deferred("The sea"),
    "transport": deferred("Transport"),
    "town": deferred("In town"),
    "jobs": deferred("Jobs"),
    "sport": deferred("Sport"),
    "hobbies": deferred("Hobbies"),
    "stories": deferred("Parties and stories"),
}
"""Each theme's name, in the order in which they are offered."""


class StarterEntry(NamedTuple):
    """One concept. `words` and `articles` go by language code; only a noun has an article."""

    theme: str
    level: str
    picture: str
    words: Mapping[str, str]
    articles: Mapping[str, str]

    def with_article(self, code: str) -> str:
        """Return the word as it is learnt: "el gato", "l'eau"."""
        article = self.articles[code]
        return (article + " " * (not article.endswith(("'", "’"))) + self.words[code]).lstrip()


@lru_cache(1)
def read_starter(text: str) -> tuple[StarterEntry, ...]:
    """Read the pack: a header, then a theme, a level, a picture and each "article|word"."""
    header, *rows = (line.split("\t") for line in text.splitlines())
    entries = []
    for theme, level, picture, *cells in rows:
        parts = dict(zip(header[3:], (cell.rpartition("|") for cell in cells), strict=True))
        words = {code: word for code, (_, _, word) in parts.items()}
        articles = {code: article for code, (article, _, _) in parts.items()}
        entries.append(StarterEntry(theme, level, picture, words, articles))
    return tuple(entries)


def theme_list(text: str, theme: str, language: str, speaks: str = "") -> list[Entry]:
    """Return a theme as a teacher's list, given the text of `STARTER_FILE`.

    Each clue is the picture and, for pupils who speak another language, the word in that.
    """
    entries = []
    for each in read_starter(text):
        word, translation = each.words[language], each.words[speaks or language]
        is_help = translation.casefold() != word.casefold()
        if each.theme == theme:
            entries.append(Entry(word, each.picture + f" {translation}" * is_help))
    return entries
