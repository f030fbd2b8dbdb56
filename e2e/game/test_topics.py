"""The topic game, which is what a stranger meets."""

from playwright.sync_api import expect

from hangman.variants.topics import LEVELS
from tests.support import open_link


def entry_on(player, words):
    return open_link(player.page.url.partition("#")[2], words).opening


def test_a_stranger_wins_a_topic_word_with_a_clue_and_passes_it_on(player, regular, words):
    player.open()
    opening = entry_on(player, words)
    expect(player.page.get_by_test_id("topic")).to_be_visible()
    expect(player.page.get_by_test_id("score")).to_be_hidden()
    assert int(player.value("guesses-left")) == LEVELS["normal"].misses
    player.press("Clue")
    expect(player.page.get_by_test_id("clue")).to_contain_text(opening.clue)
    player.tap(filter(str.isalpha, dict.fromkeys(opening.game.secret.lower())))
    assert player.state == "won"
    player.press("Share")
    friend = regular.open(player.shared_link())
    assert "clue" in player.page.locator("#share-text").input_value()
    assert entry_on(friend, words).game.secret == opening.game.secret
    expect(friend.message).to_contain_text("friend")


def test_a_topic_its_level_and_its_language_are_chosen_behind_play(regular):
    regular.press("Play", "Topics")
    regular.dialog.get_by_label("Easy").check()
    regular.dialog.get_by_label("Language of the words").select_option("es")
    regular.press("Animals")
    expect(regular.key("ñ")).to_be_visible()
    assert "topic=animals&level=easy" in regular.page.url
    expect(regular.page.get_by_test_id("clue")).to_have_attribute("lang", "es")
    expect(regular.page.locator("html")).to_have_attribute("lang", "en")


def test_the_picker_shows_the_stars_and_words_of_each_topic(regular):
    regular.open("topic=animals&seed=a").type("*monkey")
    assert regular.value("stars") == "2"
    regular.press("Animals")
    expect(regular.dialog.get_by_role("button", name="Animals")).to_have_accessible_name(
        "Animals 2 stars, 1 of 50 words found"
    )
