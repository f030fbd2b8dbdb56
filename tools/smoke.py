"""Play one seeded game in Chromium, Firefox and WebKit, and compare each with CPython.

python3 tools/dev.py smoke [chromium] [firefox] [webkit]
"""

import os
import shutil
import socketserver
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver

import hangman
from tools.build.site import assemble
from tools.harness import PROJECT, launch, serving

LINK = "#game=smarty&length=7&misses=8&seed=k3x9"
LETTERS = "esiarntolcdupmghbyfvkwzxqj"

# Plays to the end and reports each pattern, then the secret. It also waits for offline storage,
# so that the next load goes through the service worker and the snapshot, where there are any.
PLAY = """async (letters) => {
  const until = async (test) => {
    for (const deadline = Date.now() + 60000; !(await test()); ) {
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${test}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };
  const data = (selector) => document.querySelector(selector).dataset;
  await until(() => data("body").state !== "loading");
  if (data("body").state === "error") throw new Error(document.querySelector("#message").innerText);
  const seen = [];
  for (const letter of letters) {
    if (data("body").state !== "playing") break;
    document.querySelector(`[data-letter=${letter}]`).click();
    await until(() => document.querySelector(`[data-letter=${letter}][aria-disabled]`));
    seen.push(data("[data-testid=word]").pattern);
  }
  seen.push(data("body").state, data("[data-testid=secret]").value);
  const spares = performance.getEntriesByName("spare needed").map((mark) => mark.detail);
  await until(() => data("#offline-status").offline);
  const { offline } = data("#offline-status");
  const { version } = JSON.parse(document.querySelector("#assets").textContent);
  if (offline === "ready") await until(() => caches.match(`snapshot-${version}`));
  localStorage.clear();
  const resumed = performance.getEntriesByName("python resumed").length > 0;
  return { seen, spares, offline, resumed };
}"""

Play = Callable[[str], Any]
"""Loads an address afresh and returns what PLAY reports."""


class MissingError(Exception):
    """A browser or its driver is not installed."""


def need(advice: str, *names: str) -> str:
    """Return the path of the first of some programs that is installed."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise MissingError(f"needs {names[0]} on the PATH ({advice})")


def expected() -> list[str]:
    """Return what the engine makes of the game under CPython."""
    game = hangman.new_game("smarty", length=7, misses=8, seed="k3x9")
    seen = []
    for letter in LETTERS:
        if game.status == "playing":
            game = game.guess(letter)
            seen.append(game.pattern)
    return [*seen, str(game.status), game.secret]


@contextmanager
def dead_end() -> Iterator[Proxy]:
    """Yield a proxy that hangs up on everyone, which keeps a browser on this machine."""
    with socketserver.TCPServer(("127.0.0.1", 0), socketserver.BaseRequestHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_address[1]}"
        settings = {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
        try:
            yield Proxy(settings)
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[tuple[str, Play]]:
    """Drive Chromium with Playwright."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()

        def play(url: str) -> Any:
            """Load and play."""
            page.goto("about:blank")
            page.goto(url)
            return page.evaluate(PLAY, LETTERS)

        yield browser.version, play


def driven(driver: WebDriver) -> tuple[str, Play]:
    """Return the version of a browser under Selenium, and a way to play in it."""
    driver.set_script_timeout(180)

    def play(url: str) -> Any:
        """Load and play."""
        driver.get("about:blank")
        driver.get(url)
        return driver.execute_script(f"return ({PLAY})(arguments[0])", LETTERS)

    return driver.capabilities["browserVersion"], play


@contextmanager
def firefox() -> Iterator[tuple[str, Play]]:
    """Drive Firefox with Selenium."""
    options = webdriver.FirefoxOptions()
    options.binary_location = need("Debian: firefox-esr", "firefox", "firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(need("conda-forge or Homebrew: geckodriver", "geckodriver"))
    with dead_end() as options.proxy, webdriver.Firefox(options, service) as driver:
        yield driven(driver)


@contextmanager
def webkit() -> Iterator[tuple[str, Play]]:
    """Drive WebKitGTK with Selenium, on a virtual screen since it has no headless mode."""
    program = need("Debian: webkit2gtk-driver", "WebKitWebDriver")
    command = [need("Debian: xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    options = webdriver.WebKitGTKOptions()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=environment)
            with dead_end() as options.proxy, webdriver.WebKitGTK(options, service) as driver:
                yield driven(driver)
        finally:
            screen.terminate()


BROWSERS: dict[str, Callable[[], AbstractContextManager[tuple[str, Play]]]] = {
    "chromium": chromium,
    "firefox": firefox,
    "webkit": webkit,
}


def check(name: str, url: str, wanted: list[str]) -> bool:
    """Play on a first and a second visit, print the outcome, and say whether both were right.

    Play must need no spare part of Python, or a first visit would wait for it.
    """
    try:
        with BROWSERS[name]() as (version, play):
            first, second = play(url), play(url)
    except MissingError as error:
        print(f"{name}: NOT TESTED, {error}")
        return False
    is_same = first["seen"] == second["seen"] == wanted
    verdict = "same game" if is_same else f"DIFFERENT: {first['seen']}, then {second['seen']}"
    snapshot = "used" if second["resumed"] else "not used"
    spares = ", ".join(sorted({*first["spares"], *second["spares"]}))
    print(
        f"{name} {version}: {verdict}; offline {second['offline']}; snapshot {snapshot}; "
        f"spare parts needed: {spares or 'none'}"
    )
    return is_same and not spares


def main(names: list[str]) -> int | str:
    """Check the named browsers, or all three."""
    if not set(names) <= BROWSERS.keys():
        return f"The browsers are {', '.join(BROWSERS)}."
    wanted = expected()
    print("CPython:", *wanted, flush=True)
    with serving(assemble(PROJECT)) as url:
        outcomes = [check(name, url + LINK, wanted) for name in names or BROWSERS]
    return int(not all(outcomes))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
