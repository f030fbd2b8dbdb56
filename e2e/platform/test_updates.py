"""Deploying a second real build while the first is being played."""

import pytest
from playwright.sync_api import expect

from e2e.platform.support import (
    GAME,
    clear_http_cache,
    expect_offline,
    expect_pattern,
    expect_state,
    kept_by_all,
    lightened,
    open_game,
    press,
    win_with_late_parts,
)
from tools.harness import PROJECT, build_variant, settle

MAIN = "py/hangman/main.py"
MEANINGS = "site/meanings.txt"

WORKER_IS_IDLE = "() => navigator.locks.request(`hangman ${new URL('.', location)} `, () => {})"
TRY_TO_INSTALL = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""


@pytest.fixture(scope="module")
def new_files(tmp_path_factory):
    """A build with other Python, and other meanings."""
    edits = {
        MAIN: (PROJECT.root / MAIN).read_text("utf-8") + "\ndocument.title = 'Second build'\n",
        MEANINGS: (PROJECT.root / MEANINGS).read_text("utf-8") + "\n",
    }
    return lightened(build_variant(tmp_path_factory.mktemp("second"), edits))


@pytest.fixture
def playing(device, host):
    """A tab on the first build, one move into a game, with nothing in the HTTP cache."""
    page = open_game(device, host.url + GAME)
    expect_offline(page, "ready")
    press(page, "t")
    clear_http_cache(page)
    host.requested.clear()
    return page


def return_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def stored_assets(page):
    return set(
        settle(
            page,
            """async () => {
          const cache = await caches.open((await caches.keys()).find((n) => n.endsWith("assets")));
          return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
        }""",
        )
    )


def game_assets(files):
    """Return the assets that a build keeps on a device that has used no extra."""
    return {path for path in kept_by_all(files) if path.startswith("assets/")}


def test_an_update_is_offered_once_whole_and_keeps_the_game_and_the_runtime(
    playing, host, new_files
):
    old_files, host.files = host.files, new_files
    host.damage["code.bin"] = "html"
    assert settle(playing, TRY_TO_INSTALL) == "redundant"
    playing.reload()
    expect_pattern(playing, "t__t")
    expect_offline(playing, "ready")
    host.damage.clear()
    settle(playing, WORKER_IS_IDLE)  # An install that began before the repair may still fail.

    return_to(playing)
    expect(playing.locator("#apply-update")).to_be_visible()
    press(playing, "a")
    expect_pattern(playing, "ta_t")
    playing.reload()  # A reload alone stays wholly on the old version.
    expect_offline(playing, "update")
    expect(playing).not_to_have_title("Second build")

    playing.click("#apply-update")
    expect(playing).to_have_title("Second build")
    expect_pattern(playing, "ta_t")
    expect_offline(playing, "ready")
    downloaded = {name for name in host.requested if name.endswith((".bin", ".wasm", ".asm.js"))}
    assert downloaded == {"code.bin"}
    assert "words.txt" not in host.requested

    # The worker tidies under a lock, straight after it says that it is ready.
    settle(playing, WORKER_IS_IDLE)
    assert stored_assets(playing) == game_assets(new_files) != game_assets(old_files)


@pytest.mark.slow
def test_one_tab_fetches_an_unheard_of_version_and_another_keeps_its_files(
    playing, device, host, new_files
):
    updater = device.new_page()
    updater.goto(f"{host.url}#v=999&game=plain&list=en1")
    expect_state(updater, "error")
    expect_offline(updater, "ready")
    host.files = new_files
    updater.click("#problem-update")
    expect(updater).to_have_title("Second build")
    expect_offline(updater, "ready")

    # Its meanings are gone from the host, and it has yet to read them.
    win_with_late_parts(playing)
    expect(playing).not_to_have_title("Second build")
    playing.keyboard.press("Escape")
    playing.click("#apply-update")
    expect(playing).to_have_title("Second build")
