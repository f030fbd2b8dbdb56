import pytest

from e2e.conftest import TIMEOUT_MS, Faults
from e2e.game.player import PHONE, Player
from tests.conftest import shared, words  # noqa: F401

ON_A_PHONE = {"viewport": PHONE, "reduced_motion": "reduce"}


@pytest.fixture
def new_player(new_context, site_url):
    """Seat a player at a phone of their own, or in a second tab `beside` another."""
    pages = []

    def seat(*, beside=None, **options):
        context = beside.page.context if beside else new_context(**(ON_A_PHONE | options))
        pages.append(context.new_page())
        return Player(pages[-1], site_url)

    yield seat
    for page in pages:  # A tab beside `regular` would outlive its test.
        page.close()


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def booted(browser, site_url):
    context, faults = browser.new_context(service_workers="block", **ON_A_PHONE), Faults()
    context.set_default_timeout(TIMEOUT_MS)
    faults.watch(context)
    yield Player(context.new_page(), site_url).open(), faults
    context.close()


@pytest.fixture
def regular(booted):
    """A player with nothing saved, at a page that is running already. It spares a start."""
    player, faults = booted
    player.page.set_viewport_size(PHONE)
    player.page.emulate_media(
        media="null", color_scheme="light", reduced_motion="reduce", forced_colors="none"
    )
    has_draft = player.page.evaluate("sessionStorage.length")
    player.forget()
    if has_draft:  # The list editor holds it in memory too.
        player.reload()
    player.page.mouse.click(0, 0)  # Or its first tap might double the last test's last.
    faults.seen.clear()
    yield player
    assert faults.seen == []
