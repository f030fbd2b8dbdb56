"""What loads before the first guess, and what the player sees meanwhile. Times are benchmarks."""

import re

import pytest
from playwright.sync_api import expect

from e2e.platform.support import expect_state, gzipped_size

WATCH = """
Math.random = () => 0;
window.bar = [];
window.shifts = [];
new PerformanceObserver((list) => {
  for (const { value, startTime, sources } of list.getEntries()) {
    const moved = sources.map(({ node }) => node?.outerHTML?.slice(0, 60) ?? node?.data);
    shifts.push({ value, startTime, moved });
  }
}).observe({ type: "layout-shift", buffered: true });
new MutationObserver((changes) => {
  for (const { target } of changes) {
    if (target.id === "loading-bar") bar.push(target.value);
    if (target.dataset.opening && !window.openedAt) {
      window.openedAt = performance.now();
      const settle = () => (window.settledAt = performance.now());
      requestAnimationFrame(() => requestAnimationFrame(settle));
    }
    if (target.dataset.state === "playing") window.playableAt ??= performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["value", "data-state", "data-opening"] });
"""


ASKED_BEFORE = """(moment) => performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < window[moment]).map((entry) => entry.name)"""


@pytest.mark.parametrize(("width", "height", "locale"), [(360, 640, "en"), (1280, 800, "de")])
def test_loading_is_light_steady_and_shows_progress(
    new_context, site_url, site_files, width, height, locale
):
    page = new_context(viewport={"width": width, "height": height}, locale=locale).new_page()
    page.add_init_script(WATCH)
    page.goto(site_url)
    expect_state(page, "playing")
    expect(page.locator("#offline-status")).to_have_attribute("data-offline", "unavailable")

    opening, paths = (
        {url.removeprefix(site_url) for url in page.evaluate(ASKED_BEFORE, moment)} | {"index.html"}
        for moment in ("openedAt", "playableAt")
    )
    assert 30_000 < gzipped_size(site_files, opening) <= 100_000
    assert 1_000_000 < gzipped_size(site_files, paths) <= 2_200_000
    assert not [path for path in paths if re.search("-late|-rest|meanings|uqr", path)]

    bar = page.evaluate("bar")
    assert bar == sorted(bar)
    assert len(set(bar)) > 3
    assert bar[-1] == 1
    # The first board may have more keys than the empty one. Nothing moves after that.
    shifts, settled_at = page.evaluate("[shifts, settledAt]")
    assert sum(shift["value"] for shift in shifts) < 0.1
    assert [shift for shift in shifts if shift["startTime"] > settled_at] == []
