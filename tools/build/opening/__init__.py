"""The recorded opening: what the first board does, for the page to play while Python loads.

    en1-de.json   what all the boards of a dictionary share, in one language of the interface
    en1-7.json    what is particular to each of a few dozen of its words, in any language

Both hold steps, which site/js/playback.js takes. `stage.py` says what a step is.
"""

import os
import sys
from pathlib import Path

from hangman.engine.shipped import DICTIONARIES
from hangman.publish.folder import Files, read_folder, write_folder
from tools.build.catalogues import compiled_catalogues
from tools.build.imports import reach, read_package
from tools.build.project import Project, run_program

WORDS_IN_A_FILE = 36
"""The first file's words also begin the rounds from which a new device draws."""

_RECORDED = ("hangman.shell.app", "hangman.play.topics.screen", "hangman.play.today.screen")


def recordings(project: Project) -> Files:
    """Return the recordings. Another process makes them, beside the rest of the build."""
    package = read_package(project.root / "py/hangman")
    code = {
        name: package[name].source.encode()
        for name in reach(_RECORDED, package, calls=True).modules
    }
    data = compiled_catalogues(project) | read_folder(project.site, "topics/*.txt")

    def record(output: Path) -> None:
        """Put the data beside the folder that the recorder writes, and run it."""
        write_folder(data, output.parent)
        paths = os.pathsep.join(map(str, (project.root / "py", project.root)))
        command = (sys.executable, "-m", __name__, output)
        run_program(command, output.parent, PYTHONPATH=paths)

    return project.cached(code | data | read_folder(Path(__file__).parent, "*.py"), record)


def counts(project: Project) -> dict[str, int]:
    """Return how many words of each dictionary are recorded."""
    return {
        name: len((project.site / each.topics_file).read_bytes().splitlines()[1:])
        for name, each in DICTIONARIES.items()
    }
