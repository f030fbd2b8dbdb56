"""A saved list as the dictionary of an ordinary game."""

from playwright.sync_api import expect


def watch_with_dictionary(player, path, game, length):
    player.begin_list(file=path)
    player.save_list()
    player.press("Lab", "Watch the cheat")
    form = player.page.locator("#new-game-dialog")
    expect(form).to_be_visible()
    form.get_by_role("radio", name=game).check()
    form.locator("#new-words").select_option(label=path.stem)
    form.get_by_label("Length").select_option(length)
    return form


def test_dukes_list_reproduces_its_smarty_game(regular, shared):
    form = watch_with_dictionary(regular, shared("course-lists/duke-lowerwords.txt"), "Smarty", "7")
    form.get_by_label("Misses allowed").fill("8")
    regular.press("Start")
    expect(regular.page.get_by_test_id("candidates")).to_have_attribute("data-value", "7359")
    regular.type("ieaourts")
    assert regular.reload().value("candidates") == "20"
    regular.type("dnmblf")
    assert (regular.state, regular.pattern, regular.value("candidates")) == ("lost", "_umbled", "2")


def test_mits_list_reproduces_its_hints(regular, shared):
    form = watch_with_dictionary(regular, shared("course-lists/mit-words.txt"), "hints", "5")
    form.get_by_label("Secret word").fill("ample")
    regular.press("Start")
    regular.expect_pattern("_____")
    expect(regular.page.get_by_test_id("secret")).to_be_visible()
    regular.type("apl*")
    expect(regular.panel.locator("li")).to_have_text(["ample", "amply"])


def test_a_saved_list_is_the_dictionary_of_an_ordinary_game(regular):
    regular.begin_list(text="cat\ncot\ndog", title="Pets")
    regular.save_list()
    regular.press("Play other games with these words")
    expect(regular.page.locator("#new-game-dialog")).to_be_visible()
    regular.press("Start")
    regular.expect_pattern("___")
    regular.type("*")
    expect(regular.panel.locator("li")).to_have_text(["cat", "cot", "dog"])
