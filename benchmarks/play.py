"""How the page responds once it is up: moves, freezes, long histories, long lists and memory.

python3 tools/dev.py bench play [moves|freezes|history|lists|memory ...]
"""

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

import hangman
from hangman.links.table import parse
from hangman.storage.records import Save, encode
from tools.build.site import assemble
from tools.harness import PROJECT, launch, serving

LENGTHS = range(3, 13)
COURSE_LIST_SIZE = 55_900


@contextmanager
def opened(browser: Browser, url: str, stored: dict[str, str] | None = None) -> Iterator[Page]:
    """Open the game in a new profile, with `stored` in its localStorage."""
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(url)
        page.evaluate("stored => Object.assign(localStorage, stored).length", stored or {})
        page.wait_for_selector("[data-state=playing]")
        page.evaluate("hangmanLoader.loadLate().then(() => bench.freeze())")
        yield page


def play(page: Page, link: str, *, with_coach: bool = False) -> list[list[float]]:
    """Play one game; return each move's milliseconds to the updated DOM, and to its layout."""
    times: list[list[float]] = page.evaluate("args => bench.play(...args)", [link, with_coach])
    return times


def row(*cells: object) -> None:
    """Print a row of a Markdown table."""
    print("|", " | ".join(f"{c:,.1f}" if isinstance(c, float) else str(c) for c in cells), "|")


def header(*cells: str) -> None:
    """Start a Markdown table."""
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def moves(browser: Browser, url: str) -> None:
    """Time key presses in each game, on three seeds at each length."""
    header("Key press", "Count", "Median ms", "95th percentile", "95th, laid out", "Worst")
    for name, link in {
        "Classic": "game=classic",
        "Smarty": "game=smarty&misses=12",
        "Smarty, testing mode": "game=smarty&misses=12&mode=test",
        "Nemesis": "game=nemesis&misses=25",
        "Coach's hint": "game=hints",
    }.items():
        with opened(browser, url) as page:
            games = [
                play(page, f"{link}&length={length}&seed={seed}", with_coach="hints" in link)
                for seed in range(3)
                for length in LENGTHS
            ]
        samples = {name: [time for game in games for time in game]}
        if name == "Smarty":
            samples["Smarty, first moves only"] = [game[0] for game in games]
        for label, times in samples.items():
            updated, laid_out = zip(*times, strict=True)
            highs = [quantiles(each, n=20, method="inclusive")[-1] for each in (updated, laid_out)]
            row(label, len(times), median(updated), *highs, max(laid_out))


def freezes(browser: Browser, url: str) -> None:
    """Find the longest task in the work that is cut into slices, each done for the first time."""
    header("Work", "Seconds", "Longest task, ms")
    with opened(browser, url) as page:
        with measured(page, "First late dialog"):
            page.click("[data-action=play]")
            page.click("[data-action=new-game]")
            page.wait_for_selector("#new-game-dialog[open]")
        with measured(page, "Suggesting misses for Nemesis"):
            page.get_by_role("radio", name="Nemesis").check()
            page.get_by_text("Suggested:").wait_for()
        for day in (1, 2, 3):
            with measured(page, f"Making the puzzle of 2027-01-0{day}"):
                page.evaluate("link => bench.open(link)", f"puzzle=2027-01-0{day}")
        play(page, "game=nemesis&length=8&misses=12&seed=a")
        with measured(page, "Reviewing a Nemesis game"):
            page.get_by_role("button", name="Review").click()
            page.get_by_role("button", name="Summary").wait_for()


@contextmanager
def measured(page: Page, name: str) -> Iterator[None]:
    """Print how long a block took, and the longest that the page was frozen in it."""
    page.evaluate("bench.freeze()")
    start = perf_counter()
    yield
    seconds = perf_counter() - start
    row(name, f"{seconds:.2f}", page.evaluate("bench.freeze()") or "under 50")


