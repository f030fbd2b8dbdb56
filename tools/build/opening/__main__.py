"""Write the recordings to a folder. The topics and the catalogues are in the current one."""

import json
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from hangman import translation
from hangman.engine.shipped import DICTIONARIES, Dictionary
from hangman.links.link import Sources
from hangman.links.modes.topic import TopicLink
from hangman.links.openings import recorded, recording_of, with_opening
from hangman.publish.folder import read_folder, write_folder
from hangman.storage.records import Settings
from hangman.variants.topics import read_topics
from tools.build.opening import WORDS_IN_A_FILE
from tools.build.opening.keys import key_steps
from tools.build.opening.levels import level_steps
from tools.build.opening.links import link_steps
from tools.build.opening.words import word_steps

_SETTINGS = {name: getattr(Settings(), name) for name in ("keyboard", "picture", "level")}
"""A device that has changed one of these would be shown another board."""


def files_of(dictionary: Dictionary) -> Iterator[tuple[str, object]]:
    """Yield the name and content of each of a dictionary's files."""
    topics = read_topics(Path(dictionary.topics_file).read_text("utf-8"))
    sources = Sources(dictionary.word_list("", ""), None, topics)
    words = [word_steps(dictionary, recorded(number, sources)) for number in range(len(topics))]
    for file, first in enumerate(range(0, len(words), WORDS_IN_A_FILE)):
        yield str(file), words[first : first + WORDS_IN_A_FILE]
    rounds = first_rounds(dictionary, sources)
    for name, catalogue in ({"en.mo": None} | read_folder(Path(), "*.mo")).items():
        translation.install(catalogue)
        steps = (
            link_steps(dictionary, topics) | level_steps(dictionary) | key_steps(dictionary, topics)
        )
        yield Path(name).stem, {"steps": steps, "rounds": rounds, "settings": _SETTINGS}


def first_rounds(dictionary: Dictionary, sources: Sources) -> list[str]:
    """Return the links of rounds that between them begin with most of the first file's words."""
    found: dict[int, str] = {}
    seeds = count(1)
    while len(found) < WORDS_IN_A_FILE * 5 // 6:
        link = TopicLink(seed=f"r{next(seeds)}", list_id=dictionary.id)
        if (number := recording_of(link, sources)) in range(WORDS_IN_A_FILE):
            found.setdefault(number or 0, with_opening(link, sources))
    return list(found.values())


def main(output: Path) -> None:
    """Write every file."""
    files = {
        f"{dictionary.id}-{name}.json": json.dumps(
            content, ensure_ascii=False, separators=(",", ":")
        )
        for dictionary in DICTIONARIES.values()
        for name, content in files_of(dictionary)
    }
    write_folder({name: text.encode() for name, text in files.items()}, output)


main(Path(sys.argv[1]))
