"""The interface in Spanish, French and German."""

from playwright.sync_api import expect


def test_settings_change_the_page_and_leave_the_game(player):
    player.open("topic=food&seed=a&lang=es").type("a")
    pattern = player.pattern
    player.menu("Settings")
    with player.page.expect_event("load"):
        player.dialog.get_by_label("Language of the page").select_option("de")
    player.expect_pattern(pattern)
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    expect(player.page.get_by_test_id("topic")).to_have_text("Essen")
