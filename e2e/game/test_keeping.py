"""Nothing is lost, and there is a reason to come back."""

from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hangman
from e2e.game.player import blank_file, upload
from tests.support import open_link
from tools.harness import PLAIN_HOST

SAMPLE = Path(__file__).parents[2] / "tests/data/export-v1.json"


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


def test_two_tabs_share_one_game_and_keep_their_own(player, new_player, words):
    secret = hangman.new_game("plain", words, seed="a").secret
    player.open("game=plain&seed=a")
    other = new_player(beside=player).open("game=plain&seed=a")
    player.type(secret[0])
    other.expect_pattern(player.pattern)
    other.type(letters_of(secret)[1:])
    player.expect_pattern(secret)
    other.open("game=plain&seed=b&misses=1").type("qq")
    assert player.record("plain") == [2, 1, 0, 1, 8 * len(set(secret))]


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


def test_export_and_import_move_everything_to_a_new_device(player, new_player, tmp_path):
    def take(player, file, answer):
        player.menu("Export and import")
        player.dialog.get_by_label("Import a file").set_input_files(file)
        expect(player.feedback).to_contain_text(answer)
        player.close()

    take(player.open(), SAMPLE, "Added 5 games and 1 list")
    player.menu("Export and import")
    exported = player.download("Export")
    phone = new_player().open()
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
    expect(regular.feedback).to_contain_text("yours was: won")
    expect(regular.body).to_have_attribute("data-state", "lost")
    regular.press("Bring back my games")
    expect(regular.body).to_have_attribute("data-state", "won")
    expect(regular.page.locator("#backup-undo")).to_be_hidden()


def test_the_daily_word_follows_the_local_calendar(new_player, words):
    # Clocks in London go forward on 28 March 2027, so the 29th begins at 23:00 UTC.
    player = new_player(timezone_id="Europe/London")
    player.page.clock.set_fixed_time(datetime.fromisoformat("2027-03-28T22:59Z"))
    player.open().press("Play", "Today’s word")
    assert "today=2027-03-28" in player.settled().page.url
    player.page.clock.set_fixed_time(datetime.fromisoformat("2027-03-28T23:01Z"))
    player.type(letters_of(open_link("today=2027-03-28", words).game.secret))
    player.press("Play", "Today’s word")
    assert (player.settled().state, "today=2027-03-29" in player.page.url) == ("playing", True)
    player.type(letters_of(open_link("today=2027-03-29", words).game.secret))
    assert player.record("daily")[:4] == [2, 2, 2, 2]


def test_a_setup_opened_in_testing_mode_never_counts(regular):
    player = regular
    secret = player.open("seed=a&mode=test").value("secret")
    player.open("seed=a").type(letters_of(secret))
    assert (player.state, player.record("hints")) == ("won", [])
    player.press("Share")
    assert "result=" not in player.shared_link()


def test_a_friend_plays_the_same_game_and_sees_both_results(new_player, regular, words):
    secret = hangman.new_game("hints", words, seed="a").secret
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    player.open("seed=a").type("*q" + letters_of(secret))
    player.press("Share", "Copy result")
    expect(player.feedback).to_have_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert ("⬛🟩" in copied, "with hints" in copied, secret in copied) == (True, True, False)
    player.press("Share…")
    sheet = player.page.evaluate("window.shared")
    assert f"{sheet['text']}\n{sheet['url']}" == copied

    friend = regular.open(sheet["url"])
    expect(friend.message).to_contain_text(player.value("score"))
    friend.type(letters_of(secret))
    expect(friend.panel.locator(".points")).to_have_text(
        [friend.value("score"), player.value("score")]
    )


def test_sharing_over_plain_http_copies_or_leaves_the_text_selected(player, faults):
    faults.expect("Cross-Origin-Opener-Policy header has been ignored")
    player.open(player.site_url.replace("127.0.0.1", PLAIN_HOST)).press("Share")
    player.shared_link()
    player.press("Copy link")
    expect(player.feedback).to_have_text("Copied.")
    player.page.evaluate("document.execCommand = () => false")
    player.press("Copy link")
    expect(player.feedback).to_contain_text("selected")
    selected = player.page.locator("#share-text").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected == player.page.url


def test_settings_last_and_a_link_can_fix_the_picture(player):
    player.open("game=plain&mode=test&secret=tact").type("z")
    player.menu("Settings")
    for choice in ("Dark", "QWERTY", "Snowman"):
        player.dialog.get_by_label(choice).check()
    player.reload()
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(player.page.locator("[data-letter]").first).to_have_text("Q")
    expect(player.key("z")).to_have_attribute("data-used", "miss")
    expect(player.page.locator(".snowman")).to_be_visible()
    player.open(player.page.url + "&picture=gallows")
    expect(player.page.locator(".gallows")).to_be_visible()
    expect(player.page.locator(".snowman")).to_be_hidden()


def test_a_replay_keeps_the_first_result_to_see_and_share(regular):
    player = regular
    player.open("seed=a").type("$" * 9)
    player.press("Replay")
    expect(player.settled().reload().message).to_contain_text("The first time, you lost")
    player.press("Share")
    assert "result=lost-0-sssssssss" in player.shared_link()
