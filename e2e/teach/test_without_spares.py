"""A teacher's and a pupil's everyday work never waits for the spare parts of Python."""

from playwright.sync_api import expect

from e2e.game.player import upload
from e2e.platform.support import spares_needed
from e2e.teach.classroom import hand_in_as, press, set_homework
from e2e.teach.test_lists_editor import cells, choose
from tests.lists.test_workbooks import workbook


def test_lists_homework_hand_ins_and_files_work_with_the_spare_parts_withheld(player, faults):
    page = player.page
    page.route("**/*-rest.*", lambda route: route.abort())
    page.on("dialog", lambda dialog: (faults.seen.append("the profile is stale"), dialog.dismiss()))
    faults.expect("-rest")

    player.open().begin_list(file=upload("a.csv", "żółw;turtle\nłódź;boat".encode("utf-16")))
    expect(cells(player)).to_have_count(4)
    choose(player, "b.xlsx", workbook(Words=[["fox", 0.5]]))
    expect(cells(player).first).to_have_text("fox")
    choose(player, "c.csv", "café;a drink\nthé;tea".encode("cp1252"))
    expect(cells(player)).to_have_text(["café", "a drink", "thé", "tea"])
    player.save_list()
    player.open(set_homework(player)).type("cafe\n\n")
    player.expect_pattern("___")
    player.type("the")
    player.open(hand_in_as(player, "Ana"))
    assert player.download("Download for Excel").read_bytes().startswith(b"PK")

    press(player.teach(), "Start from a topic")
    player.place.locator("[data-value=animals]").click()
    link = set_homework(player)
    player.menu("Export and import")
    exported = player.download("Export")
    player.forget().menu("Open a link")
    player.dialog.get_by_label("Paste the link").fill(link)
    player.type("\n")
    expect(page.locator("#heading")).to_contain_text("Word 1 of")
    player.menu("Export and import")
    player.dialog.get_by_label("Import a file").set_input_files(exported)
    expect(player.feedback).to_contain_text("Added")
    assert spares_needed(page) == []
