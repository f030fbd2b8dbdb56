"""Back closes a dialog and nothing else; with none open, it goes to the game before."""

from playwright.sync_api import expect

FIRST, SECOND = "game=plain&secret=tact&mode=test&seed=1", "game=plain&secret=hen&mode=test&seed=2"


def back(player):
    player.page.evaluate("setTimeout(() => history.back())")


def back_closes_the_dialog(player):
    expect(player.dialog).to_be_visible()
    address, pattern = player.settled().page.url, player.pattern
    back(player)
    expect(player.dialog).to_have_count(0)
    assert (player.settled().page.url, player.pattern) == (address, pattern)


def back_leads_to(player, pattern):
    back(player)
    player.expect_pattern(pattern)
    expect(player.dialog).to_have_count(0)


def begin(player):
    """Leave a mark on a first game, by which to know it again."""
    player.open(FIRST).type("t")
    return player


def test_on_the_first_page_back_closes_each_dialog_and_then_leaves(player):
    begin(player).press("Play")
    back_closes_the_dialog(player)
    player.menu("Settings")
    back_closes_the_dialog(player)
    back(player)
    expect(player.page).to_have_url("about:blank")


def test_dialogs_that_were_closed_in_other_ways_cost_no_back(regular):
    player = begin(regular).open(SECOND)
    player.press("Play")
    player.close()
    player.press("Menu", "Close")
    back_leads_to(player, "t__t")


def test_nor_do_they_after_a_reload(player):
    begin(player).open(SECOND).press("Play")
    back_leads_to(player.reload(), "t__t")


def test_a_game_begun_from_a_dialog_is_one_step(regular):
    begin(regular).press("Play", "The computer guesses", "6 letters")
    regular.expect_pattern("______")
    back_leads_to(regular, "t__t")
    regular.page.evaluate("history.forward()")
    regular.expect_pattern("______")


def test_a_link_pasted_over_a_dialog_is_one_step_each_way(regular):
    player = begin(regular.open(SECOND))
    player.press("Play")
    player.open("guesser=5&seed=a")
    expect(player.dialog).to_have_count(0)
    back_leads_to(player, "t__t")
    back_leads_to(player, "___")
    for pattern in ("t__t", "_____"):
        player.page.evaluate("history.forward()")
        player.expect_pattern(pattern)


def test_a_game_that_opens_behind_a_dialog_stays_when_back_closes_it(regular):
    begin(regular).menu("Settings")
    regular.dialog.locator("[name=words]").select_option("fr")
    regular.page.wait_for_url("**list=fr1")
    back_closes_the_dialog(regular)
    back_leads_to(regular, "t__t")


def test_a_door_in_the_address_does_not_trap_back(player):
    player.open("lab")
    back_closes_the_dialog(player)
    assert "lab" not in player.page.url
    back(player)
    expect(player.page).to_have_url("about:blank")
