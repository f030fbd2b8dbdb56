"""Export and import."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.game.player import blank_file, upload

SAMPLE = Path(__file__).parents[2] / "tests/data/export-v1.json"


def test_export_and_import_move_everything_to_a_new_device(regular, tmp_path):
    def take(player, file, answer):
        player.menu("Export and import")
        player.dialog.get_by_label("Import a file").set_input_files(file)
        expect(player.feedback).to_contain_text(answer)
        player.close()

    take(regular, SAMPLE, "Added 5 games and 1 list")
    regular.menu("Export and import")
    exported = regular.download("Export")
    phone = regular.forget()
    expect(phone.page.locator("html")).not_to_have_attribute("data-theme", "dark")
    take(phone, upload("notes.json", b"{}"), "not a whole Hangman export")
    take(phone, upload("nothing.json", b""), "That file is empty")
    take(phone, blank_file(tmp_path / "huge.json", 20_000_001), "too large")
    assert phone.page.evaluate("localStorage.length") == 0
    take(phone, exported, "Added 5 games and 1 list")
    take(phone, exported, "6")
    assert phone.record("classic")[:3] == [1, 1, 1]
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_win_that_an_import_replaced_is_named_and_can_be_brought_back(regular):
    link = "topic=animals&seed=k3"
    regular.open(link).type("zxjkvwfbgypdmc")
    assert regular.state == "lost"
    word = regular.value("secret")
    regular.menu("Export and import")
    earlier_loss = regular.download("Export")
    regular.page.evaluate("localStorage.clear()")
    regular.open("topic=any&seed=elsewhere").open(link).type("".join(set(word)))

    regular.menu("Export and import")
    regular.dialog.get_by_label("Import a file").set_input_files(earlier_loss)
    expect(regular.feedback).to_contain_text("yours was: 3 stars")
    expect(regular.body).to_have_attribute("data-state", "lost")
    regular.press("Bring back my games")
    expect(regular.body).to_have_attribute("data-state", "won")
    expect(regular.page.locator("#backup-undo")).to_be_hidden()
