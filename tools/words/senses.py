"""Choose the senses that are shown for a word."""

import re

from hangman.meanings import Sense
from tools.words.labels import labelled, rewordings
from tools.words.wordnet import PARTS, Entry, WordNet

MOST_SENSES = 3
_LONG_DEFINITION = 70

# WordNet's tag counts cover all the forms of a headword, and one inflection is only some of them.
_INFLECTION_SHARE = 0.25

# The offsets of WordNet's usage domains for disparagement, ethnic slurs and obscenity.
_OFFENSIVE_USAGES = frozenset({"06717170", "06718862", "07124340"})
_OFFENSIVE_WORDING = re.compile(
    r"offensive (term|name|slang|word)|derogatory|disparaging (term|name)|ethnic slur|pejorative"
    r"|term of (abuse|contempt|disparagement)|used (disparagingly|contemptuously|insultingly)"
    r"|vulgar slang|obscene|street names?|slang for|\bnegro|\bcopulat|\bcoit|\bsexual"
)


def is_marked(entry: Entry) -> bool:
    """Tell whether WordNet's own usage marks or wording show a sense to be offensive or sexual."""
    synset = entry.synset
    return bool(
        synset.usages & _OFFENSIVE_USAGES or _OFFENSIVE_WORDING.search(synset.definition.lower())
    )


class Glossary:
    """WordNet, cut down to what a classroom may see."""

    def __init__(self, wordnet: WordNet, everyday: set[str]) -> None:
        """Draw on `wordnet`, knowing that no word in `everyday` is an inflection."""
        self._wordnet = wordnet
        self._everyday = everyday
        self._excluded = labelled("excluded")
        self._rewordings = rewordings()
        self._reworded = re.compile(rf"\b({'|'.join(map(re.escape, self._rewordings))})\b")
        self._hidden = {self._labelled_entry(key).synset for key in labelled("senses-hidden")}
        self._promoted = {self._labelled_entry(key) for key in labelled("senses-first")}

    def senses(self, word: str) -> list[Sense]:
        """Return the senses to show for `word`, commonest first."""
        return [Sense(e.headword, e.part, shorten(self._wording(e))) for e in self.entries(word)]

    def entries(self, word: str) -> list[Entry]:
        """Return the WordNet entries behind those senses."""
        entries = [
            entry
            for part in PARTS
            for headword in (word, *self._headwords(word, part))
            for entry in self._wordnet.entries(headword, part)
            if self._is_fit(entry)
        ]

        def rank(entry: Entry) -> tuple[bool, float, bool, int]:
            """Order by tag count; on a tie, the word's own senses in WordNet's order."""
            borrowed = entry.headword != word
            tags = entry.tags * (_INFLECTION_SHARE if borrowed else 1)
            return entry not in self._promoted, -tags, borrowed, entry.number

        # "Glasses" and "glass" can share a synset, which must be shown once.
        by_text: dict[str, Entry] = {}
        for entry in sorted(entries, key=rank):
            by_text.setdefault(shorten(self._wording(entry)), entry)
        return list(by_text.values())[:MOST_SENSES]

    def _headwords(self, word: str, part: str) -> list[str]:
        """Return the headwords that `word` inflects; "forest" is not the most "fore"."""
        return [] if word in self._everyday else self._wordnet.headwords(word, part)

    def _wording(self, entry: Entry) -> str:
        """Return an entry's definition, reworded where the labels say so."""
        return self._reworded.sub(lambda old: self._rewordings[old[0]], entry.synset.definition)

    def _is_fit(self, entry: Entry) -> bool:
        """Tell whether a sense may be shown."""
        words = re.findall("[a-z]+", f"{entry.headword} {self._wording(entry).lower()}")
        return not (
            is_marked(entry) or entry.synset in self._hidden or self._excluded.intersection(words)
        )

    def _labelled_entry(self, key: str) -> Entry:
        """Find the entry that a label such as "tiger.noun.2" names."""
        headword, part, number = key.split(".")
        for entry in self._wordnet.entries(headword, part):
            if entry.number == int(number):
                return entry
        raise ValueError(f"WordNet has no sense {key}")


def shorten(definition: str) -> str:
    """Cut a long definition down to its first clause, and then drop its asides."""
    text = re.sub(r"`([^`']*)'", r"'\1'", definition)
    if len(text) > _LONG_DEFINITION:
        # Only a semicolon outside brackets ends a clause.
        text = re.split(r";(?![^(]*\))", text)[0]
    if len(text) > _LONG_DEFINITION:
        # A bracket at the very start names the field, as in "(music)", so it stays.
        text = re.sub(r" \([^()]*\)", "", text)
    return " ".join(text.split()).rstrip(" ;:,")
