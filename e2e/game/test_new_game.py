"""The form for a game of one's own choosing, or for watching a cheater."""

from playwright.sync_api import expect


def test_the_new_game_dialog_suggests_misses_that_fit_the_length(regular):
    field = regular.new_game_form()
    misses = field("Misses allowed")
    expect(misses).to_be_disabled()
    field("Nemesis").check()
    field("Length").select_option("12")
    expect(misses).to_have_value("8")
    field("Length").select_option("4")
    expect(misses).not_to_have_value("8")
    assert int(misses.input_value()) > 12
    misses.fill("3")
    regular.press("Start")
    regular.expect_pattern("____")
    assert "game=nemesis&length=4&misses=3" in regular.page.url
    regular.type("qqq")
    regular.press("Next word")
    assert (regular.settled().pattern, regular.value("guesses-left")) == ("____", "3")


def test_looking_at_a_cheater_changes_no_setting_of_an_honest_game(regular):
    regular.open("game=plain&length=4&misses=15")
    field = regular.new_game_form()
    assert [field(name).input_value() for name in ("Length", "Misses allowed")] == ["4", "15"]
    field("Length").select_option("")
    field("Smarty").check()
    expect(field("Length")).to_have_value("7")
    field("MIT’s classic").check()
    expect(field("Length")).to_have_value("")
    expect(regular.page.locator("#new-words")).to_have_value("everyday")


def test_the_form_for_watching_starts_on_a_cheater_and_drops_no_choice_unseen(regular):
    regular.open("game=classic&seed=a").press("Lab", "Watch the cheat")
    form = regular.page.locator("#new-game-dialog")
    secret, length = form.get_by_label("Secret word"), form.get_by_label("Length")
    expect(form.get_by_role("radio", name="Smarty")).to_be_checked()
    form.get_by_role("radio", name="plain").check()
    secret.fill("tact")
    secret.blur()
    expect(length).to_be_disabled()
    form.get_by_role("radio", name="Smarty").check()
    expect(secret).to_have_value("")
    expect(length).to_be_enabled()
