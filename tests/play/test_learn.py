"""Rounds of Starter words."""

import re

import pytest

import hangman
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.table import parse
from hangman.lists.entries import Entry
from hangman.play.learn import view
from hangman.play.learn.choice import carrying_on, progressing, usual_choice
from hangman.shell.actions import HANDLERS
from hangman.steps import finish
from hangman.variants.starter import STARTER_FILE, THEMES, theme_list
from tests.support import SITE, open_link
from tests.tab import Tab

ANIMALS = "learn=es&lang=en&theme=animals&seed=k3x9"
PACK = (SITE / STARTER_FILE).read_text("utf-8")


def dealt(link, size):
    return [open_link(f"{link}&word={n + 1}", hangman.load_words()) for n in range(size)]


def link_to(word, link):
    return next(play.link for play in dealt(link, 30) if play.game.secret == word)


def text(markup):
    return re.sub("<.*?>", "", markup).strip()


def test_programs_get_the_pack_and_every_theme_has_a_name():
    cat = next(entry for entry in hangman.starter_words() if entry.words["en"] == "cat")
    assert (cat.theme, cat.picture, cat.words["es"], cat.articles["es"]) == (
        "animals",
        "🐈",
        "gato",
        "el",
    )
    assert {entry.theme for entry in hangman.starter_words()} == set(THEMES)


def test_the_picture_shows_help_translates_and_the_end_says_the_article(monkeypatch):
    said = []
    monkeypatch.setattr("hangman.shell.page.sounds.speak", lambda *speech: said.append(speech))
    tab = Tab().open(link_to("gato", ANIMALS))
    assert ('alt="🐈"' in tab["#emoji"], tab["#clue"], said) == (True, "", [])
    assert re.fullmatch(
        '<span data-testid="translation" lang="en".*>cat</span>', tab.type("*")["#clue"]
    )
    assert (text(tab.win()["#clue"]), said) == ("el gato cat", [("el gato", "es")])
    assert 'data-value="2" data-testid="stars"' in tab["#ending"]
    assert "el gato" in tab.voice.heard


def test_in_a_childs_own_language_help_is_a_letter():
    tab = Tab().open(link_to("cat", "learn=en&theme=animals&seed=a")).type("*")
    assert (tab["#clue"], tab.game.pattern) == ("", "c__")


def test_a_translation_that_spells_the_word_is_no_help_to_a_speller():
    tab = Tab().open(link_to("piano", "learn=es&theme=hobbies&game=spell&seed=a")).type("*")
    assert tab.game.pattern == "p____"
    assert "piano" not in f"{tab.canvas.drawing} {tab.voice.heard} {tab.fragment}"


@pytest.mark.parametrize("code", BY_LANGUAGE)
def test_every_word_can_be_spelt_on_its_languages_keys(code):
    game = open_link(f"learn={code}&game=spell&seed=a", hangman.load_words()).game
    for entry in hangman.starter_words():
        cells = map(game.language.small, game.language.cells(entry.words[code]))
        assert set(cells) <= set(game.keys + " -'"), entry


def test_a_theme_deals_its_easier_words_first_and_each_once():
    theme = [entry for entry in hangman.starter_words() if entry.theme == "animals"]
    level_of = {entry.words["es"]: entry.level for entry in theme}
    words = [play.game.secret for play in dealt(ANIMALS, len(theme))]
    assert sorted(words) == sorted(level_of)
    assert [*map(level_of.get, words)] == sorted(level_of.values())


def test_a_round_ends_on_its_words_with_their_articles_and_translations():
    tab = Tab().open(ANIMALS)
    first = tab.play.opening
    for _ in range(4):
        tab.win().click("Next word")
    panel = tab.lose()["#panel"]
    assert 'data-testid="round-result" data-value="12"' in panel
    assert f"{first.headword}{first.clue}" in text(panel)
    assert "Your best: 12" in panel


def test_the_dialog_remembers_the_choices_and_a_theme_carries_on():
    tab, fresh = Tab(), parse("learn=fr&lang=de&theme=food&game=spell&seed=new")
    assert finish(usual_choice(tab.app.saves, "de")).learns == "en"
    assert finish(carrying_on(tab.app.saves, fresh)) == fresh
    tab.open("learn=fr&lang=de&theme=food&game=spell&seed=old").act(tab.app.move, "!")
    assert finish(usual_choice(tab.app.saves, "en")).series == fresh.series
    onward = finish(carrying_on(tab.app.saves, fresh))
    assert (onward.seed, onward.word) == ("old", 2)


def test_a_word_found_counts_for_its_theme_however_it_is_written():
    tab = Tab().open(link_to("œuf", "learn=fr&theme=food&seed=a")).win()
    progress = finish(progressing(tab.app.saves, tab.play.link, PACK))
    assert (progress["food"][:2], progress["sea"][:2]) == ((3, 1), (0, 0))
    form = view.form(tab.play.link, view.themes(tab.play.link, PACK, progress))
    assert set(re.findall('data-(?:action|change)="(.*?)"', form)) <= HANDLERS.keys()


@pytest.mark.parametrize(
    "bad", ["learn=it", "learn=es&lang=it", "learn=es&theme=x", "learn=es&game=hints"]
)
def test_a_bad_link_is_explained(bad):
    assert Tab().open(bad).voice.shown_problem


def test_a_theme_is_a_teachers_list():
    assert Entry("gato", "🐈 cat") in theme_list(PACK, "animals", "es", "en")
    assert Entry("cat", "🐈") in theme_list(PACK, "animals", "en")
    assert Entry("piano", "🎹") in theme_list(PACK, "hobbies", "es", "en")
