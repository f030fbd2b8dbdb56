"""What the modes that play only on shipped words, in any of their languages, have in common."""

from dataclasses import dataclass, replace
from typing import Self

from hangman.engine.languages import ENGLISH
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.errors import LinkError
from hangman.links.fields import Fields
from hangman.links.link import Link
from hangman.translation import tr
from hangman.variants.setup import SetupError
from hangman.variants.topics import LEVELS, USUAL_LEVEL


@dataclass(frozen=True, kw_only=True)
class ShippedWordsLink(Link):
    """A link in which `lang` is another way to name the dictionary."""

    def with_language(self, fields: Fields) -> Self:
        """Take the dictionary of the language."""
        code = shipped_code(fields)
        if "list" in fields and self.language_code != code:
            raise LinkError(tr("Its “lang” and its “list” are different languages."))
        return self if "list" in fields else replace(self, list_id=BY_LANGUAGE[code].id)

    def settings(self) -> dict[str, object]:
        """Name the language, for whoever reads the link."""
        return {"lang": None if self.language_code == ENGLISH else self.language_code}


def shipped_code(fields: Fields, key: str = "lang") -> str:
    """Read the code of a language that has words of its own."""
    if (code := fields.language(key)) not in BY_LANGUAGE:
        sentence = tr("The game has no words of its own in “{code}”, only in {all}.")
        raise SetupError(sentence.format(code=code, all=", ".join(BY_LANGUAGE)))
    return code


def level_in(fields: Fields) -> str:
    """Read a link's level."""
    return fields.one_of("level", list(LEVELS)) if "level" in fields else USUAL_LEVEL
