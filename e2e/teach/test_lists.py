"""A teacher's lists, and the places where their links go."""

import re

from playwright.sync_api import expect

from e2e.game.player import upload
from e2e.teach.classroom import expect_title, homework_link, make_list, press, set_homework, stored
from tests.support import own_list
from tests.tab import Tab


def upload_list(teacher, words):
    teacher.begin_list(file=upload("Long.txt", "\n".join(words).encode()))
    teacher.save_list()


def back(teacher, title):
    teacher.page.evaluate("setTimeout(() => history.back())")
    expect_title(teacher, title)


def test_teach_is_a_page_with_no_game_and_back_retraces_each_step(player):
    player.open("teach")
    assert (player.state, stored(player, "game")) == ("teach", [])
    expect(player.page.get_by_test_id("word")).to_be_hidden()
    player.begin_list(text="cat\nhen", title="Pets")
    link = set_homework(player)
    assert homework_link(player.reload()) == link
    press(player, "Try it as a pupil")
    player.expect_pattern("___")
    player.type("cat")
    back(player, "Pets")
    press(player, "Show or share")
    expect(player.dialog).to_be_visible()
    back(player, "Pets")
    expect(player.dialog).to_have_count(0)
    press(player, "Classes")
    expect_title(player, "Classes")
    for title in ("Pets", "Lists"):
        back(player, title)
    assert stored(player, "game") + stored(player, "trial") == []
    player.open("teach=list/0123456789abcdef")
    expect_title(player, "That is not here")


def test_a_list_is_edited_and_deleted_and_its_options_and_game_survive(teacher):
    teacher.page.evaluate("navigator.storage.persist = async () => (window.asked = true); 0")
    make_list(teacher, "otter\nbadger", "Old")
    assert teacher.page.evaluate("window.asked")
    teacher.place.get_by_text("Options").click()
    teacher.place.get_by_label("Misses allowed").select_option("3")
    teacher.open(set_homework(teacher)).type("t")
    assert teacher.value("guesses-left") == "3"
    expect(teacher.page.get_by_role("button", name="Teach")).to_have_count(0)
    press(teacher.open("teach"), "Old", "Edit")
    text = teacher.page.get_by_label("Words, one a line")
    expect(text).to_have_value("otter\nbadger\n")
    text.fill("stoat\nmole\nvole")
    teacher.page.get_by_label("Title", exact=True).fill("New")
    teacher.save_list()
    expect(teacher.place.get_by_label("Misses allowed")).to_have_value("3")

    press(teacher, "Delete this list")
    expect(teacher.feedback).to_contain_text("“New” is deleted.")
    press(teacher, "Classes", "Lists", "Undo")
    expect(teacher.place.get_by_role("listitem")).to_contain_text(["New 3 words"])
    teacher.open("seed=other").menu("My games")
    press(teacher, "Resume")
    teacher.expect_pattern("_tt__")


def test_lists_sort_as_people_expect_and_are_searched(teacher):
    tab, titles = Tab(), ["Eliza", "Émile", "emma", "week 2", "Week 10", "Zoo"]
    for title, word in zip(titles, ["ant", "bee", "cat", "doe", "élan", "fox"], strict=True):
        tab.app.library.keep(own_list(word), title, listed=True)
    teacher.page.evaluate("stored => Object.assign(localStorage, stored).length", tab.storage.data)
    names, search = teacher.teach().place.locator(".name b"), teacher.place.get_by_label("Search")
    for typed, found in (("EMI", ["Émile"]), ("elan", ["Week 10"]), ("q", []), ("", titles)):
        search.fill(typed)
        expect(names).to_have_text(found)
        expect(search).to_be_focused()


def test_a_colleague_gets_an_editable_copy_once(teacher):
    make_list(teacher, "año - year\nniño - child", "Spanish & more")
    press(teacher.teach(), "Send to a colleague")
    link = teacher.shared_link()
    teacher.close()
    assert teacher.forget().open(link[:-30]).state == "error"
    for news in ("now in your lists", "have this list already"):
        teacher.open(link)
        expect(teacher.feedback).to_contain_text(news)
        expect_title(teacher, "Spanish & more")
    press(teacher, "Edit")
    expect(teacher.page.locator("#editor-language")).to_have_value("es")
    expect(teacher.page.locator("#editor-preview")).to_contain_text("niño")


def test_a_topic_is_printed_in_its_language_and_its_homework_is_kept(teacher):
    page = teacher.page
    page.evaluate("window.print = () => (window.printed = true); 0")
    press(teacher.teach(), "Start from a topic")
    teacher.place.get_by_label("Language of the words").select_option("es")
    teacher.place.locator("[data-value=animals]").click()
    teacher.place.get_by_label("How many words").select_option("All")
    expect(teacher.feedback).to_contain_text("Other words")
    press(teacher, "Print a worksheet")
    expect(page.locator("#worksheet .blanks").nth(25)).to_be_attached()
    assert page.evaluate("window.printed")
    assert "caballo" not in page.locator("#worksheet").text_content()
    page.emulate_media(media="print")
    expect(page.locator("body > :visible")).to_have_id("worksheet")
    page.emulate_media(media="screen")
    press(teacher, "Print the answers")
    expect(page.locator("#worksheet")).to_contain_text("caballo")
    link = set_homework(teacher)
    expect(page.locator("#worksheet")).to_be_empty()
    press(teacher, "Show or share")
    expect(teacher.dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(teacher.dialog).not_to_contain_text("too dense")
    teacher.close()
    press(teacher.teach(), "Start from a topic")
    teacher.place.locator("[data-value=animals]").click()
    assert set_homework(teacher) == link


def test_a_long_link_comes_as_a_short_one_and_a_file(teacher, words):
    upload_list(teacher, words[::500])
    press(teacher, "Set homework", "Show or share")
    expect(teacher.dialog).to_contain_text("too dense to scan")
    expect(teacher.dialog).not_to_contain_text("Google Classroom")
    teacher.close()
    upload_list(teacher, words[::90])
    press(teacher, "Set homework", "Show or share")
    expect(teacher.dialog).to_contain_text("Google Classroom")
    expect(teacher.dialog).to_contain_text("too long for a QR code")
    press(teacher, "Copy short link")
    link, file = teacher.shared_link(), teacher.download("Download the list")
    assert len(link) < 220
    assert words[900] not in file.read_text()
    teacher.close()

    for address in (link, re.sub(r"homework=\w+", "teams=2", link.replace("v=3", "v=2"))):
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


def test_a_list_that_no_link_can_carry_goes_as_a_file(teacher, words):
    upload_list(teacher, words[::9])
    assert teacher.download("Send to a colleague").read_text().split()[-1] == words[::9][-1]
    press(teacher, "Set homework")
    expect(teacher.place).to_contain_text("too long to fit in a link")
    press(teacher, "Show or share")
    expect(teacher.dialog).to_be_visible()
    assert teacher.download("Download the list").read_text().startswith("hangman-list:")
    teacher.close()
