"""Deploying a second real build while the first is being played."""

import pytest
from playwright.sync_api import expect

from e2e.platform.support import (
    GAME,
    clear_http_cache,
    expect_offline,
    expect_pattern,
    expect_state,
    extras_of,
    open_game,
    press,
    win_with_late_parts,
)
from tools.harness import PROJECT, build_variant

MAIN = "py/hangman/main.py"
MEANINGS = "site/meanings/t.txt"


@pytest.fixture(scope="module")
def new_files(tmp_path_factory):
    """A build with other Python, and another folder of meanings."""
    edits = {
        MAIN: (PROJECT.root / MAIN).read_text("utf-8") + "\ndocument.title = 'Second build'\n",
        MEANINGS: (PROJECT.root / MEANINGS).read_text("utf-8") + "\n",
    }
    return build_variant(tmp_path_factory.mktemp("second"), edits)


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
        page.evaluate("""async () => {
          const cache = await caches.open((await caches.keys()).find((n) => n.endsWith("assets")));
          return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
        }""")
    )


def game_assets(files):
    """Return the assets that a build keeps on a device that has used no extra."""
    return {path for path in files if path.startswith("assets/")}.difference(extras_of(files))


def test_an_update_is_offered_and_keeps_the_game_and_the_runtime(playing, host, new_files):
    old_files, host.files = host.files, new_files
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
    playing.evaluate("navigator.locks.request(`hangman ${new URL('.', location)} `, () => {})")
    assert stored_assets(playing) == game_assets(new_files) != game_assets(old_files)


def test_another_tab_goes_on_with_its_old_files(playing, device, host, new_files):
    host.files = new_files
    updater = open_game(device, f"{host.url}#game=smarty&seed=other")
    updater.click("#apply-update")
    expect(updater).to_have_title("Second build")
    expect_offline(updater, "ready")

    # Its meanings are gone from the host, and it has yet to read them.
    win_with_late_parts(playing)
    expect(playing).not_to_have_title("Second build")
    playing.keyboard.press("Escape")
    playing.click("#apply-update")
    expect(playing).to_have_title("Second build")


def test_update_fetches_a_version_that_the_page_has_not_heard_of(playing, host, new_files):
    playing.evaluate("location.hash = 'v=999&game=plain&list=en1'")
    expect_state(playing, "error")
    host.files = new_files
    playing.click("#problem-update")
    expect(playing).to_have_title("Second build")


def test_a_broken_download_leaves_the_old_version(playing, device, host, new_files):
    host.files = new_files
    host.damage["code.bin"] = "html"
    outcome = playing.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      return new Promise((resolve) => worker.addEventListener("statechange", resolve))
        .then(() => worker.state);
    }""")
    assert outcome == "redundant"
    playing.close()

    page = open_game(device, host.url + GAME)
    expect_pattern(page, "t__t")
    expect(page).not_to_have_title("Second build")
    expect_offline(page, "ready")
    host.damage.clear()
    # An install that began before the repair may still fail; the next one cannot.
    page.evaluate("navigator.locks.request(`hangman ${new URL('.', location)} `, () => {})")
    return_to(page)
    expect_offline(page, "update")
