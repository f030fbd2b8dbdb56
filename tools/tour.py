"""A tour of the built site, for the profiler and for the test that its profile is enough.

It goes by links, keys and the attributes that name actions, so that new wording cannot break it.
"""

import random

from playwright.sync_api import Page

from hangman.play.book.cards import Card
from hangman.play.book.link import PracticeLink
from hangman.variants.table import GAMES
from tools.harness import settle, wait_for_snapshot

# Pyodide keeps wasm-gc off an iPhone, which it knows by this name.
IPHONE = """Object.defineProperty(Navigator.prototype, "userAgent", { get: () =>
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });"""


DEVICES = {"en-US": "", "es-ES": "", "fr-FR": IPHONE, "de-DE": IPHONE}
"""A visitor in each language, with a script that makes Chromium look like their device."""

LINKS = (
    *(f"game={game}&length=5&seed=tour" for game in GAMES),
    "game=hints&mode=test&secret=tea&seed=tour",
    "topic=animals&level=easy&seed=tour&lang=fr",
    "learn=fr&lang=de&theme=food&game=spell&seed=tour",
    str(PracticeLink.of([Card("gato", "el gato", "🐈", "cat", "plain")], "es", "tour")),
    "duel=nemesis&level=hard&seed=tour",
    "guesser=3",
    "today=2026-01-31",
    "daily=2026-01-31",
    "puzzle=2026-01-31",
    "class=ffc4d94907d440f6&order=shuffled&data=eJxLTizhTFQoSC3hSk5MO7wSxM5JTE7lAgBnuwhF",
)
PROJECTOR = "topic=animals&teams=2&seed=tour"
KEYS = "*11eeÉtaoinshrdlcumwfgypbvkjxqz"

SETTLED = "body:not([data-state=loading])"

# The page reacts to a new fragment a moment later; until then the old game would show.
FOLLOW = "(link) => { document.body.dataset.state = 'loading'; location.hash = link; }"

# Types, or answers No, until the game is over. Real keys would take ten times as long.
TYPE = """async (keys) => {
  for (const key of keys) {
    if (document.body.dataset.state !== "playing") break;
    document.querySelector("dialog[open]")?.close();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    document.querySelector("#replies [data-value=no]")?.click();
    const field = document.querySelector("[data-submit=tell-word] input");
    if (field) Object.assign(field, { value: "qqq" }).form.requestSubmit();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""

# Uses one control for each action, be it on screen or not, including those that others bring up.
PRESS_EVERYTHING = """async () => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 60));
  const names = ["action", "input", "change", "submit"];
  const done = new Set(["retry", "apply-update"]); // These would reload the page.
  const find = (within) => names
    .flatMap((name) => [...within.querySelectorAll(`[data-${name}]`)].map((each) => [name, each]))
    .find(([name, control]) => !done.has(control.dataset[name]));
  const next = () => find(document.querySelector("dialog[open]") ?? document) ?? find(document);
  for (let found = next(); found; found = next()) {
    const [name, control] = found;
    done.add(control.dataset[name]);
    const form = control.closest("form, dialog") ?? control;
    for (const field of form.querySelectorAll("textarea, input[type=text], input:not([type])")) {
      field.value ||= field.type === "textarea" ? "word,clue\\ncafé,a place\\nice cream" : "tiger";
    }
    if (name === "action") control.click();
    else if (name === "submit") control.requestSubmit();
    else control.dispatchEvent(new Event(name, { bubbles: true }));
    do await pause();
    while (document.body.dataset.state === "loading");
  }
}"""

# Each number picks something to do, and then which of the controls in sight or of the keys.
AT_RANDOM = """async (numbers) => {
  const keys = [..."etaoinshrdlcumé*+1", "Enter"];
  for (const number of numbers) {
    const dialog = document.querySelector("dialog[open]");
    const kinds = ":is(button, summary, label):not(#retry, [data-action$=update], [data-letter])";
    const all = [...(dialog ?? document).querySelectorAll(kinds)];
    const controls = all.filter((each) => each.checkVisibility());
    const pick = (choices) => choices[(number >> 1) % choices.length];
    if (number % 2 && !dialog) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }));
    } else pick(controls)?.click();
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}"""

INTERPRETER = """async () => {
  const { interpreter } = JSON.parse(document.querySelector("py-config").textContent);
  return (await import(interpreter)).loadPyodide();
}"""

# What any visit may come to, though a short tour does not: a full collection, errors, and every
# operation of the everyday types, so that a small change rarely needs a new profile.
STRETCH = """
import contextlib, copy, gc, itertools, js, re, traceback, zlib
# A collection may come at any moment, and runs a function for each type that is then alive.
views = ({1: 1}.keys(), {1: 1}.values(), {1: 1}.items(), [1], (1,), {1}, "a", "é", b"a")
alive = [*map(iter, views), reversed([1]), reversed((1,)), zip(), enumerate(""), filter(None, "")]
alive += [map(str, ""), "".__eq__, slice(1), re.match("", ""), re.finditer("", ""), iter(str, 1)]
alive += [itertools.chain(), itertools.islice("", 1), itertools.groupby(""), itertools.count()]
gc.collect()
texts = ("a b", "é b", "ж b", "🦊 b")
for value in (*texts, 3, 2.5, [2, 1], (2, 1), {1, 2}, frozenset({1}), {"a": 1}):
    for name in set(dir(value)) - {"__class__", "encode", "fromhex", "hex"}:
        for arguments in ((), (1,), (value,), (value, value), ("b",), ("b", "é"), ([1],)):
            with contextlib.suppress(Exception):
                getattr(copy.copy(value), name)(*arguments)
