"""A teacher's lists: their options, their worksheets, and what deleting or editing one leaves."""

import re
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from html import escape

import pytest

from hangman.engine.shipped import BY_LANGUAGE
from hangman.files import read_shipped_topics
from hangman.links.link import Sources
from hangman.lists.entries import Entry
from hangman.lists.writer import write
from hangman.steps import finish
from hangman.storage.library import LIST
from hangman.storage.records import SET
from hangman.storage.retirement import GRACE_MS, deleting, opening_ones, replacing, sweeping
from hangman.teach.homework.handin import HandIn
from hangman.teach.homework.mark import Mark
from hangman.teach.homework.register import set_homework
from hangman.teach.homework.store import filing, list_set_here
from hangman.teach.lists.material import copy_in, for_a_colleague, team_game
from hangman.teach.lists.options import Options
from hangman.teach.lists.ready_made import EVERY_WORD, Source, deal, dealt_today
from hangman.teach.lists.worksheet import answers, questions
from hangman.variants.topics import TOPICS
from tests.support import TODAY, awaited, own_list
from tests.tab import Tab

SMALL = own_list("otter")
HUGE = own_list("otter=" + "x", *(f"a={sha256(bytes(n)).hexdigest()}" for n in range(500)))
SITE = "https://smarty-hangman.example.org/classroom/#"
QR_ACROSS_A_ROOM = 520
NOW = 10**10
LATER = NOW + 2 * GRACE_MS


def teacher(own):
    tab = Tab()
    tab.now = lambda: NOW
    tab.app.library.keep(own, "Zoo", listed=True)
    return tab


def openable(tab, now=NOW):
    """Open each of My games in a new tab, and count them."""
    saves = finish(opening_ones(tab.app.store, now))
    assert all(Tab(tab.storage).open(save.link).play for save in saves)
    return len(saves)


@pytest.mark.parametrize(("own", "is_set", "waits"), [(SMALL, 0, 1), (HUGE, 1, 1), (HUGE, 0, 0)])
def test_a_deleted_list_waits_for_late_hand_ins_if_any_can_come(own, is_set, waits):
    tab = teacher(own)
    if is_set:
        tab.app.library.change(own.id, origin=SET)
    finish(deleting(tab.app.store, own.id, NOW))
    assert bool(list_set_here(tab.app.store, own.id)) == waits
    finish(sweeping(tab.app.store, LATER))
    assert tab.storage.data == {}


@pytest.mark.parametrize("own", [SMALL, HUGE])
def test_a_list_deleted_before_the_first_guess_comes_back_for_its_game(own):
    tab = teacher(own).open(f"class={own.id}")
    finish(deleting(tab.app.store, own.id, NOW - GRACE_MS))
    finish(sweeping(tab.app.store, NOW))
    tab.type("t")
    assert (openable(tab), tab.app.library.listed()) == (1, [])
    assert (openable(tab, LATER), tab.app.library.get(own.id)) == (0, None)


@pytest.mark.parametrize(("own", "left"), [(SMALL, 1), (HUGE, 0)])
def test_a_finished_game_holds_only_a_small_list(own, left):
    assert bool(own.link_data) == (own is SMALL)
    tab = teacher(own).open(f"list={own.id}&game=plain&length=5&seed=a").type("t")
    finish(deleting(tab.app.store, own.id, NOW))
    assert openable(tab) == 1
    tab.win()
    assert (openable(tab), len(tab.app.store.keys(LIST))) == (left, left)


def test_an_edit_keeps_the_options_and_the_old_words_wait_for_hand_ins():
    tab, edited = teacher(SMALL), own_list("otters")
    store, library = tab.app.store, tab.app.library
    store.write(LIST + SMALL.id, library.get(SMALL.id)._replace(options="misses=3"))
    library.keep(SMALL, "Renamed", listed=True)
    library.keep(edited, "Zoo", listed=True)
    finish(replacing(store, SMALL.id, edited.id, NOW))
    assert [(each.id, each.options) for each in library.listed()] == [(edited.id, "misses=3")]
    finish(filing(store, HandIn(SMALL.id, "Ana", TODAY, b"ab", (Mark(True, 0),)).link))
    finish(sweeping(store, LATER))
    assert library.get(SMALL.id)
    store.delete(*store.keys("handin:"))
    finish(sweeping(store, LATER))
    assert not library.get(SMALL.id)


def test_options_read_back_and_impossible_ones_become_the_usual():
    chosen = Options("hints", 3, "gallows", "shuffled", False, 3, ("", "A&B=c", "é", ""))
    assert Options.parse(str(chosen)) == chosen
    assert Options.parse("game=smarty&misses=99&teams=x&order=%&clues=on") == Options()


