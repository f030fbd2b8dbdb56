"""Whatever stops the game from loading gets a plain message, and Retry where that can help."""

import pytest
from playwright.sync_api import expect

from e2e.platform.support import (
    GAME,
    RUNTIME,
    expect_pattern,
    expect_problem,
    open_game,
    press,
)
from tools.build.assets import integrity
from tools.harness import serving, settle

BREAK = "void Object.defineProperty({}, '{}', {{ get() {{ throw new Error('Out of order'); }} }})"


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("python.wasm", "cut"),
        ("runtime.bin", "html"),
        ("error-", "missing"),
        ("loader.js", "missing"),
        ("appearance.js", "cut"),
    ],
)
def test_a_failed_download_is_explained(page, host, faults, name, damage):
    faults.expect("console error", "page error")
    host.damage[name] = damage
    page.goto(host.url + GAME)
    expect_problem(page, RUNTIME)
    expect(page.get_by_test_id("message")).to_contain_text(RUNTIME)


@pytest.mark.parametrize(
    "damage",
    [
        {"python.wasm": "html", "core-": "short", "pyodide.asm.js": "zeroed"},
        {"python.js": "short", "style.css": "html", "appearance.js": "zeroed"},
    ],
    ids=["the runtime", "the page's own files"],
)
def test_retry_gets_past_bad_copies_that_were_cached(page, host, faults, damage):
    faults.expect("console error", "page error")
    host.damage |= damage
    page.goto(host.url + GAME)
    expect_problem(page, RUNTIME)
    host.damage.clear()
    page.click("#retry")
    expect_pattern(page, "____")


def test_without_its_stylesheet_the_page_shows_only_the_problem(page, host, faults):
    faults.expect("console error")
    host.damage["style.css"] = "missing"
    page.goto(host.url)
    expect_problem(page, RUNTIME)
    expect(page.get_by_role("button")).to_have_count(1)
    assert "python.wasm" not in host.requested


def test_the_game_outlasts_late_parts_that_do_not_come_and_errors_in_actions(
    new_context, host, faults
):
    host.damage = {"code-late.bin": "html", "uqr.js": "html"}
    page = open_game(new_context(), host.url + GAME)
    press(page, "t")
    page.click("#share")
    expect(page.get_by_test_id("message")).to_contain_text("failed to download")
    assert settle(page, "() => hangmanLoader.importQr().catch(() => 'failed')") == "failed"
    host.damage.clear()
    page.click("#share")
    page.click("[data-action=show-qr]")
    expect(page.locator("#share-qr img")).to_be_visible()
    page.keyboard.press("Escape")

    faults.expect("Out of order")
    page.evaluate(BREAK.format("HTMLDialogElement.prototype", "showModal"))
    for action in ("help", "menu"):  # The second is late code, and so runs as a task.
        page.press(f"#{action}", "Enter")
        expect(page.locator("#notice")).to_contain_text("that did not work")
        page.locator("#notice button").press("Enter")
        expect(page.locator("#notice")).to_be_hidden()
    page.keyboard.type("a")
    expect_pattern(page, "ta_t")


@pytest.mark.parametrize(
    ("script", "title"),
    [
        ("delete window.WebAssembly", "This browser has no WebAssembly"),
        ("delete window.DecompressionStream", "This browser is too old"),
        (
            "WebAssembly.compile = WebAssembly.compileStreaming ="
            " () => Promise.reject(new WebAssembly.CompileError('unknown opcode'))",
            "This browser is too old",
        ),
    ],
    ids=["no WebAssembly", "old library", "old WebAssembly"],
)
def test_an_unfit_browser_is_told_so(page, site_url, faults, script, title):
    faults.expect("unknown opcode")
    page.add_init_script(script)
    page.goto(site_url)
    expect_problem(page, title, retry=False)


def test_a_browser_that_cannot_parse_the_loader_is_too_old(page, site_files, faults):
    faults.expect("page error")
    loader = next(path for path in site_files if path.endswith("/loader.js"))
    future = b"syntax of the future"
    hashes = (integrity(script).encode() for script in (site_files[loader], future))
    html = site_files["index.html"].replace(*hashes)
    with serving(site_files | {loader: future, "index.html": html}) as url:
        page.goto(url)
        expect_problem(page, "This browser is too old", retry=False)
        expect(page.locator("#problem-text")).to_contain_text("Software Update")


def test_an_exception_at_start_is_explained_and_logged(page, site_url, faults):
    faults.expect("Out of order")
    page.add_init_script(BREAK.format("window", "speechSynthesis"))
    page.goto(site_url)
    expect_problem(page, "The game could not start", retry=True)
    assert any("hangman/main.py" in fault for fault in faults.seen)
