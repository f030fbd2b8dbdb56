"""The list editor, and what a list's language decides."""

from playwright.sync_api import expect

from e2e.game.player import blank_file, upload
from e2e.teach.classroom import hand_in_as, press, set_homework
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


def edit(player):
    """Open the only list in the editor."""
    player.teach().place.locator(".name").click()
    press(player, "Edit")
    expect(player.page.locator("#editor-source")).not_to_be_empty()


def language(player):
    return player.place.get_by_label("Language")


def choose(player, name, content):
    player.page.locator("#editor-file").set_input_files(upload(name, content))


def reading(player, sample):
    return player.place.get_by_role("radio", name=sample)


def test_an_old_files_letters_are_chosen_and_the_class_plays_them(regular, new_player):
    regular.begin_list(file=upload("3A.csv", "kapı;door\nilik;marrow".encode("cp1254")))
    reading(regular, "kapý").check()
    expect(cells(regular)).to_have_text(["kapý", "door", "ilik", "marrow"])
    reading(regular, "kapı").check()
    expect(cells(regular)).to_have_text(["kapı", "door", "ilik", "marrow"])
    expect(text_box(regular)).to_have_value("kapı;door\nilik;marrow")
    expect(language(regular)).to_have_value("tr")
    regular.save_list()
    link = set_homework(regular)

    pupil = new_player()
    pupil.page.add_init_script(VOICES)
    pupil.open(link)
    expect(pupil.page.get_by_test_id("word")).to_have_attribute("lang", "tr")
    expect(pupil.key("ı")).to_have_text("I")
    expect(pupil.key("i")).to_have_text("İ")
    pupil.type("KAPI")
    assert (pupil.state, pupil.pattern) == ("won", "kapı")
    pupil.press("Say")
    assert pupil.page.evaluate("spoken") == [["kapı", "tr-TR"]]

    edit(regular)
    expect(language(regular)).to_have_value("tr")


def test_polish_clues_leave_english_words_their_keys(regular):
    regular.begin_list(file=OWN_LISTS / "codepage-pl.csv")
    expect(reading(regular, "książka")).to_be_focused()
    expect(regular.place.get_by_text("Which of these is spelt right?")).to_be_in_viewport()
    expect(cells(regular).nth(1)).to_have_text("książka")
    expect(language(regular)).to_have_value("en")
    regular.save_list()
    press(regular, "Set homework", "Try it as a pupil")
    regular.expect_pattern("____")
    expect(regular.page.locator("[data-letter]")).to_have_count(26)


def test_a_text_file_needs_no_workbook_library_and_takes_a_language_chosen_meanwhile(player):
    held, fetched = [], []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.page.route("**/chardet.bin", lambda route: held.append(route))
    with player.page.expect_request("**/chardet.bin"):
        player.open().begin_list(file=upload("pl.txt", "żółw\nłoś".encode("cp1250")))
    language(player).select_option("pl")
    held[0].continue_()
    expect(cells(player)).to_have_text(["żółw", "", "łoś", ""])
    expect(language(player)).to_have_value("pl")
    assert not [url for url in fetched if "openpyxl" in url]


def test_a_file_that_has_no_words_as_guessed_can_still_be_read_another_way(author):
    author.begin_list(file=upload("ru.txt", "ч\r\n".encode("cp1251")))
    expect(author.feedback).to_contain_text("no words")
    reading(author, "ч").check()
    expect(cells(author)).to_have_text(["ч", ""])


def test_the_language_is_suggested_until_one_is_chosen(regular):
    regular.begin_list(text="año\ngato")
    expect(language(regular)).to_have_value("es")
    text_box(regular).fill("Straße\nBär")
    expect(language(regular)).to_have_value("de")
    language(regular).select_option("fr")
    text_box(regular).fill("pain\npiñata")
    expect(cells(regular).first).to_have_text("pain")
    expect(language(regular)).to_have_value("fr")
    regular.save_list()
    press(regular, "Set homework", "Try it as a pupil")
    regular.expect_pattern("____")
    expect(regular.page.get_by_test_id("word")).to_have_attribute("lang", "fr")


