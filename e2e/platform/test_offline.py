"""After one visit, everything works with the server gone."""

from collections import Counter

from playwright.sync_api import expect

from e2e.platform.support import (
    GAME,
    clear_http_cache,
    expect_offline,
    expect_pattern,
    expect_state,
    open_game,
    open_settings,
    press,
    spares_needed,
    win_with_late_parts,
)
from hangman.engine.shipped import BY_LANGUAGE
from hangman.variants.table import GAMES
from tools.harness import wait_for_snapshot
from tools.tour import play, run_python

RESUMED = "performance.getEntriesByName('python resumed').length > 0"

# Leaves the page as it is in its first moments, before it has read the spares into memory.
NO_BACKGROUND_SPARES = """{
  const { fetch } = window;
  window.fetch = (url, init) => (/-rest/.test(url) ? new Promise(() => {}) : fetch(url, init));
}"""

BOOT_FILES = r"\d/$|(?<!uqr|worker)\.(js|css|wasm|bin)$|/words\.txt"

# Damages the stored files whose address matches, keeping their headers, and counts them.
DAMAGE = """async ([pattern, how]) => {
  let count = 0;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of (await cache.keys()).filter(({ url }) => url.match(pattern))) {
      const sound = await cache.match(key);
      let bytes = new Uint8Array(await sound.arrayBuffer());
      const half = bytes.length >> 1;
      const middle = half + bytes.subarray(half).findIndex(Boolean);
      if (how === "cut") bytes = bytes.slice(0, middle);
      if (how === "zeroed") bytes.fill(0, middle, middle + 4096);
      await cache.put(key, new Response(bytes, { headers: sound.headers }));
      count++;
    }
  }
  return count;
}"""


def test_every_game_and_late_part_works_offline(device, host, faults):
    first = open_game(device, f"{host.url}index.html")  # The host redirects this.
    expect_offline(first, "ready")
    wait_for_snapshot(first)
    assert [path for path, n in Counter(host.paths).items() if n > 1 and "assets" in path] == []
    clear_http_cache(first)
    first.close()
    host.stop()
    faults.expect("service-worker.js", "fetching the script")  # The check for an update.

    page = open_game(device, f"{host.url}?from=chat{GAME}")
    expect_offline(page, "ready")
    win_with_late_parts(page)
    for game in GAMES:
        page.goto(f"{host.url}?from=chat#game={game}&seed=new-{game}&length=6")
        expect(page.locator("[data-letter=e]")).to_be_enabled()
        expect(page.get_by_test_id("word")).to_have_attribute("data-pattern", "______")
        press(page, "e")
        expect(page.locator("[data-letter=e]")).to_be_disabled()
    page.add_init_script(NO_BACKGROUND_SPARES)
    page.reload()
    expect_state(page, "playing")
    # Nothing imports this codec by name, and its tables are in the cold part of the WebAssembly.
    assert run_python(page, "'日本'.encode('shift_jis').hex()") == "93fa967b"
    assert set(spares_needed(page)) == {"python-rest.wasm", "library-rest.bin"}
    for address in ("licenses/index.html", "licenses/"):
        page.goto(host.url + address)
        expect(page.get_by_role("heading", level=1)).to_have_text("Licences")


def test_every_language_plays_offline_after_a_visit_in_english(device, host, faults):
    page = open_game(device, host.url)
    expect_offline(page, "ready")
    clear_http_cache(page)
    host.stop()
    faults.expect("service-worker.js", "fetching the script")
    for code, label in {"es": "Jugar", "fr": "Jouer", "de": "Spiel", "en": "Play"}.items():
        open_settings(page)
        with page.expect_event("load"):
            page.select_option("#settings-form [name=language]", code)
        expect(page.locator("header [data-action=play]")).to_have_text(label)
        expect(page.locator("#offline-status")).to_contain_text("✓")  # Python writes this.
        assert (page.text_content("#offline-status") == "✓ Ready offline") == (code == "en")
        for link in (f"topic=animals&lang={code}", f"game=plain&list={BY_LANGUAGE[code].id}"):
            assert play(page, f"{link}&seed=1") in ("won", "lost")


def test_later_visits_use_the_snapshot_unless_it_is_damaged(device, host):
    page = open_game(device, host.url + GAME)
    assert not page.evaluate(RESUMED)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    # Storing it back unharmed shows that the damage, and not the storing, is what gets noticed.
    for how in ("none", "cut", "zeroed"):
        wait_for_snapshot(page)
        assert page.evaluate(DAMAGE, ["snapshot-[0-9a-f]+$", how]) == 1
        page.reload()
        expect_state(page, "playing")
        assert page.evaluate(RESUMED) == (how == "none")
        # Python may also choke on a damaged copy, but it must not be given one.
        assert not [line for line in logged if "Starting without the snapshot" in line]
        assert spares_needed(page) == []
    win_with_late_parts(page)


def test_damaged_files_heal_and_the_game_is_kept(device, host, faults):
    page = open_game(device, host.url + GAME)
    press(page, "t")
    wait_for_snapshot(page)
    for how in ("cut", "zeroed"):
        assert page.evaluate(DAMAGE, [BOOT_FILES, how]) > 20
        clear_http_cache(page)
        page.reload()
        expect_pattern(page, "t__t")
        expect_offline(page, "ready")
    clear_http_cache(page)
    host.stop()
    faults.expect("service-worker.js", "fetching the script")
    page.reload()
    expect_pattern(page, "t__t")
    win_with_late_parts(page)


def test_a_damaged_file_that_the_visit_does_not_use_heals_too(device, host, faults):
    page = open_game(device, host.url + GAME)
    wait_for_snapshot(page)
    assert page.evaluate(DAMAGE, ["uqr.*js$", "cut"]) == 1
    page.close()
    page = open_game(device, host.url + GAME)
    expect_offline(page, "ready")
    clear_http_cache(page)
    host.stop()
    faults.expect("service-worker.js", "fetching the script")
    page.reload()
    expect_state(page, "playing")
    win_with_late_parts(page)


def test_files_that_another_site_deleted_are_stored_again(device, host):
    page = open_game(device, host.url + GAME)
    wait_for_snapshot(page)
    stored = "caches.match(new URL('.', location)).then(Boolean)"
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    assert not page.evaluate(stored)
    page.reload()
    expect_offline(page, "ready")
    assert page.evaluate(stored)


def test_a_broken_offline_download_is_reported_and_tried_again(device, host):
    host.damage["a.txt"] = "html"
    device.clock.install()
    page = open_game(device, host.url + GAME)
    expect_offline(page, "failed")
    expect(page.locator("#offline-status")).to_have_text("Not ready offline; retrying")
    host.damage.clear()
    device.clock.run_for(60_000)
    expect_offline(page, "ready")


def test_a_stalled_offline_download_is_reported(device, host):
    # No test can set a service worker's clock, so this one's patience is cut instead.
    worker = host.files["service-worker.js"]
    assert b"QUIET_MS = 13_000" in worker
    host.files = host.files | {"service-worker.js": worker.replace(b"13_000", b"1_000")}
    host.damage["a.txt"] = "stall"
    page = open_game(device, host.url + GAME)
    expect_offline(page, "failed")
