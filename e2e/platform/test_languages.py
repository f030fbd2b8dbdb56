"""What the loader decides about languages before Python is up."""

import json

import pytest
from playwright.sync_api import expect

from e2e.platform.support import WORDS, expect_problem, expect_state, open_game, open_settings
from hangman.storage.records import Settings, encode
from tools.harness import settle

LIKELY_WORDS = """async (fragment) => {
  history.replaceState(null, "", `#${fragment}`);
  const loader = document.querySelector("script[type=module]").src;
  return (await import(new URL("words.js", loader))).likelyWords();
}"""


def store_settings(context, **settings):
    stored = json.dumps(json.dumps(encode(Settings()) | settings))
    context.add_init_script(f"if (location.host) localStorage['hangman:settings'] ??= {stored}")


@pytest.mark.parametrize(
    ("browser_locale", "setting", "language"),
    [("es-MX", "", "es"), ("en-GB", "es", "es"), ("es-MX", "en", "en")],
)
def test_the_stored_language_comes_before_the_browsers(
    new_context, host, browser_locale, setting, language
):
    host.damage["python.wasm"] = "stall"
    context = new_context(locale=browser_locale)
    store_settings(context, language=setting)
    page = context.new_page()
    with page.expect_request("**/core.js"):  # PyScript is fetched once the page is translated.
        page.goto(host.url)
    assert page.get_attribute("html", "lang") == language
    assert ("One moment" in page.text_content("#wait")) == (language == "en")


def test_a_language_that_does_not_come_leaves_the_game_in_english(new_context, host, faults):
    faults.expect("es.bin")
    host.damage["es.bin"] = "missing"
    context = new_context()
    store_settings(context, language="es")
    page = open_game(context, host.url)
    assert page.get_attribute("html", "lang") == "en"
    expect(page.locator("#notice")).to_contain_text("the page is in English for now")
    host.damage.clear()
    page.reload()
    expect_state(page, "playing")
    assert page.get_attribute("html", "lang") == "es"
    expect(page.locator("#notice")).to_be_hidden()


def test_words_that_do_not_come_leave_the_settings_within_reach(new_context, host, faults):
    faults.expect("fr1.txt")
    host.damage["fr1.txt"] = "missing"
    context = new_context()
    store_settings(context, words="fr")
    page = context.new_page()
    page.goto(host.url)
    expect_problem(page, WORDS)
    open_settings(page)
    page.select_option("#settings-form [name=words]", "en")
    expect_state(page, "playing")


def test_nonsense_in_the_settings_does_not_stop_the_game(new_context, host, faults):
    faults.expect("Cannot convert object")  # The look before Python is up.
    context = new_context()
    store_settings(context, language={"toString": 1}, words="constructor", theme={"toString": 1})
    assert open_game(context, host.url).get_attribute("html", "lang") == "en"


def test_what_was_done_while_waiting_outlasts_the_translation(new_context, host):
    host.damage["es.txt"] = "stall"
    context = new_context(locale="es")
    page = context.new_page()
    page.goto(host.url)
    page.keyboard.type("e")
    page.click("#help")
    assert page.get_attribute("html", "lang") == "en"
    host.finished.set()
    expect_state(page, "playing")
    assert page.get_attribute("html", "lang") == "es"
    expect(page.locator("[data-letter=e]")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#help-dialog")).to_be_visible()


def test_the_likely_words_come_before_python_runs(new_context, host):
    host.damage["core.js"] = "stall"
    context = new_context(locale="de")
    store_settings(context, words="fr")
    page = context.new_page()
    with page.expect_request("**/topics/fr1.txt"):
        page.goto(host.url)
    guesses = {
        "lab": ["topics/fr1.txt"],
        "lang=es": ["topics/es1.txt"],
        "topic=food&seed=1": ["topics/en1.txt"],
        "today=2026-01-31&list=de1": ["topics/de1.txt"],
        "game=smarty": ["words.txt", "everyday.txt"],
        "duel=smarty&lang=es": ["dictionaries/es1.txt", "dictionaries/es1-everyday.txt"],
        "game=plain&list=0123456789abcdef": [],
    }
    assert {link: settle(page, LIKELY_WORDS, link) for link in guesses} == guesses
    page.evaluate("localStorage.clear()")
    assert settle(page, LIKELY_WORDS, "") == ["topics/de1.txt"]
