"""Anyone can play: by keyboard, by ear, and on any screen."""

import pytest
from playwright.sync_api import expect

from tests.support import own_list
from tools.harness import PROJECT

LONG_PHRASE = "Antidisestablishmentarianism is far too long to fit"
SMALL_SCREENS = [(320, 568), (640, 360), (360, 640)]
DIALOGS = [
    *([name] for name in ("How to play", "Play", "Lab", "Menu")),
    *(
        ["Play", name]
        for name in ("Topics", "Learn", "Beat the cheater", "Today", "Two players", "More…")
    ),
    ["Play", "Two players", "Challenge"],
    *(["Menu", name] for name in ("My games", "Word book", "Statistics", "Settings", "Export")),
]
EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
CONTRAST_ONLY = {"runOnly": ["color-contrast", "link-in-text-block"]}
RUN_AXE = """async (options) => {
  // Axe would fault a control that happens to be half scrolled under a form's buttons.
  document.querySelector("dialog[open] form.dialog-body")?.scrollTo(0, 1e6);
  const results = await axe.run({ ...options, resultTypes: ["violations"] });
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}`));
}"""
OVERFLOW = """() => {
  const root = document.documentElement;
  const box = document.querySelector("dialog[open] .dialog-body") ?? root;
  return [box.scrollWidth - box.clientWidth, root.scrollHeight - root.clientHeight];
}"""


def every_state(player):
    """Put the page into each of its states in turn, and yield the state's name."""
    player.open("seed=a&result=won-12-hmh-hints").type("ez*")
    yield "hint"
    player.type("$" * 9)
    expect(player.page.locator("#meaning")).to_be_visible()
    yield "lost, with a friend's result"
    player.press("Share", "QR code")
    expect(player.dialog.get_by_role("img")).to_be_visible()
    yield "share"
    player.open("game=smarty&mode=test&seed=a&misses=2").type("e")
    yield "families"
    player.type("+a\n")
    yield "whole word"
    player.close()
    player.type("a")
    player.press("Review")
    expect(player.dialog.get_by_role("button", name="Summary")).to_be_visible()
    yield "review"
    player.open(f"game=classic&misses=9&mode=test&secret={LONG_PHRASE}").type("oz")
    yield "a long phrase, and a notice"
    player.press("OK")
    player.open("game=nope")
    yield "problem"
    player.open("puzzle=2027-01-31")
    yield "puzzle"
    player.open("topic=animals&level=easy&seed=a").type("*")
    yield "topic, with a picture"
    player.press("Give up")
    yield "giving up"
    player.press("Show me the word")
    expect(player.page.get_by_test_id("stars")).to_be_visible()
    yield "topic, lost"
    player.open("learn=es&game=spell&seed=a").type("*")
    yield "spelling a Starter word"
    for buttons in DIALOGS:
        player.press(*buttons)
        expect(player.dialog).to_be_visible()
        expect(player.dialog.locator("progress:visible:not(.topics *)")).to_have_count(0)
        yield buttons[-1]
        player.close()
    pets = own_list("cat=purrs")
    player.open(f"class={pets.id}&data={pets.data}").type("cat")
    yield "won, with a summary"


def violations(player):
    """Run every rule in light colours, and those that colours can change in dark ones."""
    found = []
    for scheme, options in (("dark", CONTRAST_ONLY), ("light", EVERY_RULE)):
        player.page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {each}" for each in player.page.evaluate(RUN_AXE, options)]
    return found


def overflows(player, browser_settings):
    """Name each small screen that has to scroll, and double text if it scrolls sideways."""
    found = []
    for width, height in SMALL_SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height}"] * any(player.page.evaluate(OVERFLOW))
    browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(player.page.locator("html")).to_have_css("font-size", "32px")
    found += ["double text"] * bool(player.page.evaluate(OVERFLOW)[0])
    browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return found


def add_axe(player):
    player.page.add_init_script(path=PROJECT.packages / "axe-core/axe.min.js")


def test_every_state_passes_axe_and_fits_small_screens_and_double_text(player):
    add_axe(player)
    browser_settings = player.page.context.new_cdp_session(player.page)
    found = {
        state: violations(player) + overflows(player, browser_settings)
        for state in every_state(player)
    }
    assert {state: faults for state, faults in found.items() if faults} == {}


