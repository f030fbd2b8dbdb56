"""Drives the page as a player would, through its hooks and its visible labels."""

import re

from playwright.sync_api import expect

from hangman.engine.letters import LATIN

PHONE = {"width": 360, "height": 640}
OPEN_DIALOGS = ("Menu", "Play", "Lab")
FEEDBACK = "dialog[open] .feedback, body:not(:has(dialog[open])) #workspace .feedback"


class Player:
    def __init__(self, page, site_url):
        self.page = page
        self.site_url = site_url
        self.body = page.locator("body")
        self.message = page.get_by_test_id("message")
        self.panel = page.locator("#panel")
        self.dialog = page.locator("dialog[open]")
        self.place = page.locator("#place")
        self.feedback = page.locator(FEEDBACK).first
        self._last_x = 0

    def open(self, link=""):
        """Open a fragment or a whole address, and wait for a game or a problem."""
        address = link if link.startswith("http") else f"{self.site_url}#{link}"
        if self.page.url not in ("about:blank", address):
            # The page reacts to a new fragment a moment later; until then the old game shows.
            self.body.evaluate("body => (body.dataset.state = 'loading')")
        self.page.goto(address)
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def forget(self):
        """Leave the game and lose all that is stored, as if this were another device."""
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        return self.open("topic=any&seed=afresh")

    def settled(self):
        expect(self.body).not_to_have_attribute("data-state", "loading")
        return self

    def type(self, keys):
        self.page.keyboard.type(keys)

    def key(self, letter):
        return self.page.locator(f'button[data-letter="{letter}"]')

    def tap(self, letters):
        for letter in letters:
            self.key(letter).click()

    def press(self, *names):
        """Click buttons one after another, by the start of their names."""
        for name in names:
            start = re.compile(f"^{re.escape(name)}")
            named = self.page.get_by_role("button", name=start)
            named = named.or_(self.page.get_by_role("link", name=start))
            if name in OPEN_DIALOGS:
                named = self.page.get_by_role("button", name=name, exact=True)
            scope = self.dialog if self.dialog.count() else self.body
            self._aim_at(scope.locator(named).last)
            if name in OPEN_DIALOGS:
                expect(self.dialog).to_be_visible()

    def _aim_at(self, button):
        """Click away from the last click: no hand is this quick, so it would be a double tap."""
        box = None
        while not box:  # It has none for a moment, if its dialog is drawn again.
            expect(button).to_be_visible()
            box = button.bounding_box()
        sides = (0.2 * box["width"], 0.8 * box["width"])
        x = max(sides, key=lambda x: abs(box["x"] + x - self._last_x))
        self._last_x = box["x"] + x
        button.click(position={"x": x, "y": box["height"] / 2})

    def menu(self, item):
        self.press("Menu", item)
        expect(self.page.locator("#menu-dialog")).to_be_hidden()

    def new_game_form(self):
        self.press("Play", "More…")
        expect(self.page.locator("#new-game-dialog")).to_be_visible()
        return self.dialog.get_by_label

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)

    def value(self, hook):
        return self.page.get_by_test_id(hook).get_attribute("data-value")

    @property
    def state(self):
        return self.body.get_attribute("data-state")

    @property
    def pattern(self):
        return self.page.get_by_test_id("word").get_attribute("data-pattern")

    def expect_pattern(self, pattern):
        expect(self.page.get_by_test_id("word")).to_have_attribute("data-pattern", pattern)
        self.settled()

    def finish(self, *, win, by=None):
        """In testing mode, keep guessing letters that are in the current secret, or are not."""
        tried = ""
        while self.state == "playing":
            secret = self.value("secret")
            tried += next(c for c in LATIN if c not in tried and (c in secret) == win)
            (by or self.type)(tried[-1])

    def shared_link(self):
        expect(self.page.locator("#share-dialog")).to_be_visible()
        return self.page.locator("#share-text").input_value().split("\n")[-1]

    def teach(self):
        """Go through the Teach door, to the lists."""
        self.press("Teach")
        expect(self.page.locator("#tab-lists[aria-current]")).to_be_visible()
        expect(self.page.locator("#place .up")).to_have_count(0)
        return self.settled()

    def begin_list(self, *, text=None, file=None, title=None):
        self.teach()
        self.press("New list")
        expect(self.page.locator("#editor-source")).not_to_be_empty()
        if title:
            self.page.get_by_label("Title", exact=True).fill(title)
        if text:
            self.page.get_by_label("Words, one a line").fill(text)
        if file:
            self.page.locator("#editor-file").set_input_files(file)

    def save_list(self):
        expect(self.page.locator("#editor-preview table").last).to_be_visible()
        self.press("Save list")
        expect(self.place.get_by_role("heading", name="On paper")).to_be_visible()

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def record(self, game):
        """Return a game's played, won, streak, best streak and best score."""
        self.menu("Statistics")
        expect(self.dialog).to_contain_text("do not count")
        numbers = self.dialog.locator(f'[data-game="{game}"] dd').all_text_contents()
        self.close()
        return [int(number) for number in numbers]


def blank_file(path, size):
    """Make a big file on disk, since an `upload` of that size takes seconds to hand over."""
    path.write_bytes(b" " * size)
    return path


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}
