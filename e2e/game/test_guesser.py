"""The computer guesses the player's word, and testing mode gives the console's transcript."""

from playwright.sync_api import expect

from e2e.game.test_access import violations
from tools.harness import PROJECT


def answer(player, word):
    """Answer one question truthfully, by the keyboard alone."""
    asked = player.value("question")
    places = "".join(str(n) for n, letter in enumerate(word, 1) if letter == asked)
    player.type(f"{places}\n" if asked in word else "0")


def hold(player, word):
    while player.page.get_by_test_id("question").count():
        answer(player, word)


def place(player, number):
    return player.page.get_by_role("button", name=f"Place {number}", exact=True)


def faults_on_screen(player):
    player.page.evaluate((PROJECT.packages / "axe-core/axe.min.js").read_text("utf-8"))
    size = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    return violations(player) + ["overflow"] * (player.page.evaluate(size) != [360, 640])


def test_a_game_from_the_play_door_to_a_challenge(regular):
    player = regular
    player.open("game=smarty&mode=test&seed=a").press("Play", "The computer guesses", "6 letters")
    player.expect_pattern("______")
    expect(player.page.get_by_test_id("secret")).to_have_count(0)
    place(player, 2).click()
    assert faults_on_screen(player) == []
    player.press("Yes, E is there")
    assert player.pattern == "_e____"
    player.press("Undo E")
    hold(player, "rabbit")
    assert (player.state, player.value("secret"), player.value("score")) == ("lost", "rabbit", "1")
    assert faults_on_screen(player) == []
    player.press("Challenge a friend with it")
    player.dialog.locator('button[value="here"]').click()
    expect(player.key("r")).to_be_visible()
    expect(player.page.get_by_role("img", name="The word: blank")).to_be_visible()
    player.type("rabit")
    assert player.state == "won"


def test_a_double_tap_counts_once(regular):
    player = regular.open("guesser=6")
    place(player, 2).dblclick()
    expect(place(player, 2)).to_have_attribute("aria-pressed", "true")
    player.type("2")
    for _ in range(2):
        player.page.locator("[data-value=no]").dblclick()
        player.page.get_by_test_id("message").click()
    assert player.value("guesses-left") == "4"
    player.page.get_by_role("button", name="Undo").dblclick()
    assert player.value("guesses-left") == "5"


def test_a_slip_is_found_after_a_reload_and_an_unknown_word_wins(regular):
    player = regular.open("guesser=7")
    answer(player, "pekachu")
    player.reload().page.get_by_test_id("word").focus()
    hold(player, "pikachu")
    player.type("pika\n")
    expect(player.message).to_contain_text("That has 4 letters")
    assert faults_on_screen(player) == []
    player.type("chu\n")
    expect(player.message).to_contain_text("E is in place 2. But “pikachu” has no E.")
    player.press("Fix that answer")
    hold(player, "pikachu")
    player.type("pikachu\n")
    expect(player.message).to_contain_text("I did not know the word")
    assert player.record("guesser")[:2] == [1, 1]


def test_watching_the_cheat_gives_a_transcript_to_copy(regular):
    player = regular
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.press("Lab", "Watch the cheat")
    expect(player.dialog.get_by_label("Misses allowed")).not_to_be_empty()
    player.dialog.get_by_label("Nemesis").check()
    player.press("Start")
    expect(player.panel).to_contain_text("dodges whole words")
    player.type("e+")
    expect(player.dialog.get_by_text("dodges whole words")).to_be_visible()
    player.close()
    player.press("Transcript")
    expect(player.dialog).to_be_visible()
    player.press("Copy")
    expect(player.feedback).to_have_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert "Please guess a letter: e\n" in copied
    assert f"Secret word: {player.value('secret')}\n" in copied
    assert faults_on_screen(player) == []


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
