"""The word book, and practice of missed words."""

import csv
import re
import sys
from dataclasses import replace

import pytest

import hangman
from hangman.backup.exchange import exporting, importing
from hangman.lists.reader import read
from hangman.play.book import view
from hangman.play.book.cards import Card
from hangman.play.book.export import exported
from hangman.play.book.link import PracticeLink
from hangman.play.book.reading import explained, practice_link, read_book
from hangman.play.book.sign import due_sign
from hangman.play.topics.view import way_to_learn
from hangman.steps import finish
from hangman.storage.library import LIST
from tests.support import awaited, own_list
from tests.tab import Tab

ANIMALS = "learn=es&lang=en&theme=animals&seed=k3x9"
MINUTE, DAY = 60_000, 86_400_000


class Learner(Tab):
    time = 1_800_000_000_000

    def now(self):
        self.time += 1
        return self.time

    def wait(self, time):
        self.time += time
        return self

    def miss(self):
        return self.act(self.app.move, "!")

    def spell(self):
        return self.type(self.game.secret)

    @property
    def book(self):
        return awaited(read_book(self.app))

    @property
    def due(self):
        return sorted(word.card.word for word in self.book if word.is_due)

    @property
    def pages(self):
        book = self.book
        rows = view.page(book, [word.card for word in book], 0, len(book), has_voice=False)
        return view.head(["es"], "es", book) + rows

    def practise(self, language):
        return self.open(awaited(practice_link(self.app, language)))


def homework(*rows, game="spell"):
    own = own_list(*rows)
    return f"class={own.id}&game={game}&data={own.data}"


def test_it_holds_each_ended_word_with_its_picture_and_meaning():
    tab = Learner().open(ANIMALS).win()
    starter = tab.play.opening
    topic = tab.open("topic=animals&seed=a").miss().play.opening
    plain = tab.open("game=plain&seed=k3x9").win().game.secret
    tab.open("topic=sea&seed=a").type("e")
    tab.open("topic=food&seed=a&mode=test").win().open("duel=smarty&seed=a").miss()
    assert [(word.language, *word.card[1:4], word.is_due) for word in tab.book] == [
        ("en", plain, "", "", False),
        ("en", topic.game.secret, topic.emoji, topic.clue, True),
        ("es", starter.headword, starter.emoji, starter.clue, False),
    ]


def test_a_word_with_no_clue_has_the_dictionarys_meaning():
    tab = Learner().open(homework("elephant", game="plain")).win()
    assert awaited(explained(tab.app, tab.book))[0].meaning


def test_a_missed_word_comes_back_at_ever_longer_intervals():
    tab = Learner().open(ANIMALS).miss()
    word = tab.game.secret
    tab.click("Next word").win()
    assert tab.due == [word]
    waits = []
    for _ in range(3):
        assert tab.practise("es").win().due == []
        waits.append(next(days for days in range(1, 99) if tab.wait(DAY).due))
    assert waits == sorted(set(waits))
    assert tab.practise("es").miss().due == [word]


@pytest.mark.parametrize(
    ("game", "before"), [("plain", ""), ("plain", "wxk"), ("plain", "wxk*"), ("spell", "*")]
)
def test_a_word_that_is_got_right_however_barely_waits_and_a_missed_one_does_not(game, before):
    tab = Learner().open(f"{ANIMALS}&game={game}").miss().go_on().miss()
    tab.practise("es").type(before)
    tab.type(tab.game.secret[1:]) if game == "spell" else tab.win()
    assert tab.play.result.won
    missed = tab.click("Next word").wait(MINUTE).miss().game.secret
    assert {word.card.word == missed: word.wait for word in tab.book} == {True: 0, False: 1}


@pytest.mark.parametrize(("missed", "label"), [(1, "1 word"), (3, "3 words"), (12, "10 of 12 ")])
def test_the_tags_the_buttons_and_the_sign_count_the_same_words(missed, label):
    tab = Learner().open(homework("gato", "pato", game="plain") + "&lang=es")
    tab.miss().click("Next word").miss().practise("es").win().click("Next word").win()
    tab.open(ANIMALS.replace("animals", "food")).win()
    for _ in range(missed):
        tab.go_on().miss()
    tags = re.findall("<small.*?>(.*?)<", tab.pages)
    assert tags == ["to practise"] * missed + ["tomorrow"] * 2
    assert "2 words come back tomorrow." in tab.pages
    assert all(f"Practise {label}" in place for place in (tab.pages, view.ways_in(tab.book)))
    assert awaited(due_sign(tab.app)) == f"{missed} to practise"
    assert len(tab.practise("es").play.link.cards) == min(missed, 10)


def test_with_nothing_due_the_book_still_offers_practice_and_says_when_it_is_next():
    tab = Learner().open(f"{ANIMALS}&game=spell").spell()
    assert "Practise anyway" in tab.pages
    assert ("missed none" in tab.pages, awaited(due_sign(tab.app))) == (True, "")
    assert "Practise" not in view.ways_in(tab.book)
    tab.practise("es").miss().practise("es").spell().wait(3 * DAY).practise("es").spell()
    assert f"1 word comes back in {tab.book[0].wait} days." in tab.pages


