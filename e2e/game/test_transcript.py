"""Testing mode gives the console's transcript."""

from playwright.sync_api import expect

from e2e.game.test_access import violations
from tools.harness import PROJECT


def faults_on_screen(player):
    player.page.evaluate((PROJECT.packages / "axe-core/axe.min.js").read_text("utf-8"))
    size = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    return violations(player) + ["overflow"] * (player.page.evaluate(size) != [360, 640])


def test_watching_the_cheat_gives_a_transcript_to_copy(regular):
    player = regular
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.press("Lab", "Watch the cheat")
    expect(player.dialog.get_by_label("Misses allowed")).not_to_be_empty()
    player.dialog.get_by_label("Nemesis").check()
    player.press("Start")
    expect(player.panel).to_contain_text("dodges whole words")
    player.type("e+")
    expect(player.dialog.get_by_text("dodges whole words")).to_be_visible()
    player.close()
    player.press("Transcript")
    expect(player.dialog).to_be_visible()
    player.press("Copy")
    expect(player.feedback).to_have_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert "Please guess a letter: e\n" in copied
    assert f"Secret word: {player.value('secret')}\n" in copied
    assert faults_on_screen(player) == []
