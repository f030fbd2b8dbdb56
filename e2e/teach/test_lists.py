"""A teacher's lists, and the places where their links go."""

from playwright.sync_api import expect

from e2e.game.player import upload
from e2e.teach.classroom import expect_accessible, make_list, press, stored


def upload_list(teacher, words):
    teacher.begin_list(file=upload("Long.txt", "\n".join(words).encode()))
    teacher.save_list()


def test_a_list_is_edited_and_deleted_and_its_options_and_game_survive(teacher):
    teacher.page.evaluate("navigator.storage.persist = async () => (window.asked = true); 0")
    make_list(teacher, "otter\nbadger", "Old")
    assert teacher.page.evaluate("window.asked")
    teacher.dialog.get_by_label("Misses allowed").fill("3")
    press(teacher, "Play here")
    teacher.expect_pattern("_____")
    teacher.type("t")
    expect(teacher.page.get_by_role("button", name="Teach")).to_have_count(0)
    press(teacher.open("seed=a"), "Teach", "Edit")
    text = teacher.page.get_by_label("Words, one a line")
    expect(text).to_have_value("otter\nbadger\n")
    text.fill("stoat\nmole\nvole")
    teacher.page.get_by_label("Title").fill("New")
    teacher.save_list()
    expect(teacher.dialog.get_by_label("Misses allowed")).to_have_value("3")
    teacher.close()

    press(teacher, "Teach")
    rows = teacher.dialog.get_by_role("listitem")
    expect(rows).to_contain_text(["New 3 words"])
    expect_accessible(teacher)
    teacher.dialog.get_by_role("button", name="Delete").dblclick()
    expect(rows).to_have_count(0)
    assert len(stored(teacher, "list")) == 2
    teacher.close()
    press(teacher, "Teach", "Undo")
    expect(rows).to_contain_text(["New 3 words"])
    teacher.close()
    teacher.open("seed=other").menu("My games")
    press(teacher, "Resume")
    teacher.expect_pattern("_tt__")


def test_a_topic_is_printed_and_copied_in_its_language(teacher):
    page = teacher.page
    page.evaluate("window.print = () => (window.printed = true); 0")
    press(teacher, "Teach", "Start from a topic")
    teacher.dialog.locator("#teach-language").select_option("es")
    press(teacher, "Animals", "Print a worksheet")
    expect(page.locator("#worksheet .blanks")).to_have_count(10)
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(page.locator("body > :visible")).to_have_id("worksheet")
    expect(page.locator("#worksheet .answers")).to_have_css("break-before", "page")
    page.emulate_media(media="screen")
    expect(page.locator("#worksheet")).to_be_hidden()
    press(teacher, "Copy and edit")
    expect(page.locator("#editor-preview")).to_contain_text("caballo")
    expect(page.locator("#editor-language")).to_have_value("es")
    expect(page.locator("#worksheet")).to_be_empty()
    teacher.close()


def test_a_long_link_comes_as_a_short_one_and_a_file(teacher, words):
    upload_list(teacher, words[::500])
    press(teacher, "Get link")
    expect(teacher.dialog).to_contain_text("too dense to scan")
    expect(teacher.dialog).not_to_contain_text("Google Classroom")
    teacher.close()
    upload_list(teacher, words[::90])
    press(teacher, "Get link")
    expect(teacher.dialog).to_contain_text("Google Classroom")
    expect(teacher.dialog).to_contain_text("too long for a QR code")
    press(teacher, "Copy short link")
    link, file = teacher.shared_link(), teacher.download("Download the list")
    assert len(link) < 200
    assert words[900] not in file.read_text()
    teacher.close()

    for address in (link, link.replace("&list=", "&teams=2&list=")):
        teacher.page.evaluate("localStorage.clear()")
        teacher.menu("Open a link")
        field = teacher.dialog.get_by_label("Paste the link")
        field.fill("https://example.org/")
        teacher.type("\n")
        expect(teacher.feedback).to_contain_text("not a link to a game")
        field.fill(f"Try {address} tonight")
        teacher.type("\n")
        expect(teacher.body).to_have_attribute("data-state", "error")
        chooser = teacher.page.get_by_label("Choose the list’s file")
        chooser.set_input_files(upload("other.txt", b"cat\ndog"))
        expect(teacher.page.locator("#problem")).to_contain_text("not the list")
        chooser.set_input_files(file)
        expect(teacher.body).to_have_attribute("data-state", "playing")
        assert teacher.pattern == "_" * len(words[0])
        if address == link:
            press(teacher, "Share")
            expect(teacher.dialog.get_by_role("button", name="Download")).to_have_count(0)
            teacher.close()
    expect(teacher.page.locator("#scoreboard")).to_be_visible()


def test_a_list_that_no_link_can_carry_says_so(teacher, words):
    upload_list(teacher, words[::9])
    press(teacher, "Get link")
    expect(teacher.dialog).to_contain_text("too long to fit in a link")
    assert teacher.download("Download the list").read_text().startswith("hangman-list:")
    teacher.close()


def test_a_topics_homework_is_kept_and_gives_its_link_again(teacher):
    teacher.page.evaluate("navigator.storage.persist = async () => (window.askedAgain = true); 0")
    press(teacher, "Teach", "Start from a topic", "Animals", "Get link")
    expect(teacher.feedback).to_contain_text("download a copy")
    link = teacher.shared_link()
    assert teacher.page.evaluate("window.askedAgain")
    teacher.close()
    press(teacher, "Teach", "Use", "Get link")
    assert teacher.shared_link() == link
    teacher.close()
