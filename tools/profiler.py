"""Find which of Pyodide's functions run in play, for the build to load first.

python3 tools/dev.py profile

It builds the site with a WebAssembly module in which every function ticks a byte of a second
memory. Then it runs the browser tests on that, takes the tour of tools/tour.py, plays at random,
and writes down the ticks.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, sync_playwright

from hangman.publish.folder import Files
from tools import tour
from tools.build import pyodide
from tools.build.pyodide import profile, wasm
from tools.build.pyodide.wasm import Export, Kind, Reader, Section
from tools.build.site import assemble
from tools.harness import PROJECT, launch_light, serving

EVERY_FUNCTION = range(2**16)
ONE_PAGE = b"\0\1"
STORE_BYTE_IN_SECOND_MEMORY = b"\x3a\x40\1\0"

TICKS_FILE = "HANGMAN_TICKS"
"""The variable that names the file to which the browser tests add their ticks."""

# These need the spare parts on purpose, or have no game's page.
UNPROFILED = (
    "lab",
    *(f"platform/test_{name}.py" for name in ("split", "offline", "packaging", "recordings")),
)

# A page may close at any moment, so it reports as it goes.
REPORT_TICKS = """if (!location.pathname.includes("lab")) {
  const { instantiate } = WebAssembly;
  const reported = new Set();
  let ticks;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    ticks ??= instance.exports?.ticks;
    return instance;
  };
  window.reportTicks = () => {
    const bytes = new Uint8Array(ticks?.buffer ?? 0);
    const news = [];
    for (let at = bytes.indexOf(1); at >= 0; at = bytes.indexOf(1, at + 1)) {
      if (reported.size < reported.add(at).size) news.push(at);
    }
    if (news.length) console.debug("ticks", news.join(" "));
  };
  setInterval(reportTicks, 40);
}"""


def ticking(index: int, body: bytes) -> bytes:
    """Return a function's code with a first step that ticks its byte."""
    reader = Reader(body)
    reader.vector(lambda _: (reader.number(), reader.read(1)))  # Its local variables.
    tick = wasm.constant(index) + wasm.constant(1) + STORE_BYTE_IN_SECOND_MEMORY
    return body[: reader.tell()] + tick + reader.read()


def instrumented() -> Files:
    """Return a runtime with all that it can have in the first part, and every function ticking."""
    files = pyodide.runtime(PROJECT, EVERY_FUNCTION)
    module = wasm.read_module(files[pyodide.FIRST])
    bodies = (ticking(index, body) for index, body in wasm.read_bodies(module).items())
    exports = wasm.read_exports(module) | {"ticks": Export(Kind.MEMORY, 1)}
    module[Section.CODE] = wasm.vector(map(wasm.sized, bodies))
    module[Section.MEMORY] = wasm.extended(module[Section.MEMORY], [ONE_PAGE])
    module[Section.EXPORT] = wasm.write_exports(exports)
    return files | {pyodide.FIRST: wasm.write_module(module)}


def watch(context: BrowserContext, file: Path) -> None:
    """Add the functions that run in a browser profile's pages to a file."""

    def note(message: ConsoleMessage) -> None:
        """Write down a page's report."""
        if message.text.startswith("ticks "):
            with file.open("a", encoding="ascii") as ticks:
                ticks.write(message.text.removeprefix("ticks ") + "\n")

    context.add_init_script(REPORT_TICKS)
    context.on("console", note)


def take_tour(browser: Browser, url: str, locale: str, file: Path) -> None:
    """Pay a first visit, and one from the snapshot."""
    with browser.new_context(locale=locale) as context:
        context.add_init_script(tour.DEVICES[locale])
        watch(context, file)
        page = context.new_page()
        page.goto(url)
        tour.play_everything(page)
        tour.press_everything(page)
        tour.stretch_python(page)
        page.evaluate("reportTicks()")
        tour.come_back(page)
        tour.play(page, "")
        tour.play_at_random(page, locale)
        page.evaluate("reportTicks()")


def main() -> None:
    """Run the tests, take the tour on each device, and write the profile."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "ticks")
        files = assemble(PROJECT, instrumented())
        with serving(files) as url, sync_playwright() as driver, launch_light(driver) as browser:
            for locale in tour.DEVICES:
                take_tour(browser, url, locale, file)
        ignored = (f"--ignore=e2e/{path}" for path in UNPROFILED)
        command = [sys.executable, "-m", "pytest", "-q", "-n2", "--tb=line", "-m", ""]
        command += ["e2e", *ignored]
        # A test of sizes fails on this build, and that takes nothing from the profile.
        subprocess.run(command, env=os.environ | {TICKS_FILE: str(file)}, check=False)
        hot = set(map(int, file.read_text("ascii").split()))
    binary = (PROJECT.packages / "pyodide/pyodide.asm.wasm").read_bytes()
    profile.write(PROJECT.root / profile.PATH, binary, hot)
    print(f"{len(hot)} functions are hot: see {profile.PATH}")


if __name__ == "__main__":
    main()
