"""A mode that is added by the recipe in CONTRIBUTING.md reaches the browser."""

import pytest
from playwright.sync_api import expect

from e2e.game.player import Player
from tests.test_recipe import toy_mode
from tools.harness import PROJECT, build_variant, serving

TABLE = "py/hangman/links/table.py"


@pytest.mark.slow
def test_a_new_mode_is_a_folder_and_one_row(page, tmp_path):
    files, row = toy_mode()
    table = (PROJECT.root / TABLE).read_text("utf-8").replace("MODES = [", f"MODES = [{row},")
    with serving(build_variant(tmp_path, files | {TABLE: table})) as url:
        player = Player(page, url).open("anagram=animals&seed=a")
        player.type("mo")
        page.goto(url)
        player.settled().page.get_by_role("button", name="n", exact=True).click()
        player.type("key")
        expect(player.message).to_contain_text("Yes!")
        assert player.record("anagram") == [1, 1, 1, 1, 3]
        player.open("topic=animals&seed=a").tap("o")
        assert player.pattern == "_o____"
        page.context.close()
