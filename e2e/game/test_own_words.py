from playwright.sync_api import expect

from e2e.game.player import blank_file, upload


def challenge(player, word, clue=""):
    player.press("Play", "Challenge a friend")
    player.dialog.get_by_label("Word or phrase").fill(word)
    player.dialog.get_by_label("Clue").fill(clue)


def test_a_challenge_travels_in_a_link_that_hides_it(regular, new_player):
    player = regular
    challenge(player.open(), "Café don’t", "<img src=x onerror=alert(1)>")
    player.press("Get a link")
    link = player.shared_link()
    assert "caf" not in link.lower()
    friend = new_player().open(link)
    assert friend.pattern == "____ ___'_"
    expect(friend.page.locator("#clue")).to_have_text("<img src=x onerror=alert(1)>")
    friend.type("ec")
    assert friend.reload().pattern == "C__é ___'_"
    assert friend.open(link[:-30]).state == "error"


def test_a_challenge_is_handed_over_with_keys_for_its_alphabet(player):
    challenge(player.open(), "猫")
    player.press("Hand over")
    expect(player.feedback).to_contain_text("no key for “猫”")
    player.dialog.get_by_label("Hide it").check()
    word = player.dialog.get_by_label("Word or phrase")
    expect(word).to_have_css("-webkit-text-security", "disc")
    word.fill("Γάτα")
    player.press("Hand over")
    expect(player.page.locator("[data-letter]")).to_have_count(24)
    assert player.page.locator("#challenge-form [name=word]").input_value() == ""
    player.tap("γατ")
    assert (player.state, player.pattern) == ("won", "Γάτα")


def test_files_are_dropped_chosen_or_refused_and_columns_picked(player, tmp_path):
    player.open()
    dropped = player.page.evaluate_handle(
        """() => {
          const data = new DataTransfer();
          data.items.add(new File(["chat,cat,noun\\nchien,dog,noun"], "French.csv"));
          return data;
        }"""
    )
    player.body.dispatch_event("drop", {"dataTransfer": dropped})
    player.page.get_by_label("Words are in").select_option("1")
    player.page.get_by_label("Clues are in").select_option("0")
    cells = player.page.locator("#editor-preview td")
    expect(cells).to_have_text(["cat", "chat", "dog", "chien"])
    for file, cause in [
        (upload("list.pdf", b"%PDF-1.7\n"), "PDF"),
        (blank_file(tmp_path / "big.txt", 11_000_000), "10 MB"),
    ]:
        player.page.locator("#editor-file").set_input_files(file)
        expect(player.feedback).to_contain_text(cause)
        expect(cells).to_have_count(4)
    for encoding in ("cp1252", "utf-16", "utf-8-sig"):
        file = upload("list.csv", f"fenêtre;in {encoding}\ncafé;a drink".encode(encoding))
        player.page.locator("#editor-file").set_input_files(file)
        if encoding == "cp1252":
            player.dialog.get_by_role("radio", name="fenêtre").check()
        expect(cells).to_have_text(["fenêtre", f"in {encoding}", "café", "a drink"])


def watch_with_dictionary(player, path, game, length):
    player.open().begin_list(file=path)
    player.save_list()
    player.close()
    player.press("Lab", "Watch the cheat")
    form = player.page.locator("#new-game-dialog")
    expect(form).to_be_visible()
    form.get_by_role("radio", name=game).check()
    form.locator("#new-words").select_option(label=path.stem)
    form.get_by_label("Length").select_option(length)
    return form


def test_dukes_list_reproduces_its_smarty_game(player, shared):
    form = watch_with_dictionary(player, shared("course-lists/duke-lowerwords.txt"), "Smarty", "7")
    form.get_by_label("Misses allowed").fill("8")
    player.press("Start")
    expect(player.page.get_by_test_id("candidates")).to_have_attribute("data-value", "7359")
    player.type("ieaourts")
    assert player.reload().value("candidates") == "20"
    player.type("dnmblf")
    assert (player.state, player.pattern, player.value("candidates")) == ("lost", "_umbled", "2")


def test_mits_list_reproduces_its_hints(player, shared):
    form = watch_with_dictionary(player, shared("course-lists/mit-words.txt"), "hints", "5")
    form.get_by_label("Secret word").fill("ample")
    player.press("Start")
    player.expect_pattern("_____")
    expect(player.page.get_by_test_id("secret")).to_be_visible()
    player.type("apl*")
    expect(player.panel.locator("li")).to_have_text(["ample", "amply"])


def test_the_same_challenge_set_twice_is_a_new_game(regular):
    player = regular
    for _ in range(2):
        challenge(player, "cat")
        player.press("Hand over")
        player.expect_pattern("___")
        player.type("cat")


def test_the_editor_loses_no_words_and_no_list(player):
    text = player.page.get_by_label("Words, one a line")
    player.open().begin_list(file=upload("3A.txt", b"cat\r\ndog\r\n"))
    expect(text).to_have_value("cat\ndog\n")
    player.save_list()
    player.close()
    player.begin_list(text="cat\ndog", title="3B")
    player.press("Save list")
    expect(player.feedback).to_contain_text("“3A” has exactly these words")
    player.close()
    for before, after in (("cat\ndog\n", "cat\ndog\nfox"), ("cat\ndog\nfox", "")):
        player.press("Teach", "Edit")
        expect(text).to_have_value(before)
        text.fill(after)
        player.close()
    player.begin_list()
    expect(text).to_have_value("cat\ndog")


def test_a_saved_list_is_the_dictionary_of_an_ordinary_game(player):
    player.open().begin_list(text="cat\ncot\ndog", title="Pets")
    player.save_list()
    player.press("Use as the dictionary")
    expect(player.page.locator("#new-game-dialog")).to_be_visible()
    player.press("Start")
    player.expect_pattern("___")
    player.type("*")
    expect(player.panel.locator("li")).to_have_text(["cat", "cot", "dog"])
