"""Sending a game or its result to a friend."""

from playwright.sync_api import expect

import hangman
from tools.harness import PLAIN_HOST


def letters_of(word):
    return "".join(filter(str.isalpha, dict.fromkeys(word.lower())))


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


def test_a_replay_keeps_the_first_result_to_see_and_share(regular):
    player = regular
    player.open("seed=a").type("$" * 9)
    player.press("Replay")
    expect(player.settled().reload().message).to_contain_text("The first time, you lost")
    player.press("Share")
    assert "result=lost-0-sssssssss" in player.shared_link()
