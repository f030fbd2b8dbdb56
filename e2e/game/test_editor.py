"""The list editor, and what a list's language decides."""

import pytest
from playwright.sync_api import expect

from e2e.game.player import upload
from tests.lists.test_workbooks import workbook
from tests.test_cli import OWN_LISTS

# A headless browser has no voices of its own.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => ["en-GB", "tr-TR"].map((lang) => ({ lang, localService: true }));
speechSynthesis.speak = ({ text, lang }) => spoken.push([text, lang]);
"""
FILL = """(name) => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { window[name].setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def cells(player):
    return player.page.locator("#editor-preview table").last.locator("td")


def text_box(player):
    return player.page.get_by_label("Words, one a line")


def language(player):
    return player.dialog.get_by_label("Language")


def choose(player, name, content):
    player.page.locator("#editor-file").set_input_files(upload(name, content))


def reading(player, sample):
    return player.dialog.get_by_role("radio", name=sample)


def test_an_old_files_letters_are_chosen_and_the_class_plays_them(player, new_player):
    player.open().begin_list(file=upload("3A.csv", "kapı;door\nilik;marrow".encode("cp1254")))
    reading(player, "kapý").check()
    expect(cells(player)).to_have_text(["kapý", "door", "ilik", "marrow"])
    reading(player, "kapı").check()
    expect(cells(player)).to_have_text(["kapı", "door", "ilik", "marrow"])
    expect(text_box(player)).to_have_value("kapı;door\nilik;marrow")
    expect(language(player)).to_have_value("tr")
    player.save_list()
    player.press("Get link")

    pupil = new_player()
    pupil.page.add_init_script(VOICES)
    pupil.open(player.shared_link())
    expect(pupil.page.get_by_test_id("word")).to_have_attribute("lang", "tr")
    expect(pupil.key("ı")).to_have_text("I")
    expect(pupil.key("i")).to_have_text("İ")
    pupil.type("KAPI")
    assert (pupil.state, pupil.pattern) == ("won", "kapı")
    pupil.press("Say")
    assert pupil.page.evaluate("spoken") == [["kapı", "tr-TR"]]

    player.reload().press("Teach", "Edit")
    expect(language(player)).to_have_value("tr")


def test_polish_clues_leave_english_words_their_keys(player):
    player.open().begin_list(file=OWN_LISTS / "codepage-pl.csv")
    expect(reading(player, "książka")).to_be_focused()
    expect(player.dialog.get_by_text("Which of these is spelt right?")).to_be_in_viewport()
    expect(cells(player).nth(1)).to_have_text("książka")
    expect(language(player)).to_have_value("en")
    player.save_list()
    player.press("Play here")
    player.expect_pattern("____")
    expect(player.page.locator("[data-letter]")).to_have_count(26)


def test_a_language_chosen_while_a_file_opens_is_the_files(player):
    held = []
    player.page.route("**/chardet.bin", lambda route: held.append(route))
    with player.page.expect_request("**/chardet.bin"):
        player.open().begin_list(file=upload("pl.txt", "żółw\nłoś".encode("cp1250")))
    language(player).select_option("pl")
    held[0].continue_()
    expect(cells(player)).to_have_text(["żółw", "", "łoś", ""])
    expect(language(player)).to_have_value("pl")


def test_a_file_that_has_no_words_as_guessed_can_still_be_read_another_way(player):
    player.open().begin_list(file=upload("ru.txt", "ч\r\n".encode("cp1251")))
    expect(player.feedback).to_contain_text("no words")
    reading(player, "ч").check()
    expect(cells(player)).to_have_text(["ч", ""])


def test_the_language_is_suggested_until_one_is_chosen(player):
    player.open().begin_list(text="año\ngato")
    expect(language(player)).to_have_value("es")
    text_box(player).fill("Straße\nBär")
    expect(language(player)).to_have_value("de")
    language(player).select_option("fr")
    text_box(player).fill("pain\npiñata")
    expect(cells(player).first).to_have_text("pain")
    expect(language(player)).to_have_value("fr")
    player.save_list()
    player.press("Play here")
    player.expect_pattern("____")
    expect(player.page.get_by_test_id("word")).to_have_attribute("lang", "fr")


def test_a_challenge_is_in_the_language_that_its_form_suggests(player):
    player.open().press("Play", "Challenge a friend")
    for word, code in [("Straße", "de"), ("Pokémon", "en"), ("año", "es")]:
        player.dialog.get_by_label("Word or phrase").fill(word)
        expect(language(player)).to_have_value(code)
    player.press("Hand over")
    player.expect_pattern("___")
    expect(player.page.get_by_test_id("word")).to_have_attribute("lang", "es")
    player.type("ano")
    assert player.pattern == "a_o"
    player.tap("ñ")
    assert player.state == "won"


def test_a_polish_challenge_has_the_keys_that_its_word_does_not_need(player):
    player.open().press("Play", "Challenge a friend")
    player.dialog.get_by_label("Word or phrase").fill("żółw")
    player.press("Hand over")
    player.expect_pattern("____")
    expect(player.page.locator("[data-letter]")).to_have_count(35)
    player.tap("q")
    assert player.value("guesses-left") == "7"


def test_an_unsaved_list_outlasts_a_reload_and_its_tab_until_it_is_saved(player, new_player):
    player.open().begin_list(file=OWN_LISTS / "codepage-pl.csv", title="Week 3")
    reading(player, "ksi¹¿ka").check()
    expect(cells(player).nth(1)).to_have_text("ksi¹¿ka")
    player.reload().begin_list()
    expect(reading(player, "ksi¹¿ka")).to_be_checked()
    reading(player, "książka").check()
    player.dialog.get_by_label("First row is a header").check()
    expect(cells(player).first).to_have_text("spoon")
    player.press("Swap word and clue")
    language(player).select_option("cs")

    later = new_player(beside=player).open()
    later.begin_list()
    expect(later.page.get_by_label("Title")).to_have_value("Week 3")
    expect(language(later)).to_have_value("cs")
    language(later).select_option("pl")
    expect(cells(later).first).to_have_text("łyżka")
    later.save_list()
    later.close()
    later.press("Teach", "Edit")
    text_box(later).fill("kot")
    later.reload().begin_list()
    expect(text_box(later)).to_have_value("")
    later.close()
    later.press("Teach", "Edit")
    expect(text_box(later)).to_have_value("kot")
    later.press("Discard changes")
    expect(cells(later).first).to_have_text("łyżka")
    assert "unsaved" not in later.page.evaluate(
        "Object.keys({...localStorage, ...sessionStorage}).join()"
    )


def test_an_unsaved_list_outlasts_a_reload_when_storage_is_full(player):
    player.open().page.evaluate(FILL, "localStorage")
    player.begin_list(text="cat\ndog", title="Pets")
    player.reload().begin_list()
    expect(cells(player)).to_have_text(["cat", "", "dog", ""])
    expect(player.page.locator("#editor-unkept")).to_be_empty()
    player.page.evaluate(FILL, "sessionStorage")
    text_box(player).fill("cat\ndog\nhamster")
    expect(player.dialog).to_contain_text("reloading the page would lose them")


def test_header_and_swap_outlast_typing_and_a_telling_clue_is_marked(player):
    text = "szó;jel\nkutya;dog\ntaxi;a yellow taxi"
    player.open().begin_list(text=text)
    expect(player.feedback).to_contain_text("1 clue has its own word in it: taxi.")
    expect(player.dialog.locator("mark")).to_have_text(["a yellow taxi"])
    player.dialog.get_by_label("First row is a header").check()
    expect(cells(player)).to_have_text(["kutya", "dog", "taxi", "a yellow taxi"])
    player.press("Swap word and clue")
    expect(cells(player)).to_have_text(["dog", "kutya", "a yellow taxi", "taxi"])
    expect(player.dialog.locator("mark")).to_have_count(0)
    text_box(player).fill(text + "\nhal;fish")
    expect(cells(player)).to_have_text(["dog", "kutya", "a yellow taxi", "taxi", "fish", "hal"])
    choose(player, "other.csv", b"ox;bull\nhen;bird")
    expect(cells(player)).to_have_text(["ox", "bull", "hen", "bird"])


def test_an_abandoned_edit_is_discarded_and_brought_back(player):
    discard = player.page.get_by_role("button", name="Discard changes")
    player.open().begin_list(text="cat\ndog", title="Pets")
    player.save_list()
    player.close()
    player.press("Teach", "Edit")
    expect(cells(player)).to_have_count(4)
    expect(discard).to_be_hidden()
    text_box(player).fill("fox")
    player.page.get_by_label("Title").fill("Wild")
    player.close()
    player.press("Teach", "Edit", "Discard changes")
    expect(text_box(player)).to_have_value("cat\ndog\n")
    expect(player.page.get_by_label("Title")).to_have_value("Pets")
    expect(discard).to_be_hidden()
    player.press("Undo")
    expect(cells(player)).to_have_text(["fox", ""])
    expect(player.page.get_by_label("Title")).to_have_value("Wild")


def test_a_workbook_opens_and_only_then_is_its_library_fetched(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.open().begin_list(file=upload("a.csv", "Word,Clue\ncafé,a drink".encode("utf-8-sig")))
    expect(cells(player)).to_have_text(["café", "a drink"])
    assert not [url for url in fetched if "openpyxl" in url]
    rows = [["Clue", "Word"], ["light", "ışık"], [7, "yedi"]]
    choose(player, "b.xlsx", workbook(Words=rows, Marks=[["Ann", 3]]))
    expect(cells(player)).to_have_text(["ışık", "light", "yedi", "7"])
    expect(player.dialog).to_contain_text("Only the sheet “Words” was read.")
    assert [url for url in fetched if "openpyxl" in url]
    choose(player, "c.xlsx", workbook(Words=rows)[:-40])
    expect(player.feedback).to_contain_text("cannot be opened")
    expect(cells(player)).to_have_count(4)


@pytest.mark.parametrize("lost", ["**/openpyxl.bin", "**/library-rest.bin"])
def test_a_library_that_does_not_arrive_is_explained_and_asked_for_again(player, faults, lost):
    faults.expect("ERR_FAILED")
    player.page.route(lost, lambda route: route.abort())
    player.open().begin_list(text="cat\ndog")
    expect(player.feedback).to_have_text("2 words.")
    choose(player, "b.xlsx", workbook(Words=[["fox"]]))
    expect(player.feedback).to_contain_text("“b.xlsx” needs a download")
    expect(text_box(player)).to_have_value("cat\ndog")
    player.page.unroute(lost)
    choose(player, "b.xlsx", workbook(Words=[["fox"]]))
    expect(cells(player)).to_have_text(["fox", ""])


def test_an_old_text_file_opens_offline_after_one_visit(new_player):
    player = new_player(service_workers="allow").open()
    expect(player.page.locator("#offline-status")).to_have_attribute("data-offline", "ready")
    player.page.context.set_offline(True)
    player.reload().begin_list(file=upload("a.csv", "café;a drink\nthé;tea".encode("cp1252")))
    expect(cells(player)).to_have_text(["café", "a drink", "thé", "tea"])


def test_an_empty_file_gets_an_answer(player):
    player.open().begin_list(file=upload("nothing.txt", b""))
    expect(player.feedback).to_contain_text("The list is empty")


def test_foreign_words_without_accents_raise_a_question(player):
    player.open().begin_list(text="pain\nchat\nmaison\nchien\nfromage")
    question = player.page.locator("#editor-doubt")
    expect(question).to_contain_text("Is the language right?")
    player.page.get_by_label("Words, one a line").fill("pain\nchat\nice cream\nPikachu")
    expect(question).to_be_empty()
