"""Time to the first answered guess, and to Python's taking over: our site and stock PyScript.

python3 tools/dev.py bench startup [--profile NAME] [--rounds N] [--also BUILT_SITE]
"""

import argparse
import math
import os
import platform
import subprocess
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks import startup_sites
from benchmarks.startup_sites import PAGES, MeteredServer, Site
from hangman.publish.folder import read_folder
from tools.harness import (
    CHROMIUM_ARGUMENTS,
    RULES,
    chromium_path,
    launch,
    running,
    wait_for_snapshot,
)


@dataclass(frozen=True)
class Profile:
    """A network and a processor, and how many rounds to run on them by default."""

    bytes_per_second: float | None
    round_trip: float
    cpu_slowdown: int
    rounds: int


@dataclass(frozen=True)
class Visit:
    """What one visit took."""

    seconds: float
    """Up to the first answered guess."""
    wire_bytes: int
    python_seconds: float
    longest_block: float
    memory_bytes: int
    layout_shift: float
    all_bytes: int
    """Up to when the site has stored all that it keeps."""


PROFILES = {
    "unthrottled": Profile(None, 0.0, 1, rounds=5),
    "10-mbit": Profile(10_000_000 / 8, 0.040, 2, rounds=5),
    "slow-phone": Profile(1_600_000 / 8, 0.150, 4, rounds=3),
}
VISITS = ("first", "cached")
COLUMNS = (
    *("Visit", "Page", "First guess, s (range)", "÷ stock", "MB before it", "Python, s", "÷ stock"),
    *("Longest block, s", "All MB", "Memory MB", "Shift"),
)

Results = dict[tuple[str, str], list[Visit]]


def visit(
    playwright: Playwright, folder: str, server: MeteredServer, profile: Profile, *, settle: bool
) -> Visit:
    """Start a browser on the user data in `folder`, and measure one page load."""
    with playwright.chromium.launch_persistent_context(
        folder,
        executable_path=chromium_path(),
        args=CHROMIUM_ARGUMENTS,
        viewport={"width": 360, "height": 640},
    ) as context:
        page = context.pages[0]
        page.add_init_script(path=PAGES / "player.js")
        devtools = context.new_cdp_session(page)
        page.wait_for_timeout(1500)  # The browser's own start-up is not the page's.
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": profile.cpu_slowdown})
        server.log.clear()
        page.goto(server.url, wait_until="commit", timeout=0)
        answer = page.evaluate("measured")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        memory_bytes = memory(context)
        if settle:
            finish_caching(page, server)
        return Visit(
            seconds=answer["seconds"],
            wire_bytes=server.bytes_asked_before(answer["clock"]),
            python_seconds=answer["python"],
            longest_block=answer["longestBlock"],
            memory_bytes=memory_bytes,
            layout_shift=answer["shift"],
            all_bytes=server.bytes_asked_before(math.inf),
        )


def memory(context: BrowserContext) -> int:
    """Return the resident size of the page's process, which is the largest renderer."""
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = [str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer"]
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)]).split()
    return 1024 * max(map(int, kibibytes))


def finish_caching(page: Page, server: MeteredServer) -> None:
    """Stay for as long as the site and the browser take to store what they keep."""
    if "service-worker.js" in server.files:
        wait_for_snapshot(page)
    page.wait_for_timeout(2000)


def visit_in_turn(playwright: Playwright, server: MeteredServer, profile: Profile) -> list[Visit]:
    """Pay a site its visits, one after another, from one new browser profile."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return [
            visit(playwright, folder, server, profile, settle=kind != VISITS[-1]) for kind in VISITS
        ]


def compare(
    playwright: Playwright, sites: dict[str, Site], profile: Profile, rounds: int
) -> Results:
    """Pay each site its visits, in rotating order, round after round."""
    results: Results = defaultdict(list)
    with ExitStack() as stack:
        servers = [
            (name, MeteredServer(site, profile.bytes_per_second, profile.round_trip))
            for name, site in sites.items()
        ]
        for _, server in servers:
            stack.enter_context(running(server))
        for _ in range(rounds):
            for name, server in servers:
                measured = visit_in_turn(playwright, server, profile)
                for kind, each in zip(VISITS, measured, strict=True):
                    results[kind, name].append(each)
            servers.append(servers.pop(0))
    return results


def rows(profile: str, results: Results) -> list[str]:
    """Return rows of a Markdown table. A ratio is the median of each round's own ratio."""
    lines = []
    for (kind, name), visits in sorted(results.items(), key=lambda item: VISITS.index(item[0][0])):
        times = [each.seconds for each in visits]
        pairs = list(zip(visits, results[kind, "stock"], strict=True))
        cells = [
            f"{profile}, {kind}",
            name,
            f"{median(times):.2f} ({min(times):.2f}–{max(times):.2f})",
            f"{median(each.seconds / stock.seconds for each, stock in pairs):.3f}",
            f"{median(each.wire_bytes for each in visits) / 1e6:.3f}",
            f"{median(each.python_seconds for each in visits):.2f}",
            f"{median(each.python_seconds / stock.python_seconds for each, stock in pairs):.3f}",
            f"{median(each.longest_block for each in visits):.2f}",
            f"{median(each.all_bytes for each in visits) / 1e6:.2f}",
            f"{median(each.memory_bytes for each in visits) / 1e6:.0f}",
            f"{max(each.layout_shift for each in visits):.3f}",
        ]
        lines.append(f"| {' | '.join(cells)} |")
    return lines


def main() -> None:
    """Run the benchmark and print its table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", choices=PROFILES, help="default: all")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N")
    parser.add_argument("--also", type=Path, help="a built site to add, such as an earlier release")
    options = parser.parse_args()
    builders = (startup_sites.stock, startup_sites.ours)
    sites = {build.__name__: build() for build in builders}
    if options.also:
        sites[options.also.name] = read_folder(options.also), RULES
    with sync_playwright() as playwright:
        with launch(playwright) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} {platform.machine()} cores\n")
        print(f"| {' | '.join(COLUMNS)} |")
        print("|---" * len(COLUMNS) + "|", flush=True)
        for name in [options.profile] if options.profile else PROFILES:
            results = compare(
                playwright, sites, PROFILES[name], options.rounds or PROFILES[name].rounds
            )
            print("\n".join(rows(name, results)), flush=True)


if __name__ == "__main__":
    main()