def dealt(tab, source, code="en", size=10):
    list_id = awaited(deal(tab.app, Source.parse(source), BY_LANGUAGE[code], size))
    return finish(tab.app.library.opening(list_id))


@pytest.mark.parametrize("code", BY_LANGUAGE)
def test_any_topics_link_scans_across_a_room_and_plays_the_teachers_words(code):
    for topic in TOPICS:
        tab = Tab()
        own = dealt(tab, topic, code, EVERY_WORD)
        link = awaited(set_homework(tab.app, own)).link(own)
        assert len(SITE + str(link)) < QR_ACROSS_A_ROOM
        assert (
            link.own(Sources(None, None, read_shipped_topics(BY_LANGUAGE[code]))).entries
            == own.entries
        )
    assert write(own.entries).splitlines() == ["\t".join(entry) for entry in own.entries]
    pupil = Tab().open(link)
    assert (pupil.game.secret, pupil["#clue"]) == (own.entries[0].word, escape(own.entries[0].clue))
    assert Tab(pupil.type("e").storage).open().play.moves == ("e",)
    assert pupil.app.store.keys(LIST) == []


@pytest.mark.parametrize("pick", ["sea-ff", "sea-0000", "sky-00", "sea-0", "00"])
def test_a_pick_that_no_teacher_made_is_explained(pick):
    tab = Tab().open(f"class={SMALL.id}&homework=0000000a&pick={pick}")
    assert tab.voice.shown_problem.title == "This link is damaged"


def test_a_topics_words_keep_their_pictures_on_the_projector():
    tab = Tab()
    own = dealt(tab, "fruit", size=EVERY_WORD)
    tab.open(team_game(own, tab.app.library.get(own.id), "a"))
    cards = [tab.play.link.card(tab.play.sources, n) for n in range(len(own.entries))]
    assert {card.game.secret: card.emoji for card in cards}["banana"] == "🍌"


def test_a_starter_theme_has_pictures_and_the_pupils_language_for_clues():
    assert Entry("gato", "🐈 Katze") in dealt(Tab(), "animals-de", "es", EVERY_WORD).entries
    assert [Source.parse(text) for text in ("colours", "space-en", "sea-xx")] == [None] * 3


def test_words_that_were_only_looked_at_are_not_kept_and_homework_is_found_again_that_day():
    tab, sea = Tab(), (Source("sea"), BY_LANGUAGE["en"])
    dealt(tab, "sea")
    assert dealt_today(tab.app, *sea) == ""
    homework = awaited(set_homework(tab.app, dealt(tab, "sea")))
    finish(sweeping(tab.app.store, LATER))
    assert (
        tab.app.store.keys(LIST) == [LIST + dealt_today(tab.app, *sea)] == [LIST + homework.list_id]
    )
    tab.day += timedelta(7)
    assert dealt_today(tab.app, *sea) == ""


def test_a_colleagues_copy_has_the_options_but_not_the_teams_names():
    tab, other, chosen = teacher(SMALL), Tab(), Options("spell", 3, clues=False)
    tab.app.library.change(SMALL.id, options=str(chosen._replace(names=("Ana", "", "", ""))))
    link = for_a_colleague(replace(SMALL, language="de"), tab.app.library.get(SMALL.id))
    for end in range(len(link)):
        with pytest.raises(ValueError, match=r"cut short|changed|language|no value"):
            awaited(copy_in(other.app, link[:end]))
    assert ("Ana" in link, other.storage.data) == (False, {})
    stored, is_new = awaited(copy_in(other.app, link + "."))
    assert (stored.title, stored.language, stored.listed, is_new) == ("Zoo", "de", True, True)
    assert Options.parse(stored.options) == chosen
    other.app.library.change(SMALL.id, title="Mine")
    assert awaited(copy_in(other.app, link)) == (stored._replace(title="Mine"), False)


def test_a_worksheet_has_no_answers_and_follows_the_options():
    own = own_list("ice-cream=<cold>", "ox", "tea=green tea")
    sheet = questions("Week", own, Options())
    assert (sheet.count("<i></i>"), "cream" in sheet, "green …" in sheet) == (13, False, True)
    assert ("&lt;cold&gt;" in sheet, "in order: x o" in sheet) == (True, True)
    assert "cold" not in questions("Week", own, Options(clues=False))
    assert "in order" not in questions("Week", own, Options("spell"))


def test_shuffled_answers_are_in_the_order_of_their_questions():
    own, shuffled = own_list(*(f"w{c}={c}!" for c in "abcdefgh")), Options(order="shuffled")
    asked = re.findall(r">(\w)!<", questions("Week", own, shuffled))
    assert asked == re.findall(r">w(\w)<", answers("Week", own, shuffled)) != sorted(asked)
