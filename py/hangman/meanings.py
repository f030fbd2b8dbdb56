"""Look up what an English word means in site/meanings.txt.

A line holds a word, the endings of its forms that share the meaning, a tab and the meaning. An
ending that starts with "-" takes the place of the word's last letter: "hope s d -ing".
"""

import re

MEANINGS_FILE = "meanings.txt"


def forms(heading: str) -> list[str]:
    """Return the words that the start of a line stands for, its own word first."""
    word, *endings = heading.split()
    return [word, *(word[:-1] + end[1:] if end[0] == "-" else word + end for end in endings)]


def meaning(word: str, text: str) -> str:
    """Return the meaning of `word` in the file's text, or "". A form names the word it is from."""
    word = word.lower()
    # A word's forms keep its first two letters, so the rest of the file is never parsed.
    for heading, said in re.findall(rf"\n({re.escape(word[:2])}\w.*)\t(.*)", text):
        if word in (shared := forms(heading)):
            return said if word == shared[0] else f"{shared[0]}: {said}"
    return ""
