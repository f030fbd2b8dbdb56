"""Games and settings last: across reloads and tabs, and with storage in trouble."""

import pytest
from playwright.sync_api import expect

import hangman


def letters_of(word):
    return "".join(filter(str.isalpha, dict.fromkeys(word.lower())))


def test_a_game_survives_a_reload_a_friends_link_back_and_a_closed_tab(player, new_player):
    player.open("game=smarty&seed=a").type("eaio")
    board = player.pattern, player.value("guesses-left")
    assert (player.reload().pattern, player.value("guesses-left")) == board
    player.open("seed=friend&length=4").type("e")
    player.page.go_back()
    player.expect_pattern(board[0])
    later = new_player(beside=player)
    player.page.close()
    assert len(later.open().pattern) == 4
    later.menu("My games")
    later.dialog.get_by_role("listitem").filter(has_text="Smarty").get_by_text("Resume").click()
    later.expect_pattern(board[0])
    later.type("zzzzzzzz")
    secret = later.value("secret")
    assert (later.reload().state, later.value("secret")) == ("lost", secret)


def test_two_tabs_share_one_game_and_keep_their_own(regular, new_player, words):
    secret = hangman.new_game("plain", words, seed="a").secret
    regular.open("game=plain&seed=a")
    other = new_player(beside=regular).open("game=plain&seed=a")
    regular.type(secret[0])
    other.expect_pattern(regular.pattern)
    other.type(letters_of(secret)[1:])
    regular.expect_pattern(secret)
    other.open("game=plain&seed=b&misses=1").type("qq")
    assert regular.record("plain") == [2, 1, 0, 1, 8 * len(set(secret))]


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        (
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})",
            "blocks storage",
        ),
        ("Storage.prototype.setItem = () => { throw new Error('quota'); }", "Storage is full"),
        ("localStorage['hangman:settings'] = '{oops'", "kept aside"),
        ("localStorage['hangman:settings'] = '{\"v\":99}'", "newer version"),
    ],
    ids=["blocked", "full", "corrupt", "newer"],
)
def test_play_goes_on_with_one_notice_when_storage_fails(player, script, notice):
    player.page.add_init_script(script)
    player.open("seed=a").type("$")
    expect(player.page.locator("#notice")).to_contain_text(notice)
    player.press("OK")
    player.type("$" * 8)
    assert player.record("hints") == [1, 0, 0, 0, 0]
    expect(player.page.locator("#notice")).to_be_hidden()


def test_settings_last_and_a_link_can_fix_the_picture(regular):
    regular.open("game=plain&mode=test&secret=tact").type("z")
    regular.menu("Settings")
    for choice in ("Dark", "QWERTY", "Snowman"):
        regular.dialog.get_by_label(choice).check()
    regular.reload()
    expect(regular.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(regular.page.locator("[data-letter]").first).to_have_text("Q")
    expect(regular.key("z")).to_have_attribute("data-used", "miss")
    expect(regular.page.locator(".snowman")).to_be_visible()
    regular.open(regular.page.url + "&picture=gallows")
    expect(regular.page.locator(".gallows")).to_be_visible()
    expect(regular.page.locator(".snowman")).to_be_hidden()
