"""Learning words: what only a browser shows."""

import re

from playwright.sync_api import expect

from hangman.lists.reader import read
from hangman.publish.server import SiteServer
from tests.support import open_link, own_list
from tools.harness import running

IS_DRAWN = "(image) => image.decode().then(() => true)"
FITS = "document.documentElement.scrollHeight <= innerHeight"


def test_a_missed_starter_word_goes_in_the_book_and_comes_back(player, words):
    page = player.open("learn").page
    page.get_by_label("I am learning").select_option("fr")
    page.get_by_label("Spell the word").check()
    player.press("Animals")
    expect(page.get_by_test_id("topic")).to_have_text("Animals")
    # Not any seed will do: "lion" has no clue, since its English would give it away.
    player.open(re.sub("seed=[^&]*", "seed=a", page.url))
    opening = open_link(page.url.partition("#")[2], words).opening
    assert page.locator("#emoji img").evaluate(IS_DRAWN)
    player.press("Clue")
    expect(page.get_by_test_id("translation")).to_have_text(opening.clue)
    assert page.evaluate(FITS)
    player.type("w" * 8)
    expect(page.locator(".headword")).to_have_text(opening.headword)

    player.menu("Word book")
    expect(player.dialog.get_by_role("listitem")).to_contain_text(opening.headword)
    with page.expect_download() as download:
        player.press("Export for Anki")
    [entry] = read(download.value.path().read_text("utf-8")).entries
    assert (entry.word, opening.clue in entry.clue) == (opening.game.secret, True)
    player.close()
    player.press("Play")
    expect(page.locator("#due-sign")).to_have_text("1 to practise")
    player.press("Today", "Practise 1 word")
    expect(page.get_by_test_id("topic")).to_have_text("Practice")
    expect(page.locator("#book")).to_be_empty()
    player.tap(opening.game.language.cells(opening.game.secret))
    expect(page.get_by_test_id("round-result")).to_have_attribute("data-value", "3")
    player.press("Play", "Topics")
    player.dialog.get_by_label("Language of the words").select_option("de")
    player.press("New to this language?")
    expect(page.get_by_label("I am learning")).to_have_value("de")


def test_a_drawing_shows_in_a_sandboxed_frame(new_context, site_url, faults):
    faults.expect("Blocked autofocusing")
    own = own_list("cat=🐈")
    link = f"{site_url}#class={own.id}&game=spell&data={own.data}"
    course = (
        f'<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="{link}"></iframe>'
    )
    with running(SiteServer({"index.html": course.encode()}, {}, 0)) as platform:
        page = new_context().new_page()
        page.goto(platform.url)
    assert page.locator("iframe").content_frame.locator("#clue img").evaluate(IS_DRAWN)