def test_an_unsaved_list_outlasts_a_reload_and_its_tab_until_it_is_saved(regular, new_player):
    regular.begin_list(file=OWN_LISTS / "codepage-pl.csv", title="Week 3")
    reading(regular, "ksi¹¿ka").check()
    expect(cells(regular).nth(1)).to_have_text("ksi¹¿ka")
    regular.reload().begin_list()
    expect(reading(regular, "ksi¹¿ka")).to_be_checked()
    reading(regular, "książka").check()
    regular.place.get_by_label("First row is a header").check()
    expect(cells(regular).first).to_have_text("spoon")
    regular.press("Swap word and clue")
    language(regular).select_option("cs")

    later = new_player(beside=regular).open()
    later.begin_list()
    expect(later.page.get_by_label("Title", exact=True)).to_have_value("Week 3")
    expect(language(later)).to_have_value("cs")
    language(later).select_option("pl")
    expect(cells(later).first).to_have_text("łyżka")
    later.save_list()
    edit(later)
    text_box(later).fill("kot")
    later.reload().begin_list()
    expect(text_box(later)).to_have_value("")
    edit(later)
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
    expect(player.place).to_contain_text("reloading the page would lose them")


def test_header_and_swap_outlast_typing_and_a_telling_clue_is_marked(author):
    text = "szó;jel\nkutya;dog\ntaxi;a yellow taxi"
    author.begin_list(text=text)
    expect(author.feedback).to_contain_text("1 clue has its own word in it: taxi.")
    expect(author.place.locator("mark")).to_have_text(["a yellow taxi"])
    author.place.get_by_label("First row is a header").check()
    expect(cells(author)).to_have_text(["kutya", "dog", "taxi", "a yellow taxi"])
    author.press("Swap word and clue")
    expect(cells(author)).to_have_text(["dog", "kutya", "a yellow taxi", "taxi"])
    expect(author.place.locator("mark")).to_have_count(0)
    text_box(author).fill(text + "\nhal;fish")
    expect(cells(author)).to_have_text(["dog", "kutya", "a yellow taxi", "taxi", "fish", "hal"])
    choose(author, "other.csv", b"ox;bull\nhen;bird")
    expect(cells(author)).to_have_text(["ox", "bull", "hen", "bird"])


def test_an_abandoned_edit_is_discarded_and_brought_back(regular):
    discard = regular.page.get_by_role("button", name="Discard changes")
    regular.begin_list(text="cat\ndog", title="Pets")
    regular.save_list()
    edit(regular)
    expect(cells(regular)).to_have_count(4)
    expect(discard).to_be_hidden()
    text_box(regular).fill("fox")
    regular.page.get_by_label("Title", exact=True).fill("Wild")
    edit(regular)
    regular.press("Discard changes")
    expect(text_box(regular)).to_have_value("cat\ndog\n")
    expect(regular.page.get_by_label("Title", exact=True)).to_have_value("Pets")
    expect(discard).to_be_hidden()
    regular.press("Undo")
    expect(cells(regular)).to_have_text(["fox", ""])
    expect(regular.page.get_by_label("Title", exact=True)).to_have_value("Wild")


def test_a_workbook_opens_at_its_first_sheet_and_a_damaged_one_changes_nothing(author):
    author.begin_list()
    rows = [["Clue", "Word"], ["light", "ışık"], [7, "yedi"]]
    choose(author, "b.xlsx", workbook(Words=rows, Marks=[["Ann", 3]]))
    expect(cells(author)).to_have_text(["ışık", "light", "yedi", "7"])
    expect(author.place).to_contain_text("Only the sheet “Words” was read.")
    choose(author, "c.xlsx", workbook(Words=rows)[:-40])
    expect(author.feedback).to_contain_text("cannot be opened")
    expect(cells(author)).to_have_count(4)


