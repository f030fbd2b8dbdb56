"""Make the text of every generated file."""

from pathlib import Path
from string import ascii_lowercase

from tools.words.lists import all_words, everyday_words
from tools.words.senses import Glossary
from tools.words.shards import shard_text
from tools.words.wordnet import WordNet

# Where Debian's scowl, wordnet-base and wordnet-sense-index put their files.
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")


def build(scowl: Path, wordnet: WordNet) -> dict[str, str]:
    """Map each file's path under site/ to its text."""
    words = sorted(all_words(scowl))
    everyday = everyday_words(scowl, wordnet)
    glossary = Glossary(wordnet, everyday)
    files = {
        "words.txt": "\n".join([*words, ""]),
        "everyday.txt": "\n".join([*sorted(everyday), ""]),
    }
    for letter in ascii_lowercase:
        meanings = {w: found for w in words if w[0] == letter and (found := glossary.senses(w))}
        files[f"meanings/{letter}.txt"] = shard_text(meanings)
    return files
