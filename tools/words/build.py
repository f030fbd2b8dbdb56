"""Make the text of every generated file."""

from pathlib import Path

from tools.words.lists import all_words, everyday_words
from tools.words.wordnet import WordNet

# Where Debian's scowl, wordnet-base and wordnet-sense-index put their files.
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")


def build(scowl: Path, wordnet: WordNet) -> dict[str, str]:
    """Map each file's path under site/ to its text."""
    lists = {"words.txt": all_words(scowl), "everyday.txt": everyday_words(scowl, wordnet)}
    return {name: "\n".join([*sorted(words), ""]) for name, words in lists.items()}
