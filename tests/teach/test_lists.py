"""A teacher's lists: their options, their worksheets, and what deleting or editing one leaves."""

from datetime import timedelta
from hashlib import sha256

import pytest

from hangman.engine.language import UNNAMED
from hangman.engine.shipped import BY_LANGUAGE
from hangman.lists.entries import Entry
from hangman.lists.writer import write
from hangman.steps import finish
from hangman.storage.library import LIST
from hangman.storage.retirement import GRACE_MS, deleting, opening_ones, replacing, sweeping
from hangman.teach.homework.handin import HandIn, Mark
from hangman.teach.homework.store import filing, list_set_here
from hangman.teach.lists.material import TopicMaterial, set_homework
from hangman.teach.lists.options import TOPIC_SIZES, Options
from hangman.teach.lists.worksheet import worksheet
from tests.support import TODAY, awaited, own_list
from tests.tab import Tab

SMALL = own_list("otter")
HUGE = own_list("otter=" + "x", *(f"a={sha256(bytes(n)).hexdigest()}" for n in range(500)))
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
        set_homework(tab.app, own, "Zoo", Options())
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
    chosen = Options("hints", 3, "gallows", "shuffled", False, 3, ("", "A&B=c", "é", ""), 5)
    assert Options.parse(str(chosen)) == chosen
    assert Options.parse("game=smarty&misses=99&teams=x&order=%&clues=on") == Options()


def test_a_topics_homework_has_the_words_of_its_team_game():
    tab, topic = Tab(), TopicMaterial("sea", BY_LANGUAGE["de"], "k3")
    own = awaited(topic.words(tab.app, Options(rounds=5)))
    first = tab.open("topic=sea&lang=de&seed=k3").game.secret
    assert (len(own.entries), own.language, own.entries[0].word) == (5, "de", first)


@pytest.mark.parametrize("language", BY_LANGUAGE)
def test_a_list_made_of_a_topic_is_plain_in_the_editor(language):
    topic = TopicMaterial("animals", BY_LANGUAGE[language], "k3")
    own = awaited(topic.words(Tab().app, Options(rounds=TOPIC_SIZES[-1])))
    assert write(own.entries).splitlines() == ["\t".join(entry) for entry in own.entries]


def test_a_worksheet_has_its_answers_only_in_the_key():
    entries = [Entry("ice-cream", "<cold>"), Entry("ox")]
    questions, key = worksheet("Week", entries, UNNAMED).split('class="answers"')
    assert questions.count("<i></i>") == 10
    assert "&lt;cold&gt;" in questions
    assert "in order: x o" in questions
    assert ("cream" in questions, "ice-cream" in key) == (False, True)


def test_asking_again_for_a_topics_homework_gives_the_same_words_that_day():
    def homework(seed):
        topic = TopicMaterial("sea", BY_LANGUAGE["en"], seed)
        own = awaited(topic.words(tab.app, Options()))
        assert set_homework(tab.app, own, topic.homework_title(tab.app), Options())
        return own.id

    tab = Tab()
    first = homework("a")
    assert homework("b") == first
    tab.day += timedelta(7)
    assert homework("b") != first
    titles = [stored.title for stored in tab.app.library.listed()]
    assert titles == ["The sea, 10 Jan 2027", "The sea, 17 Jan 2027"]
