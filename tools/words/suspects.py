"""List the words of words.txt that look unfit and that labels/kept.txt has not yet judged.

Run `python -m tools.words.suspects [BLOCK_LIST ...]`. A block list has a word on each line, or is
JSON or JavaScript with the words as its strings or keys.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from tools.words.build import SCOWL, WORDNET
from tools.words.labels import labelled
from tools.words.lists import all_words
from tools.words.wordnet import PARTS, Synset, WordNet

_SUFFIX = re.compile("(e?[sd]|ing|i?(er|est|es|ly|ness)|ful|ish|less|y)$")
_CRUDE_STEM = re.compile("bitch|cunt|damn|fuck|nigg|piss|porn|sex|shit|slut|whor")
# The offsets of WordNet's usage domains for disparagement, ethnic slurs and obscenity.
_OFFENSIVE_USAGES = frozenset({"06717170", "06718862", "07124340"})
_OFFENSIVE_WORDING = re.compile(
    r"offensive (term|name|slang|word)|derogatory|disparaging (term|name)|ethnic slur|pejorative"
    r"|term of (abuse|contempt|disparagement)|used (disparagingly|contemptuously|insultingly)"
    r"|vulgar slang|obscene|street names?|slang for|\bnegro|\bcopulat|\bcoit|\bsexual"
)


def _is_marked(synset: Synset) -> bool:
    """Tell whether WordNet's own usage marks or wording show a sense to be offensive or sexual."""
    return bool(
        synset.usages & _OFFENSIVE_USAGES or _OFFENSIVE_WORDING.search(synset.definition.lower())
    )


def suspects(words: Iterable[str], wordnet: WordNet, blocked: Iterable[str] = ()) -> set[str]:
    """Return those of `words` that any of several independent signs points to."""
    excluded = labelled("excluded")

    def derives_from_excluded(word: str) -> bool:
        """Tell whether a word is an excluded one plus a suffix, perhaps with a doubled letter."""
        stem = _SUFFIX.sub("", word)
        undoubled = re.sub(r"(.)\1$", r"\1", stem)
        return stem != word and not excluded.isdisjoint({stem, stem + "e", stem + "y", undoubled})

    def is_chiefly_marked(word: str) -> bool:
        """Tell whether WordNet marks the word's first sense in some part of speech."""
        return any(_is_marked(s) for part in PARTS for s in wordnet.senses(word, part)[:1])

    signs = (
        derives_from_excluded,
        is_chiefly_marked,
        _CRUDE_STEM.search,
        set(blocked).__contains__,
    )
    return {word for word in words if any(sign(word) for sign in signs)}


def main() -> None:
    """Print the suspects that still need judging."""
    text = "\n".join(Path(name).read_text("utf-8") for name in sys.argv[1:])
    blocked = re.findall(r"""(?m)(?:^ *|["'])([a-z]+)(?:$|["':])""", text)
    for word in sorted(suspects(all_words(SCOWL), WordNet(WORDNET), blocked) - labelled("kept")):
        print(word)


if __name__ == "__main__":
    main()
