"""A student at the lab's page."""

from playwright.sync_api import expect

BOT = "def guess(pattern, guessed, words):\n    "

DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
  target.dispatchEvent(new DragEvent("drop", options));
}"""


class Student:
    def __init__(self, page):
        self.page = page
        self.editor = page.locator(".cm-content")
        self.message = page.locator("#message")
        self.results = page.locator("#results")
        self.console = page.get_by_role("log")
        self.progress = page.locator("#progress")

    def open(self, url):
        self.page.goto(url)
        expect(self.page.locator("body")).to_have_attribute("data-state", "ready")
        return self

    def visit(self, section):
        link = self.page.get_by_role("link", name=section)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def write(self, source):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def choose(self, name, content):
        self.page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": content})

    def run(self, source, says):
        self.write(source)
        self.page.click("#run")
        expect(self.message).to_contain_text(says)
        expect(self.progress).to_be_hidden()

    def drop(self, files):
        self.editor.evaluate(DROP, files)

    def downloaded(self, action):
        with self.page.expect_download() as coming:
            action()
        return coming.value.suggested_filename, coming.value.path().read_text("utf-8-sig")

    def evidence(self, label):
        return self.results.locator(f'dt:text-is("{label}") + dd')