def test_a_library_that_does_not_arrive_is_explained_and_asked_for_again(player, faults):
    lost = "**/openpyxl.bin"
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


def test_after_one_visit_to_teach_a_file_becomes_homework_and_a_workbook_offline(new_player):
    player = new_player(service_workers="allow").open("teach")
    expect(player.page.locator("#offline-status")).to_have_attribute("data-offline", "ready")
    player.page.context.set_offline(True)
    player.reload().begin_list(file=upload("a.csv", "café;a drink\nthé;tea".encode("cp1252")))
    expect(cells(player)).to_have_text(["café", "a drink", "thé", "tea"])
    link = set_homework(player)
    expect(player.place.locator("#homework-code img")).to_be_attached()
    player.open(link).type("cafe\n\n")
    player.expect_pattern("___")
    player.type("the")
    player.open(hand_in_as(player, "Ana"))
    expect(player.feedback).to_contain_text("here already")
    assert player.download("Download for Excel").read_bytes().startswith(b"PK")


def test_an_empty_file_gets_an_answer(author):
    author.begin_list(file=upload("nothing.txt", b""))
    expect(author.feedback).to_contain_text("The list is empty")


def test_foreign_words_without_accents_raise_a_question(author):
    author.begin_list(text="pain\nchat\nmaison\nchien\nfromage")
    question = author.page.locator("#editor-doubt")
    expect(question).to_contain_text("Is the language right?")
    author.page.get_by_label("Words, one a line").fill("pain\nchat\nice cream\nPikachu")
    expect(question).to_be_empty()


def test_files_are_dropped_chosen_or_refused_and_columns_picked(author, tmp_path):
    dropped = author.page.evaluate_handle(
        """() => {
          const data = new DataTransfer();
          data.items.add(new File(["chat,cat,noun\\nchien,dog,noun"], "French.csv"));
          return data;
        }"""
    )
    author.body.dispatch_event("drop", {"dataTransfer": dropped})
    author.page.get_by_label("Words are in").select_option("1")
    author.page.get_by_label("Clues are in").select_option("0")
    cells = author.page.locator("#editor-preview td")
    expect(cells).to_have_text(["cat", "chat", "dog", "chien"])
    for file, cause in [
        (upload("list.pdf", b"%PDF-1.7\n"), "PDF"),
        (blank_file(tmp_path / "big.txt", 11_000_000), "10 MB"),
    ]:
        author.page.locator("#editor-file").set_input_files(file)
        expect(author.feedback).to_contain_text(cause)
        expect(cells).to_have_count(4)
    for encoding in ("cp1252", "utf-16", "utf-8-sig"):
        file = upload("list.csv", f"fenêtre;in {encoding}\ncafé;a drink".encode(encoding))
        author.page.locator("#editor-file").set_input_files(file)
        if encoding == "cp1252":
            author.place.get_by_role("radio", name="fenêtre").check()
        expect(cells).to_have_text(["fenêtre", f"in {encoding}", "café", "a drink"])


def test_the_editor_loses_no_words_and_no_list(regular):
    text = regular.page.get_by_label("Words, one a line")
    regular.begin_list(file=upload("3A.txt", b"cat\r\ndog\r\n"))
    expect(text).to_have_value("cat\ndog\n")
    regular.save_list()
    regular.begin_list(text="cat\ndog", title="3B")
    regular.press("Save list")
    expect(regular.feedback).to_contain_text("“3A” has exactly these words")
    for before, after in (("cat\ndog\n", "cat\ndog\nfox"), ("cat\ndog\nfox", "")):
        edit(regular)
        expect(text).to_have_value(before)
        text.fill(after)
        regular.begin_list()
    expect(text).to_have_value("cat\ndog")