def history(browser: Browser, url: str) -> None:
    """Compare start-up and moves with no games stored and with 10,000, turn about."""
    stored = {}
    for seed in range(10_000):
        link = parse(f"game=hints&length=7&seed=old{seed}")
        save = Save(
            str(link), "e a t o n r s i", True, seed, "_a__ion", "lost-0-mhmhhmmh", seed + 1
        )
        stored[f"hangman:game:{link.game_id}"] = json.dumps(encode(save), separators=(",", ":"))
    with opened(browser, url) as empty, opened(browser, url, stored) as full:
        starts: dict[Page, list[float]] = {empty: [], full: []}
        presses: dict[Page, list[float]] = {empty: [], full: []}
        for seed in range(9):
            for page in (empty, full):
                page.reload()
                ready = "bench.until(() => document.body.dataset.state !== 'loading')"
                starts[page].append(page.evaluate(f"{ready}.then(() => performance.now())"))
                presses[page] += [
                    time for time, _ in play(page, f"game=plain&misses=20&seed={seed}")
                ]
        header("Median ms", "No games stored", "10,000 games", "Ratio")
        for name, times in (("Start-up", starts), ("Move", presses)):
            before, after = median(times[empty]), median(times[full])
            row(name, before, after, f"{after / before:.2f}")
        header("Work", "Seconds", "Longest task, ms")
        full.click("#menu")
        full.wait_for_selector("dialog[open]")
        with measured(full, "Statistics of 10,000 games"):
            full.get_by_role("button", name="Statistics").click()
            full.wait_for_selector(".record")


def lists(browser: Browser, url: str) -> None:
    """Read, save and play a list of the course lists' size, and one ten times as long."""
    header("Work", "Seconds", "Longest task, ms")
    words = hangman.load_words()[:COURSE_LIST_SIZE]
    for endings in ("a", "abcdefghij"):
        size = f"{COURSE_LIST_SIZE * len(endings):,} words"
        with TemporaryDirectory() as folder, opened(browser, url) as page:
            file = Path(folder, "long.txt")
            file.write_text("\n".join(word + ending for ending in endings for word in words))
            page.click("[data-action=teach]")
            page.get_by_role("link", name="New list").click()
            with measured(page, f"Reading {size}"):
                page.locator("#editor-file").set_input_files(file)
                page.wait_for_selector("#editor-preview table")
            with measured(page, f"Saving {size}"):
                page.get_by_role("button", name="Save list").click()
                page.wait_for_selector("[data-action=use-as-dictionary]")
            with measured(page, f"Starting Smarty on {size}"):
                page.get_by_role("button", name="Play other games with these words").click()
                page.get_by_role("radio", name="Smarty").check()
                page.get_by_role("button", name="Start", exact=True).click()
                page.locator("#heading", has_text="Smarty, Duke’s cheater · long").wait_for()


def memory(browser: Browser, url: str) -> None:
    """Play 1,000 games in one tab, and weigh the page along the way."""
    header("Games", "Python heap MB", "JavaScript heap MB", "DOM nodes", "Listeners")
    links = ["game=hints", "game=classic", "game=plain", "game=smarty&mode=test", "game=nemesis"]
    with opened(browser, url) as page:
        devtools = page.context.new_cdp_session(page)
        for number in range(1, 1001):
            length = LENGTHS[number // len(links) % len(LENGTHS)]
            play(page, f"{links[number % len(links)]}&length={length}&seed={number}")
            if number in (100, 250, 500, 750, 1000):
                devtools.send("HeapProfiler.collectGarbage")
                counters = devtools.send("Memory.getDOMCounters")
                row(
                    number,
                    page.evaluate("bench.memory.buffer.byteLength") / 1e6,
                    devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
                    counters["nodes"],
                    counters["jsEventListeners"],
                )


PARTS: dict[str, Callable[[Browser, str], None]] = {
    part.__name__: part for part in (moves, freezes, history, lists, memory)
}


def main() -> None:
    """Run the parts asked for, by default all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with (
        serving(assemble(PROJECT)) as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        print(f"Chromium {browser.version}")
        for name in parts:
            PARTS[name](browser, url)


if __name__ == "__main__":
    main()
