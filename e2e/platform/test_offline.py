"""After one visit, everything works with the server gone."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from e2e.platform.support import (
    GAME,
    clear_http_cache,
    expect_offline,
    expect_pattern,
    expect_state,
    extras_of,
    go_offline,
    gzipped_size,
    ipad,
    kept_by_all,
    lightened,
    open_game,
    open_settings,
    press,
    spares_needed,
    until,
    win_with_late_parts,
)
from hangman.engine.shipped import BY_LANGUAGE
from tools.harness import settle, wait_for_snapshot
from tools.tour import play, run_python

RESUMED = "performance.getEntriesByName('python resumed').length > 0"

# Leaves the page as it is in its first moments, before it has read the spares into memory.
NO_BACKGROUND_SPARES = """{
  const { fetch } = window;
  window.fetch = (url, init) => (/-rest/.test(url) ? new Promise(() => {}) : fetch(url, init));
}"""

BOOT_FILES = r"\d/$|(?<!uqr|worker)\.(js|css|wasm|bin)$|/words\.txt"

LOAD_WORKBOOKS = "() => hangmanLoader.loadPackage('openpyxl')"

ALL_STORED = """async (paths) => {
  for (const path of paths) {
    while (!(await caches.match(path, { ignoreVary: true }))) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}"""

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


def test_one_visit_stores_every_language_and_late_part_and_the_extras_used(
    new_context, host, faults
):
    extras = extras_of(host.files)
    assert set(extras.values()) == {"lab", "teach"}

    def extras_fetched():
        return {extras[path[1:]] for path in host.paths if path[1:] in extras}

    device = new_context(service_workers="allow")
    first = open_game(device, f"{host.url}index.html")  # The host redirects this.
    expect_offline(first, "ready")
    wait_for_snapshot(first)
    assert [path for path, n in Counter(host.paths).items() if n > 1 and "assets" in path] == []
    assert extras_fetched() == set()
    settle(first, LOAD_WORKBOOKS)
    settle(first, ALL_STORED, [path for path in extras if extras[path] == "teach"])
    assert extras_fetched() == {"teach"}
    go_offline(first, host, faults)
    first.close()

    page = open_game(device, f"{host.url}?from=chat{GAME}")
    assert page.evaluate(RESUMED)
    expect_offline(page, "ready")
    settle(page, LOAD_WORKBOOKS)
    win_with_late_parts(page)
    for code, dictionary in BY_LANGUAGE.items():
        for link in (f"topic=animals&lang={code}", f"game=plain&list={dictionary.id}"):
            assert play(page, f"{link}&seed=1") in ("won", "lost")
    translations = [path for path in host.files if "/locales/" in path]
    assert translations
    settle(page, ALL_STORED, translations)

    page.add_init_script(NO_BACKGROUND_SPARES)
    open_settings(page)
    with page.expect_event("load"):
        page.select_option("#settings-form [name=language]", "es")
    expect(page.locator("header [data-action=play]")).to_have_text("Jugar")
    page.wait_for_selector("body:not([data-state=loading])")
    assert run_python(page, "import unicodedata; unicodedata.lookup('SNOWMAN')") == "☃"
    assert spares_needed(page) == ["python-rest.wasm"]
    for address in ("licenses/index.html", "licenses/"):
        page.goto(host.url + address)
        expect(page.get_by_role("heading", level=1)).to_have_text("Licences")


@pytest.mark.slow
def test_damaged_and_deleted_files_heal_and_the_game_is_kept(device, host, faults):
    page = open_game(device, host.url + GAME)
    press(page, "t")
    expect_offline(page, "ready")

    def come_back():
        clear_http_cache(page)
        page.reload()
        expect_pattern(page, "t__t")
        expect_offline(page, "ready")

    settle(
        page, "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    come_back()
    assert settle(page, DAMAGE, [BOOT_FILES, "zeroed"]) > 20
    assert settle(page, DAMAGE, [r"uqr\.js$|python\.wasm$", "cut"]) == 2  # No start uses the first.
    come_back()
    go_offline(page, host, faults)
    page.reload()
    expect_pattern(page, "t__t")
    win_with_late_parts(page)


def test_later_visits_use_the_snapshot_unless_it_is_damaged_even_on_an_ipad(new_context, host):
    host.files = lightened(host.files)
    page = open_game(ipad(new_context), host.url + GAME)
    assert not page.evaluate(RESUMED)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    # Storing it back unharmed shows that the damage, and not the storing, is what gets noticed.
    for how in ("none", "zeroed"):
        wait_for_snapshot(page)
        assert settle(page, DAMAGE, ["snapshot-[0-9a-f]+$", how]) == 1
        page.reload()
        expect_state(page, "playing")
        assert page.evaluate(RESUMED) == (how == "none")
        # Python may also choke on a damaged copy, but it must not be given one.
        assert not [line for line in logged if "Starting without the snapshot" in line]
        assert spares_needed(page) == []


def test_a_players_device_keeps_at_most_6_mb(site_files):
    kept = {path or "index.html" for path in kept_by_all(site_files)} - {"licenses/"}
    assert 4_000_000 < gzipped_size(site_files, {*kept, "service-worker.js"}) <= 5_950_000


def test_a_player_who_saves_data_is_asked_and_the_copy_is_read_once_a_visit(device, host):
    device.add_init_script("""
      Object.defineProperty(navigator.connection, "saveData", { value: true });
      window.asked = 0;
      const { prototype } = self.ServiceWorker ?? class {}; // A blank tab has none.
      const { postMessage } = prototype;
      prototype.postMessage = function (...parts) {
        asked++;
        postMessage.apply(this, parts);
      };""")
    page = open_game(device, host.url + "#topic=animals&seed=a")
    expect_offline(page, "asking")
    assert not {"python-rest.wasm", "service-worker.js"} & set(host.requested)
    page.get_by_role("button", name="Save for offline play").click()
    expect_offline(page, "ready")

    page.reload()
    expect_offline(page, "ready")
    host.requested.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(page, lambda: "service-worker.js" in host.requested)
    settle(page, "async () => { await (await navigator.serviceWorker.ready).update() }")
    assert page.evaluate("asked") == 1


def test_a_broken_offline_download_is_reported_and_tried_again(device, host):
    host.damage["meanings.txt"] = "html"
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
    host.damage["meanings.txt"] = "stall"
    page = open_game(device, host.url + GAME)
    expect_offline(page, "failed")
