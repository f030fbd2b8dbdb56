"""How long each page of Teach takes to open, with a school year stored and with ten times as much.

python3 tools/dev.py bench teach
"""

import json
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.play import header, opened, row
from benchmarks.school import school_year
from hangman.backup.exchange import exporting
from hangman.steps import finish
from hangman.storage.store import Store
from tools.build.site import assemble
from tools.harness import PROJECT, launch, serving

ROUNDS = 5
YEARS = {
    "40 classes": school_year(),
    "Ten times the hand-ins": school_year(times=10),
    "All in one class": school_year(classes=1),
}

# From the change of address to the page laid out.
OPEN = """(place) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (document.body.dataset.state !== "teach") return;
    observer.disconnect();
    document.body.getBoundingClientRect();
    resolve(performance.now() - start);
  }).observe(document.body, { attributeFilter: ["data-state"] });
  location.hash = `teach=${place}`;
})"""


class Memory(dict[str, str]):
    """Storage with no limit, from which to export a year that no browser can hold."""

    def set(self, key: str, value: str) -> None:
        """Store a value."""
        self[key] = value

    def remove(self, key: str) -> None:
        """Forget a value."""
        del self[key]

    def names(self) -> list[str]:
        """Return every key."""
        return list(self)


def bring_in(page: Page, stored: dict[str, str]) -> str:
    """Import a year as a teacher would, and return what the page says of it."""
    file = finish(exporting(Store(Memory(stored), print))).encode()
    page.click("#menu")
    page.click("#backup")
    chooser = page.locator("#backup-dialog[open] input")
    chooser.set_input_files({"name": "year.json", "mimeType": "application/json", "buffer": file})
    report = page.locator("#backup-dialog .feedback:not(:empty)").inner_text()
    page.keyboard.press("Escape")
    return report


def processor_ms(devtools: CDPSession) -> float:
    """Return how long the page's thread has run. Other work on the machine does not add to it."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(1000 * float(each["value"]) for each in metrics if each["name"] == "ThreadTime")


def main() -> None:
    """Open each page in each year, turn about, and print the first time and the median."""
    with (
        serving(assemble(PROJECT)) as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        ExitStack() as stack,
    ):
        print(f"Chromium {browser.version}")
        pages = {year: stack.enter_context(opened(browser, url)) for year in YEARS}
        times: dict[str, dict[str, list[float]]] = {}
        for year, (stored, _) in YEARS.items():
            size = len(json.dumps(stored, separators=("", "")).replace('\\"', '"'))
            print(f"{year}, {size / 1e6:.1f} million characters: {bring_in(pages[year], stored)}")
        usual, tenfold, crowded = YEARS
        devtools, first = pages[usual].context.new_cdp_session(pages[usual]), []
        devtools.send("Performance.enable")
        for place in YEARS[usual][1]:
            before = processor_ms(devtools)
            first.append(
                (float(pages[usual].evaluate(OPEN, place)), processor_ms(devtools) - before)
            )
        for _ in range(ROUNDS):
            for year, (_stored, places) in YEARS.items():
                for place in places:
                    taken = times.setdefault(place.partition("/")[0], {}).setdefault(year, [])
                    taken.append(float(pages[year].evaluate(OPEN, place)))
        header("Page, ms", "First visit", "Its processor time", usual, tenfold, "Ratio", crowded)
        for (place, by_year), visit in zip(times.items(), first, strict=True):
            small, large, one = map(median, by_year.values())
            row(place, *visit, small, large, large / small, one)


if __name__ == "__main__":
    main()
