"""The 404 page, the page of licences, the tab's title, and a second try at loading."""

import pytest

from e2e.platform.support import GAME, expect_pattern


@pytest.mark.parametrize("folder", ["", "games/hangman/"])
def test_a_link_whose_hash_sign_was_encoded_reaches_its_game(new_context, host, faults, folder):
    faults.expect("404")
    host.files = host.files | {folder + path: file for path, file in host.files.items()}
    page = new_context().new_page()
    page.goto(host.url + folder + GAME.replace("#", "%23"), wait_until="commit")
    expect_pattern(page, "____")
    assert page.url.startswith(f"{host.url}{folder}#")
    assert page.get_by_test_id("secret").get_attribute("data-value") == "tact"


def test_any_other_wrong_address_is_explained_in_each_language(new_context, host, faults):
    faults.expect("404")
    page = new_context().new_page()
    response = page.goto(f"{host.url}no/such/page")
    assert (response.status, "content-security-policy" in response.headers) == (404, True)
    assert len(set(page.locator("p").all_text_contents())) == 4


@pytest.mark.parametrize(
    ("code", "title", "licences"), [("en", "Hangman", "Licences"), ("es", "Ahorcado", "Licencias")]
)
def test_the_title_and_the_licences_are_in_the_pages_language(
    new_context, host, code, title, licences
):
    host.damage["python.wasm"] = "stall"
    page = new_context(locale=code).new_page()
    with page.expect_request("**/core.js"):  # PyScript is fetched once the page is translated.
        page.goto(host.url)
    assert page.title() == title
    page.goto(host.url + page.get_attribute('a[href^="licenses/"]', "href"))
    assert (page.get_attribute("html", "lang"), page.inner_text("h1")) == (code, licences)
    assert title in page.title()
