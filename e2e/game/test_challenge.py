"""A word that one player sets for another."""

from playwright.sync_api import expect


def language(player):
    return player.dialog.get_by_label("Language")


def send(player):
    """Get the link, and open it as a friend would."""
    player.press("Get a link")
    link = player.shared_link()
    player.forget().open(link)


def test_a_challenge_is_in_the_language_that_its_form_suggests(regular):
    regular.press("Play", "Two players", "Challenge a friend")
    for word, code in [("Straße", "de"), ("Pokémon", "en"), ("año", "es")]:
        regular.dialog.get_by_label("Word or phrase").fill(word)
        expect(language(regular)).to_have_value(code)
    send(regular)
    regular.expect_pattern("___")
    expect(regular.page.get_by_test_id("word")).to_have_attribute("lang", "es")
    regular.type("ano")
    assert regular.pattern == "a_o"
    regular.tap("ñ")
    assert regular.state == "won"


def test_a_polish_challenge_has_the_keys_that_its_word_does_not_need(regular):
    regular.press("Play", "Two players", "Challenge a friend")
    regular.dialog.get_by_label("Word or phrase").fill("żółw")
    send(regular)
    regular.expect_pattern("____")
    expect(regular.page.locator("[data-letter]")).to_have_count(35)
    regular.tap("q")
    assert regular.value("guesses-left") == "7"


def challenge(player, word, clue=""):
    player.press("Play", "Two players", "Challenge a friend")
    player.dialog.get_by_label("Word or phrase").fill(word)
    player.dialog.get_by_label("Clue").fill(clue)


def test_a_challenge_travels_in_a_link_that_hides_it(regular):
    player = regular
    challenge(player, "Café don’t", "<img src=x onerror=alert(1)>")
    player.press("Get a link")
    link = player.shared_link()
    assert "caf" not in link.lower()
    friend = player.forget().open(link)
    assert friend.pattern == "____ ___'_"
    expect(friend.page.locator("#clue")).to_have_text("<img src=x onerror=alert(1)>")
    friend.type("ec")
    assert friend.reload().pattern == "C__é ___'_"
    assert friend.open(link[:-30]).state == "error"


def test_a_challenge_has_keys_for_its_alphabet(regular):
    challenge(regular, "猫")
    regular.press("Get a link")
    expect(regular.feedback).to_contain_text("no key for “猫”")
    regular.dialog.get_by_label("Word or phrase").fill("Γάτα")
    send(regular)
    expect(regular.page.locator("[data-letter]")).to_have_count(24)
    assert regular.page.locator("#challenge-form [name=word]").input_value() == ""
    regular.tap("γατ")
    assert (regular.state, regular.pattern) == ("won", "Γάτα")


def test_the_setter_finds_the_link_again_and_is_not_asked_to_solve_it(regular):
    challenge(regular, "cat")
    regular.press("Get a link")
    link = regular.shared_link()
    regular.close()
    regular.menu("My games")
    regular.press("Result")
    regular.expect_pattern("cat")
    regular.press("Share")
    assert regular.shared_link() == link
