import pytest

from e2e.game.player import PHONE, Player
from tests.conftest import shared, words  # noqa: F401


@pytest.fixture
def new_player(new_context, site_url):
    """Seat a player at a phone of their own, or in a second tab `beside` another."""

    def seat(*, beside=None, **options):
        options = {"viewport": PHONE, "reduced_motion": "reduce", **options}
        context = beside.page.context if beside else new_context(**options)
        return Player(context.new_page(), site_url)

    return seat


@pytest.fixture
def player(new_player):
    return new_player()
