"""Play needs only the first part of Python. Whatever else is asked for costs time, and no more."""

import unicodedata

import pytest

from e2e.lab.student import Student
from e2e.platform.support import (
    GAME,
    RUNTIME,
    expect_pattern,
    expect_problem,
    expect_state,
    ipad,
    open_game,
    press,
    spares_needed,
    until,
)
from tools import tour
from tools.build.pyodide import runtime
from tools.build.site import assemble
from tools.harness import PROJECT, serving, settle
from tools.profiler import EVERY_FUNCTION
from tools.tour import run_python

STALE = "the profile is stale: run `python3 tools/dev.py profile`"

# Notes which small modules are compiled. Those that Pyodide makes for wasm-gc are the only ones
# that hold `ref.test`, which is 0xFB 0x14.
WATCH_FOR_GC = """{
  self.gcModules = 0;
  const note = (source) => {
    const bytes = new Uint8Array(source);
    if (bytes.length < 1e4) gcModules += bytes.some((b, i) => b === 0xfb && bytes[i + 1] === 0x14);
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (source) => (note(source), compile(source));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [s]) => (note(s), new Module(s)) });
}"""

# Makes the next guess do cold work, in the very call that plays it: just before it is saved.
COLD_WORK = f"""async () => {{
  const python = await ({tour.INTERPRETER})();
  const {{ setItem }} = Storage.prototype;
  Storage.prototype.setItem = function (...parts) {{
    window.answer ??= python.runPython("__import__('unicodedata').lookup('SNOWMAN')");
    setItem.apply(this, parts);
  }};
}}"""


@pytest.mark.parametrize("locale", ["en-US", "de-DE"])
def test_every_game_starts_and_plays_without_the_rest(new_context, host, faults, locale):
    faults.expect("-rest")
    host.damage = {"python-rest": "missing", "library-rest": "missing"}
    context = new_context(locale=locale)
    context.add_init_script(tour.DEVICES[locale] + WATCH_FOR_GC)
    page = context.new_page()
    page.on("dialog", lambda dialog: (faults.seen.append(STALE), dialog.dismiss()))
    page.goto(host.url)
    endings = tour.play_everything(page)
    assert spares_needed(page) == [], STALE
    assert set(endings.values()) <= {"won", "lost"}, endings
    assert page.evaluate("gcModules") == (0 if tour.DEVICES[locale] == tour.IPHONE else 2)
    assert run_python(page, "import pyodide_js; pyodide_js._module.jspiSupported") is False


@pytest.fixture
def waiting(new_context, host):
    """A game one move in, whose next guess needs the rest, which has stalled on its way."""
    host.damage["python-rest"] = "stall"
    page = open_game(new_context(), host.url + GAME)
    press(page, "t")
    until(page, host.stalling.is_set)
    settle(page, COLD_WORK)
    assert spares_needed(page) == []
    host.damage.clear()
    return page


def test_a_move_waits_for_the_network_and_then_any_module_can_be_imported(waiting, host, faults):
    faults.expect("ERR_EMPTY_RESPONSE")
    host.is_down = True
    questions = []

    def answer(dialog):
        questions.append(dialog.message)
        host.is_down = len(questions) < 2
        dialog.accept()

    waiting.on("dialog", answer)
    press(waiting, "a")
    expect_pattern(waiting, "ta_t")
    assert len(questions) == 2
    assert "Check your connection" in questions[0]
    assert waiting.evaluate("answer") == "☃"
    assert spares_needed(waiting) == ["python-rest.wasm"]

    assert run_python(waiting, "import sys; sys.modules['pyscript'].__file__").endswith(".pyc")
    missing = "import importlib.util; importlib.util.find_spec('no_such_module')"
    assert run_python(waiting, missing) is None
    assert "library-rest.bin" not in spares_needed(waiting)
    answers = {
        r"import json; json.loads(b'\xef\xbb\xbf[7]')[0]": 7,
        r"b'\xd3\xcc\xcf\xd7\xcf'.decode('koi8-r')": "слово",
        "from datetime import datetime; datetime.strptime('3 May', '%d %B').month": 5,
        "import decimal; str(decimal.Decimal(1) / 8)": "0.125",
        "import lzma; lzma.decompress(lzma.compress(b'ok')).decode()": "ok",
        "import sqlite3; sqlite3.connect(':memory:').execute('select 6 * 7').fetchone()[0]": 42,
        "from xml.etree import ElementTree as E; E.fromstring('<a>b</a>').text": "b",
    }
    assert {source: run_python(waiting, source) for source in answers} == answers


def test_a_player_who_will_not_wait_gets_retry_and_the_saved_game(waiting, host, faults):
    faults.expect("console error", "page error")
    host.is_down = True
    press(waiting, "a")  # Playwright answers Cancel.
    expect_problem(waiting, RUNTIME)
    host.is_down = False
    waiting.click("#retry")
    expect_pattern(waiting, "t__t")


# Everything that Python knows of each character but its name, which lies beside the cold tables.
ALL_OF_UNICODE = """
import unicodedata as u
text = "".join(map(chr, range(0x323B0)))
facts = (u.category, u.bidirectional, u.combining, u.east_asian_width, u.decomposition)
forms = [u.normalize(form, text) for form in ("NFC", "NFKD")]
str(hash((*forms, text.upper(), text.casefold(), *(tuple(map(fact, text)) for fact in facts))))
"""
DOORS = {
    "import unicodedata; unicodedata.name('é')": unicodedata.name("é"),
    r"'\N{SNOWMAN}'": "☃",
    "'日本'.encode('gbk').hex() + '한'.encode('euc_kr').hex()": "c8d5b1bec7d1",
}


@pytest.mark.slow
def test_cold_data_is_linked_in_time_whatever_the_profile(page):
    """With every function hot, only the tables' own readers are left to fetch them."""
    with serving(assemble(PROJECT, runtime(PROJECT, EVERY_FUNCTION))) as url:
        for visit, (door, answer) in enumerate(DOORS.items()):
            page.goto(f"{url}?{visit}{GAME}")
            expect_state(page, "playing")
            before = None if visit else run_python(page, ALL_OF_UNICODE)
            assert "python-rest.wasm" not in spares_needed(page)
            assert run_python(page, door) == answer
            assert "python-rest.wasm" in spares_needed(page)
            assert visit or run_python(page, ALL_OF_UNICODE) == before
        page.close()  # Or its downloads would fail when the server stops.


def test_on_an_ipad_the_labs_worker_does_without_wasm_gc_as_its_page_does(new_context, host):
    script = next(path for path in host.files if path.endswith("/worker.js"))
    host.files = host.files | {script: WATCH_FOR_GC.encode() + host.files[script]}
    page = ipad(new_context).new_page()
    page.add_init_script(WATCH_FOR_GC)
    host.damage["service-worker.js"] = "stall"
    Student(page).open(f"{host.url}lab.html")
    worker = page.workers[0] if page.workers else page.wait_for_event("worker")
    # It gives up `fetch` once its Python is up.
    settle(
        worker, "async () => { while (self.fetch) await new Promise((go) => setTimeout(go, 20)) }"
    )
    assert worker.evaluate("gcModules") == page.evaluate("gcModules") == 0
