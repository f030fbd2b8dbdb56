"""Whatever stops the game from loading gets a plain message, and Retry where that can help."""

from codecs import BOM_UTF8

import pytest
from playwright.sync_api import expect

from e2e.game.player import upload
from e2e.platform.support import (
    GAME,
    RUNTIME,
    WORDS,
    expect_pattern,
    expect_problem,
    open_game,
    press,
)
from tools.build.assets import integrity
from tools.harness import PROJECT, serving

BREAK = "void Object.defineProperty({}, '{}', {{ get() {{ throw new Error('Out of order'); }} }})"


@pytest.mark.parametrize(
    ("name", "damage", "title"),
    [
        ("words.txt", "missing", WORDS),
        ("python.wasm", "cut", RUNTIME),
        ("python.wasm", "zeroed", RUNTIME),
        ("pyodide.asm.js", "short", RUNTIME),
        ("runtime.bin", "html", RUNTIME),
        ("error-", "missing", RUNTIME),
        ("loader.js", "missing", RUNTIME),
        ("appearance.js", "cut", RUNTIME),
    ],
)
def test_a_failed_download_is_explained(page, host, faults, name, damage, title):
    faults.expect("console error", "page error")
    host.damage[name] = damage
    page.goto(host.url + GAME)
    expect_problem(page, title)
    expect(page.get_by_test_id("message")).to_contain_text(title)


@pytest.mark.parametrize(
    "damage",
    [
        {"python.wasm": "html", "core-": "short", "pyodide.asm.js": "zeroed"},
        {"python.js": "short", "style.css": "html", "appearance.js": "zeroed"},
        {"words.txt": "short"},
    ],
    ids=["the runtime", "the page's own files", "words"],
)
def test_retry_gets_past_bad_copies_that_were_cached(page, host, faults, damage):
    faults.expect("console error", "page error")
    host.damage |= damage
    page.goto(host.url + GAME)
    expect_problem(page, WORDS if "words.txt" in damage else RUNTIME)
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


def test_late_parts_can_be_tried_again_without_losing_the_game(new_context, host, faults):
    host.damage = {"code-late.bin": "html", "uqr.js": "html"}
    page = open_game(new_context(), host.url + GAME)
    press(page, "t")
    page.click("#share")
    expect(page.get_by_test_id("message")).to_contain_text("failed to download")
    assert page.evaluate("hangmanLoader.importQr().catch(() => 'failed')") == "failed"
    host.damage.clear()
    page.click("#share")
    page.click("[data-action=show-qr]")
    expect(page.locator("#share-qr img")).to_be_visible()
    expect_pattern(page, "t__t")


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


def test_an_unexpected_error_in_an_action_is_shown(new_context, site_url, faults):
    faults.expect("Out of order")
    page = open_game(new_context(), site_url + GAME)
    page.evaluate(BREAK.format("HTMLDialogElement.prototype", "showModal"))
    for action in ("help", "menu"):  # The second is late code, and so runs as a task.
        page.click(f"#{action}")
        expect(page.locator("#notice")).to_contain_text("that did not work")
        page.locator("#notice button").press("Enter")
        expect(page.locator("#notice")).to_be_hidden()
    press(page, "t")
    expect_pattern(page, "t__t")


def test_an_export_with_a_byte_order_mark_is_imported(new_context, host, faults):
    faults.expect("-rest")
    host.damage["library-rest"] = "missing"
    page = open_game(new_context(), host.url + GAME)
    export = BOM_UTF8 + (PROJECT.root / "tests/data/export-v2.json").read_bytes()
    page.click("#menu")
    expect(page.locator("#menu-dialog")).to_be_visible()
    page.locator("[data-action=backup]").press("Enter")
    expect(page.locator("#backup-dialog")).to_be_visible()
    page.get_by_label("Import a file").set_input_files(upload("saved.json", export))
    expect(page.locator("dialog[open] .feedback")).to_contain_text("Added 5 games")
