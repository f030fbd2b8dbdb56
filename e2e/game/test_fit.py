"""No text is clipped on any screen, in any language, on a phone held either way."""

import pytest
from playwright.sync_api import expect

from e2e.game.player import PHONE
from e2e.game.test_access import OVERFLOW, add_axe, violations
from tests.support import own_list, slow

ON_ITS_SIDE = {"width": 640, "height": 360}
LONG_CLUE = own_list("otter=" + "It swims on its back, and cracks shells open with a stone. " * 3)
DIALOGS = [
    *([action] for action in ("help", "play", "lab", "menu", "giving-up", "share")),
    *(
        ["play", name]
        for name in ("today", "topics", "learn", "cheaters", "match", "word-length", "new-game")
    ),
    ["play", "match", "challenge"],
    *(["menu", action] for action in ("my-games", "statistics", "settings", "backup", "open-link")),
]
BOARDS = [
    ("topic=birds&level=easy&seed=a&word=17", "e*"),
    ("topic=any&seed=a&lang=es&result=won-12-hmh-clue", "*"),
    ("learn=fr&lang=de&theme=clothes&game=spell&seed=b", "*"),
    ("today=2026-11-30&lang=fr", "*"),
    ("today=2021-09-15&lang=de", "**"),  # A picture, beside a clue of three lines.
    ("duel=nemesis&level=hard&seed=a&lang={code}", "e"),
    ("duel=smarty&level=hard&seed=a&lang={code}", "eaiouqxzj"),
    ("game=hints&seed=a&list={code}1", "e*"),
    ("game=classic&seed=a&list=es1&result=won-12-hmhhmhhh-hints", "$" * 9),
    ("game=nemesis&mode=test&seed=a&list={code}1", "e"),
    (f"class={LONG_CLUE.id}&title=The%20animals%20of%20the%20river&data={LONG_CLUE.data}", ""),
    ("puzzle=2027-01-31&list={code}1", ""),
    ("guesser=6&lang={code}", ""),
    ("teams=4&topic=animals&seed=a&lang={code}", "e*"),
    ("game=nope", ""),
]
# A list may scroll up and down. Otherwise text must lie inside whatever would cut it or frame it.
CLIPPED = """() => {
  const lists = ".dialog-body, .scroller, #panel:has(.word-list, .families, .puzzle, .rounds)";
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const found = new Set();
  while (walker.nextNode()) {
    const [text, owner] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    const seen = { visibilityProperty: true, opacityProperty: true };
    if (!text || !owner.checkVisibility(seen)) continue;
    const around = [];
    for (let box = owner; box; box = box.parentElement) around.push([box, getComputedStyle(box)]);
    if (around.some(([, style]) => style.clipPath !== "none")) continue; // For screen readers.
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const at = range.getBoundingClientRect();
    const slack = 0.3 * parseFloat(around[0][1].fontSize); // A line's box is taller than its ink.
    let scrolls = false;
    for (const [box, style] of around) {
      scrolls ||= box.matches(lists);
      if (style.overflow === "visible" && !box.matches("button, .chip, html")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isWide = at.left < left - 1 || at.right > right + 1;
      const isTall = at.top < top - slack || at.bottom > bottom + slack;
      if (isWide || (isTall && !scrolls)) found.add(text);
    }
  }
  return [...found];
}"""


def misfits(player):
    found = []
    for size in (ON_ITS_SIDE, PHONE):
        player.page.set_viewport_size(size)
        faults = player.page.evaluate(CLIPPED) + ["scrolls"] * any(player.page.evaluate(OVERFLOW))
        found += [f"{size['width']} wide: {fault}" for fault in faults]
    return found


def act(player, action):
    player.page.locator(f'[data-action="{action}"]:visible').last.press("Enter")


def new_screens(player):
    """Play a round and a match by keyboard alone, and yield the name of each screen on the way."""
    page = player.page
    player.open("topic=places&seed=a")
    for place in range(1, 6):
        expect(page.get_by_test_id("round")).to_have_attribute("data-value", str(place))
        player.settled().type("*eaiorstnlcdpmuhgbfywkvxzjq")
        expect(page.get_by_test_id("stars")).to_be_visible()
        yield from ["a word's end"] * (place == 1)
        player.type("\n\n" * (place < 5))
    expect(page.get_by_test_id("round-result").locator("p")).not_to_be_empty()
    yield "a round's end"
    player.open("today")
    expect(page.locator(".calendar")).to_be_visible()
    yield "today"
    player.open("duel=smarty&level=hard&seed=b").type("e")
    yield "a duel"
    player.type("aiouqxzjkv")
    yield "a duel's end"
    player.open("match=3&names=Maximilianna%7CChristophers")
    for number, word in enumerate(["hedgehog", "ice cream", "dragonfly", "ox", "hen", "otter"]):
        expect(page.locator("#match-word")).to_be_focused()
        yield from ["setting a word"] * (number == 0)
        player.type(word + "\n")
        expect(page.locator("#keyboard")).to_be_focused()
        yield from ["guessing it"] * (number == 0)
        player.type("".join(dict.fromkeys(word)) + "\n\n" * (number < 5))
    expect(page.locator(".rounds td")).to_have_count(6)
    yield "a match's end"


@pytest.mark.parametrize("code", ["de", *slow("en", "es", "fr")])
def test_the_browsers_language_picks_page_and_words_and_every_screen_fits(new_player, code):
    player, held = new_player(locale=code), []
    page = player.page
    page.add_init_script("Math.random = () => 0")
    page.route("**/python.wasm", lambda route: held.append(route))
    with page.expect_request("**/python.wasm"):
        page.goto(player.site_url)
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("body[data-opening]")).to_be_attached()
    player.type("**+")
    expect(page.locator("#wait")).to_be_visible()
    found = {"opening": misfits(player)}
    player.type("?")
    held[0].continue_()
    player.settled()
    assert f"list={code}1" in page.url
    found["first screen"] = misfits(player)
    for actions in DIALOGS:
        for action in actions:
            before = player.dialog.get_attribute("id") if player.dialog.count() else "none"
            act(player, action)
            expect(page.locator(f"dialog[open]:not(#{before})")).to_be_visible()
        found[actions[-1]] = misfits(player)
        player.close()
    for link, keys in BOARDS:
        player.open(link.format(code=code)).type(keys)
        found[link[:40]] = misfits(player)
    found |= {name: misfits(player) for name in new_screens(player)}
    assert "\n".join(f"{screen}: {fault}" for screen in found for fault in found[screen]) == ""


def test_the_check_sees_text_that_is_cut(regular):
    regular.page.evaluate(
        "heading.style.cssText = 'flex: 0 0 9px; overflow: hidden; white-space: pre'"
    )
    regular.open("seed=a")
    assert regular.page.evaluate(CLIPPED) == ["MIT’s game, with hints"]
    regular.page.evaluate("heading.style.cssText = ''")


@pytest.mark.slow
def test_rounds_today_duels_and_matches_pass_axe(player):
    add_axe(player)
    found = {name: violations(player) for name in new_screens(player.open())}
    assert "\n".join(f"{screen}: {fault}" for screen in found for fault in found[screen]) == ""