def test_axe_finds_nothing_on_a_desktop_or_while_loading(new_player):
    player = new_player(viewport={"width": 1280, "height": 800})
    add_axe(player)
    held = []
    player.page.route("**/words.txt", lambda route: held.append(route))
    with player.page.expect_request("**/words.txt"):
        player.page.goto(f"{player.site_url}#game=smarty&mode=test")
    assert (player.state, violations(player)) == ("loading", [])
    held[0].continue_()
    player.settled().type("e")
    assert violations(player) == []


def test_keys_are_big_enough_and_do_not_zoom(regular):
    def smallest(side):
        sizes = f"keys => keys.map(key => key.getBoundingClientRect().{side})"
        return min(regular.page.locator(".key:visible").evaluate_all(sizes))

    assert min(smallest("width"), smallest("height")) >= 44
    expect(regular.key("a")).to_have_css("touch-action", "manipulation")
    assert "scal" not in regular.page.locator("meta[name=viewport]").get_attribute(
        "content"
    ).replace("initial-scale", "")
    regular.menu("Settings")
    regular.dialog.get_by_label("QWERTY").check()
    regular.close()
    assert smallest("height") >= 44
    rows = [regular.key(letter).bounding_box()["y"] for letter in "qpalzm"]
    assert rows[0] == rows[1] < rows[2] == rows[3] < rows[4] == rows[5]


def test_hits_and_misses_differ_without_colour_and_motion_can_be_off(regular):
    regular.page.emulate_media(forced_colors="active")
    regular.open("mode=test&secret=tact").type("tz")
    shapes = "key => [getComputedStyle(key).borderStyle, getComputedStyle(key, '::after').rotate]"
    assert len({str(regular.key(letter).evaluate(shapes)) for letter in "tzb"}) == 3
    expect(regular.key("t")).to_have_accessible_name("T, in the word")
    expect(regular.key("z")).to_have_accessible_name("Z, not in the word")
    part = regular.page.locator("#scene .reached:visible").first
    expect(part).to_have_css("transition-duration", "0s")
    regular.page.emulate_media(reduced_motion="no-preference")
    expect(part).to_have_css("transition-duration", "0.3s, 0.3s")


def test_a_game_by_keyboard_and_ear_alone(player):
    page, focused = player.page, player.page.locator(":focus")

    def activate(name):
        target = page.get_by_role("button", name=name, exact=True).and_(focused)
        for _ in range(50):
            if target.count():
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {name}")

    player.open("mode=test&secret=tact")
    regions = page.locator("[role=status], [role=alert], [aria-live], output")
    expect(regions.filter(visible=True)).to_have_count(1)
    expect(player.message).to_contain_text("I’m thinking of a word with 4 letters.")
    expect(player.message).to_contain_text("A wrong vowel costs 2 guesses.")
    player.message.evaluate(
        """region => {
          window.announcements = 0;
          new MutationObserver((changes) => (announcements += changes.length))
            .observe(region, { childList: true, characterData: true, subtree: true });
        }"""
    )
    activate("A")
    expect(player.message).to_have_text(
        "Yes, A is in the word. blank, A, blank, blank. 6 guesses left."
    )
    expect(player.key("a")).to_be_focused()
    activate("Z")
    assert page.evaluate("announcements") == 2
    activate("Recap: repeat the state of the game")
    expect(player.message).to_contain_text("Missed: Z. 5 guesses left.")
    expect(player.message).to_contain_text("The word: blank, A, blank, blank. 3 warnings left.")
    for name in ("Hint", "Show the words", "Show the best letter"):
        activate(name)
    expect(focused).to_contain_text("Try ")
    player.type("tc")
    expect(page.locator("#ending-text")).to_be_focused()
    activate("Review")
    expect(player.dialog).to_be_visible()
    activate("Next")
    expect(page.locator("#review-said")).to_contain_text("Move 2: Z")
    page.keyboard.press("Enter")
    expect(page.locator("#review-said")).to_contain_text("Move 3: T")
    player.close()
    expect(focused).to_have_text("Review")
    activate("Play")
    expect(player.dialog).to_be_visible()
    activate("MIT’s game")
    expect(page.locator("#keyboard")).to_be_focused()
