"""An extra is fetched only once it is used, and then works offline. The lab tests its own."""

from playwright.sync_api import expect

from e2e.platform.support import (
    clear_http_cache,
    expect_offline,
    expect_state,
    extras_of,
    open_game,
)

ALL_STORED = """async (paths) => {
  const deadline = performance.now() + 30_000;
  for (const path of paths) {
    while (!(await caches.match(path, { ignoreVary: true }))) {
      if (performance.now() > deadline) throw new Error(`${path} was not stored`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}"""


def test_extras_come_when_first_used_and_then_work_offline(device, host, faults):
    extras = extras_of(host.files)

    def fetched():
        return {extras[path[1:]] for path in host.paths if path[1:] in extras}

    assert set(extras.values()) == {"lab", "workbooks"}
    page = open_game(device, host.url)
    expect_offline(page, "ready")
    assert fetched() == set()

    page.evaluate("hangmanLoader.loadPackage('openpyxl')")
    used = {"workbooks"}
    page.evaluate(ALL_STORED, [path for path, extra in extras.items() if extra in used])
    assert fetched() == used

    clear_http_cache(page)
    host.stop()
    faults.expect("service-worker.js", "fetching the script")
    page.reload()
    expect_state(page, "playing")
    page.evaluate("hangmanLoader.loadPackage('openpyxl')")
    page.goto(f"{host.url}#topic=animals&teams=2&seed=1")
    expect_state(page, "playing")
    expect(page.locator("[data-action=full-screen]")).to_be_attached()
