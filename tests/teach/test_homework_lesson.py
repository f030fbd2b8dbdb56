"""A pupil’s way through a list."""

from tests.support import open_link, own_list
from tests.tab import Tab

PETS = own_list("cat=purrs", "dog", "hen", "brød")
CLASS = f"class={PETS.id}&misses=1&data={PETS.data}"


def test_a_pupil_plays_each_word_once_then_practises_the_missed():
    tab = Tab().open(CLASS)
    assert (tab.game.secret, tab["#clue"]) == ("cat", "purrs")
    for keys in ("cat", "z", "hen"):
        assert not tab.type(keys).app.saved.done
        tab.click("Next word")
    first = tab.type("z").app.screen.first_round
    assert first == [("cat", True), ("dog", False), ("hen", True), ("brød", False)]
    assert tab.app.saved.done
    assert tab.click("Practise the ones I missed").game.secret == "dog"
    tab.type("dog").click("Next word").type("z")
    assert tab.app.screen.lesson.results(tab.game) == [("dog", True), ("brød", False)]


def test_a_shuffled_list_has_each_word_once(words):
    many = own_list(*words[:30])
    link = f"class={many.id}&order=shuffled&data={many.data}"
    order = [open_link(link, words, ["/won"] * done).game.secret for done in range(30)]
    assert sorted(order) == words[:30] != order


def test_clues_can_be_hidden(words):
    assert open_link(CLASS + "&clues=hide", words).clue == ""


def test_the_keys_do_not_single_out_a_word_with_a_rare_letter(words):
    keys = {open_link(CLASS, words, ["/won"] * done).game.keys for done in range(4)}
    assert len(keys) == 1
    assert "ø" in keys.pop()
