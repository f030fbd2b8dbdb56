"""Find which of Pyodide's functions run in play, for the build to load first.

python3 tools/dev.py profile

It builds the site with a WebAssembly module in which every function ticks a byte of a second
memory, takes the tour of tools/tour.py, and writes down the ticks.
"""

from playwright.sync_api import Browser, sync_playwright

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

KEEP_TICKS = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.ticks ??= instance.exports?.ticks;
    return instance;
  };
}"""
READ_TICKS = "[...new Uint8Array(ticks.buffer)].flatMap((tick, index) => (tick ? [index] : []))"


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


def functions_run(browser: Browser, url: str, locale: str) -> set[int]:
    """Return the functions that run in a first visit and in one from the snapshot."""
    with browser.new_context(locale=locale) as context:
        context.add_init_script(tour.DEVICES[locale] + KEEP_TICKS)
        page = context.new_page()
        page.goto(url)
        tour.play_everything(page)
        tour.press_everything(page)
        tour.stretch_python(page)
        found = set(page.evaluate(READ_TICKS))
        tour.come_back(page)
        tour.play(page, "")
        return found | set(page.evaluate(READ_TICKS))


def main() -> None:
    """Take the tour on each device, and write the profile."""
    files = assemble(PROJECT, instrumented())
    with serving(files) as url, sync_playwright() as driver, launch_light(driver) as browser:
        hot = set().union(*(functions_run(browser, url, locale) for locale in tour.DEVICES))
    binary = (PROJECT.packages / "pyodide/pyodide.asm.wasm").read_bytes()
    profile.write(PROJECT.root / profile.PATH, binary, hot)
    print(f"{len(hot)} functions are hot: see {profile.PATH}")


if __name__ == "__main__":
    main()
