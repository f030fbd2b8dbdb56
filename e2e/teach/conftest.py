import pytest

from e2e.game.conftest import booted, new_player, player, regular  # noqa: F401
from tests.conftest import shared, words  # noqa: F401

PROJECTOR = {"width": 1920, "height": 1080}


@pytest.fixture
def author(regular):  # noqa: F811
    """A `regular` who may leave a new list unsaved. Discarding it spares the next test a start."""
    yield regular
    if regular.page.evaluate("sessionStorage.length"):
        regular.open("topic=any&seed=tidying").begin_list()
        regular.press("Discard changes")


@pytest.fixture
def teacher(regular):  # noqa: F811
    """A teacher with nothing saved, at a projector."""
    regular.page.set_viewport_size(PROJECTOR)
    return regular
