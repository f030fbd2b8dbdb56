from pathlib import Path

import pytest
from hypothesis import settings

import hangman

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """Find a file of the course material, which may not be copied into the project."""

    def find(name):
        if not (SHARED / name).exists():
            pytest.skip(f"needs ../shared/{name}, which is not part of the project")
        return SHARED / name

    return find


@pytest.fixture(scope="session")
def words():
    return hangman.load_words()


@pytest.fixture(scope="session")
def mit_words(shared):
    return hangman.load_words(shared("course-lists/mit-words.txt"))


@pytest.fixture(scope="session")
def duke_words(shared):
    return hangman.load_words(shared("course-lists/duke-lowerwords.txt"))