def test_the_sign_needs_no_fsrs_until_a_missed_word_has_been_got_right(monkeypatch):
    monkeypatch.setitem(sys.modules, "hangman.play.book.memory", None)
    tab = Learner().open(ANIMALS).miss().go_on().win()
    assert awaited(due_sign(tab.app)) == "1 to practise"


@pytest.mark.parametrize("then", [Learner.win, Learner.miss])
def test_a_misspelt_word_comes_back_as_spelling_whatever_is_guessed_later(then):
    tab = Learner().open(f"{ANIMALS}&game=spell").type("w").spell()
    word = tab.game.secret
    assert then(tab.open(ANIMALS)).due == [word]
    tab.practise("es")
    assert (tab.game.rules.is_spelling, tab["#guesses-left"]) == (True, 8)
    assert "Spell it" in tab.voice.said
    assert tab.spell().due == []


def test_topics_point_to_learn_only_for_words_of_another_language():
    assert (way_to_learn("en"), 'data-value="es"' in way_to_learn("es")) == ("", True)


def test_a_misspelt_word_of_homework_comes_back_as_spelling_even_once_its_list_is_gone():
    tab = Learner().open(homework("cat=🐈 It purrs", "dog=It barks", "hen"))
    tab.type("k").spell().click("Next word").spell().click("Next word")
    list_id = tab.play.link.own_list_id
    assert tab.wait(DAY).due == ["cat"]
    tab.practise("en")
    assert (tab.game.rules.is_spelling, tab["#clue"], tab.play.emoji) == (True, "It purrs", "🐈")
    assert "cat" not in tab.fragment
    tab.miss().app.store.delete(LIST + list_id)
    assert [word.card.word for word in tab.book] == ["cat"]


def test_a_round_of_practice_survives_a_reload_and_ends_on_its_card():
    tab = Learner().open(ANIMALS)
    for _ in range(12):
        tab.miss().go_on()
    tab.practise("es").win().click("Next word")
    again = Learner(tab.storage).wait(2 * DAY).open()
    assert (again.game.secret, again.fragment) == (tab.game.secret, tab.fragment)
    for _ in range(8):
        again.win().click("Next word")
    assert 'data-testid="round-result" data-value="27"' in again.miss()["#panel"]
    assert (len(again.due), again.app.saved.done, again.app.saved.counted) == (3, True, 0)


def test_it_moves_to_another_device_with_an_export():
    old, new = Learner().open(ANIMALS).miss().wait(DAY), Learner()
    old.practise("es").win().open(homework("cat=It purrs")).miss()
    finish(importing(new.app.store, finish(exporting(old.app.store)).encode()))
    new.time = old.time
    assert (len(new.book), new.book) == (2, old.book)


def test_it_works_while_the_device_is_full():
    tab = Learner()
    tab.storage.is_full = True
    word = tab.open(ANIMALS).miss().game.secret
    assert tab.wait(DAY).practise("es").game.secret == word


CAT = Card("gato", "el gato", "🐈", "cat", "plain")


@pytest.mark.parametrize(
    "cards",
    [
        [],
        [CAT] * 11,
        [CAT._replace(game="x")],
        [CAT._replace(meaning=5)],
        [CAT, CAT._replace(word="_")],
        [CAT[:2]],
    ],
)
def test_a_practice_link_with_bad_cards_is_explained(cards):
    assert Tab().open(PracticeLink.of(cards, "es", "a")).voice.shown_problem


def test_a_cut_practice_link_is_explained():
    link = PracticeLink.of([CAT], "es", "a")
    assert Tab().open(link).game.secret == "gato"
    for size in range(1, len(link.packed)):
        assert Tab().open(replace(link, packed=link.packed[:size])).voice.shown_problem


def test_the_export_opens_in_our_reader_and_has_ankis_form():
    awkward = Card("#1 fan", "#1 fan", "", '"Top" <b>; =1', "plain")
    cards = [CAT, Card("eau", "l'eau", "", "water", "plain"), Card("sol", "sol", "", "", "plain")]
    text = exported([*cards, awkward])
    expected = [("gato", "🐈 cat"), ("eau", "water"), ("sol", ""), awkward[::3]]
    assert ([*read(text).entries], read(text).doubt) == (expected, "")
    lines = text.replace("\u200b", "").splitlines()
    assert lines[0] == "#separator:tab"
    notes = csv.reader((line for line in lines if line[0] != "#"), delimiter="\t")
    sides = [("🐈 cat", "el gato"), ("water", "l'eau"), ("sol", "sol"), (awkward[3], "#1 fan")]
    assert [tuple(row[:2]) for row in notes] == sides


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_reader_plays_the_bare_words_of_any_export(language):
    words = {each.words[language].lower(): each for each in hangman.starter_words()}.values()
    cards = [
        Card(each.words[language], each.with_article(language), each.picture, "", "plain")
        for each in words
    ]
    for some in (cards[:1], cards[:3], cards, [card._replace(picture="") for card in cards[:5]]):
        reading = read(exported(some), language=language)
        assert ([*reading.entries], reading.doubt) == ([card[:3:2] for card in some], "")


def test_a_page_keeps_users_text_as_text():
    tab = Learner().open(homework("cat=<b>purrs</b>")).miss()
    page = view.page(tab.book, [word.card for word in tab.book], 0, 1, has_voice=True)
    assert "&lt;b&gt;purrs" in page
