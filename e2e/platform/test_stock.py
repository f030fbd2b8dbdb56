"""The site on Pyodide as it comes, which is the way past a patch that a new release breaks."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.platform.support import GAME, expect_offline, open_game, win_with_late_parts
from tools.build.site import assemble
from tools.harness import PROJECT


@pytest.mark.slow
def test_the_game_plays_on_stock_pyodide_and_is_stored_for_offline(device, host):
    host.files = assemble(replace(PROJECT, is_stock=True))
    for name in ("pyodide.asm.wasm", "python_stdlib.zip"):
        assert (PROJECT.packages / "pyodide" / name).read_bytes() in host.files.values()
    page = open_game(device, host.url + GAME)
    win_with_late_parts(page)
    expect(page.locator("#share-dialog")).to_be_visible()
    expect_offline(page, "ready")
    assert not [name for name in host.requested if "-rest" in name or name == "python.wasm"]