for text in texts:
    re.findall(r"(?i)^[a-z]*?\\b|\\w+|(.)\\s", text), zlib.compress(f"{text} {dir(js)}".encode(), 9)
for share in (n / 7 for n in range(99)):
    f"{share} {share:.0%} {share:.1f}", round(share, 2), float(str(share))
# A whole number from JavaScript is an int, and Python specialises a loop for each mix of types.
for a, b in [(a, b) for a in (3, 2.5, 2**40) for b in (3, 2.5, 2**40)]:
    exec("for _ in range(9): a + b, a - b, a * b, a / b, a // b, a % b, a < b, a == b")
for fail in (lambda: {}["missing"], lambda: js.missing, lambda: js.JSON.parse("")):
    try:
        fail()
    except Exception as error:
        traceback.format_exception(error)
"""


def play(page: Page, link: str) -> str:
    """Open a link, unless it is empty, and type until the game ends. Return the page's state."""
    page.wait_for_selector(SETTLED, state="attached")
    if link:
        page.evaluate(FOLLOW, link)
        page.wait_for_selector(SETTLED, state="attached")
    settle(page, TYPE, KEYS)
    return str(page.evaluate("document.body.dataset.state"))


def tap_quickly(page: Page) -> None:
    """Tap two keys as a hand does, which a script's own clicks do not pass for."""
    keys = [page.locator(f"[data-letter={letter}]").bounding_box() for letter in "ea"]
    for box in filter(None, keys):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play_everything(page: Page) -> dict[str, str]:
    """Play the game on screen, and then one of each kind. Return how each ended."""
    page.wait_for_selector(SETTLED, state="attached")
    tap_quickly(page)
    return {link: play(page, link) for link in ("", *LINKS)}


def press_everything(page: Page) -> None:
    """Use every action, starting from a game that has ended, and then the projector."""
    settle(page, PRESS_EVERYTHING)
    play(page, PROJECTOR)


def play_at_random(page: Page, seed: str) -> None:
    """Press keys and controls by chance, setting out again from each kind of game."""
    chance = random.Random(seed)
    for link in LINKS:
        page.evaluate(FOLLOW, link.replace("tour", "chance"))
        page.wait_for_selector(SETTLED, state="attached")
        settle(page, AT_RANDOM, [chance.randrange(2**20) for _ in range(40)])


def run_python(page: Page, source: str) -> object:
    """Run code in the page's own Python, and return the value of its last expression."""
    return settle(page, f"async (source) => (await ({INTERPRETER})()).runPython(source)", source)


def stretch_python(page: Page) -> None:
    """Do what play does only now and then."""
    run_python(page, STRETCH)


def come_back(page: Page) -> None:
    """Load the page again, from its snapshot."""
    wait_for_snapshot(page)
    page.reload()
