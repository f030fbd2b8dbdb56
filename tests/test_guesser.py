"""The computer guesses the player's word: its play, what it says, and what is saved."""

import json
import random
from unittest.mock import Mock

import pytest

import hangman
from hangman.app.guesser import Guesser
from hangman.engine.shipped import BY_LANGUAGE
from hangman.games.guesser import Guessing, Stage
from hangman.modes.link import Sources
from hangman.modes.table import parse
from hangman.steps import finish
from hangman.storage.backup import exporting, importing
from hangman.storage.statistics import tallying
from hangman.views import guesser as view
from hangman.views.guesser_messages import in_mind
from hangman.views.word_length import LENGTHS, counting_note
from tests.support import TODAY
from tests.tab import Tab


def first_state(link, words):
    return Guessing(finish(link.opening(Sources(words), ())).game)


def places_of(letter, key):
    return [n + 1 for n in range(len(key)) if key[n] == letter]


class Holder(Tab):
    """A tab whose player has a word in mind."""

    def __init__(self, storage=None):
        super().__init__(storage)
        self.app.make_screen = self._make_screen

    async def _make_screen(self, link, sources):
        return Guesser(self.app, Mock(), link, first_state(link, sources.words))

    @property
    def guesser(self):
        return self.app.screen

    @property
    def state(self):
        return self.guesser.play.state

    def answer(self, key):
        asked = self.state.question
        for place in places_of(asked, key):
            self.guesser.mark(place)
        (self.guesser.say_yes if asked in key else self.guesser.say_no)()
        return self

    def hold(self, key):
        while self.state.question:
            self.answer(key)
        return self

    def record(self):
        return finish(tallying(self.app.saves, TODAY)).get("guesser")


def holding(link):
    return Holder().open(link)


@pytest.mark.parametrize("code", BY_LANGUAGE)
def test_every_claim_agrees_with_a_plain_recount(code):
    words = hangman.load_words(language=code)
    fold, chance = words.language.fold, random.Random(code)
    assert set(LENGTHS) <= set(words.lengths)
    everyday = set(map(fold, words.everyday))
    for word in chance.sample(list(words), 8) + chance.sample(list(words.everyday), 8):
        key = fold(word)
        state = first_state(parse(f"guesser={len(key)}"), words)
        fits = {other for other in words.single_words if len(other) == len(key)} - words.withdrawn
        while asked := state.question:
            preferred = fits & everyday or fits
            assert f"I have {len(preferred):,} " in in_mind(state)
            assert ("everyday" in in_mind(state)) == bool(fits & everyday)
            if len(fits) == 1:
                assert asked == key
                places = range(1, len(key) + 1)
            else:
                assert len(asked) == 1
                assert any(asked in other for other in preferred)
                places = places_of(asked, key)
                fits = {other for other in fits if places_of(asked, other) == places}
            state = state.play(f"{asked}:{','.join(map(str, places))}")
        misses = len(set(state.game.guessed) - set(key))
        assert len(state.misses) == misses
        assert state.stage is (Stage.GUESSED if misses < 6 else Stage.OUT_OF_GUESSES)


def test_it_names_the_word_and_each_miss_is_a_point():
    tab = holding("guesser=6").hold("rabbit")
    assert (
        tab.screen.said == "I got it! Your word is “rabbit”. I missed 1 time, so you score 1 point."
    )
    assert tab.screen.cues == ["HIT", "LOSS"]
    assert tab.record()[:5] == (1, 0, 0, 0, 1)


@pytest.mark.parametrize(
    ("word", "plea", "verdict"),
    [
        ("jazz", "I am out of guesses.", "I know “jazz”, but I did not find it in time."),
        ("Pikachu", "No word that I know fits", "I did not know the word “Pikachu”."),
    ],
)
def test_a_truthful_player_can_win(word, plea, verdict):
    tab = holding(f"guesser={len(word)}").hold(word.lower())
    assert tab.screen.said.startswith(plea)
    assert tab.record() is None
    tab.guesser.tell(f" {word} ")
    assert verdict in tab.screen.said
    assert tab.record().won == 1


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ("______", "You said that there is no E. But “cheese” has it in places 3, 4 and 6."),
        ("__e___", "You said that E is in place 3. But “cheese” has it in places 3, 4 and 6."),
    ],
)
def test_an_untrue_answer_is_pointed_at_and_can_be_fixed(slip, said):
    tab = holding("guesser=6").answer(slip).hold("______")
    tab.guesser.tell("cheese")
    assert (tab.screen.said, tab.record()) == (said, None)
    tab.guesser.correct()
    assert (tab.state.game.shown, tab.state.misses, tab.state.told) == ("__ee_e", (), "")
    assert tab.hold("cheese").state.stage is Stage.GUESSED


def test_a_letter_that_the_word_lacks_is_pointed_at():
    tab = holding("guesser=6").answer("ee____").hold("______")
    tab.guesser.tell("rabbit")
    assert tab.screen.said == "You said that E is in places 1 and 2. But “rabbit” has no E."
    assert view.places(tab.guesser.play).count("wrong") == 2


def test_denying_the_right_word_is_pointed_at():
    tab = holding("guesser=6").hold("rabbit")
    tab.guesser.undo()
    tab.guesser.say_no()
    tab.guesser.tell("RABBIT")
    assert tab.screen.said == "I asked if your word was “RABBIT”, and you said no."
    tab.guesser.correct()
    assert tab.state.stage is Stage.GUESSED


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("cat", "That has 3 letters, but you said that your word has 4."),
        ("  ", "That has 0 letters"),
        ("ja z", "with no spaces"),
        ("a<b>", "I cannot use “<”."),
        ("jaz\u0303z", "without its accents"),
    ],
)
def test_text_that_cannot_be_the_word_changes_nothing(text, why):
    tab = holding("guesser=4").hold("jazz")
    saved = tab.app.saved
    assert not tab.guesser.tell(text)
    assert why in tab.screen.said
    assert tab.app.saved == saved


def test_yes_needs_a_place_and_a_mark_can_be_taken_off():
    tab = holding("guesser=6")
    for place in (2, 7, 2):
        tab.guesser.mark(place)
    tab.guesser.say_yes()
    assert tab.screen.said.startswith("First tap each place where E stands.")
    assert tab.app.saved is None


def test_undo_goes_all_the_way_back_and_takes_the_result_with_it():
    tab = holding("guesser=6").hold("rabbit")
    for _ in range(len(tab.state.answers) + 1):
        tab.guesser.undo()
    assert (tab.state.game.shown, tab.state.game.guesses_left) == ("______", 6)
    assert (tab.record(), tab.app.saved.done) == (None, False)
    assert tab.hold("cheese").record().played == 1


def test_it_is_resumed_from_the_bare_address_and_from_an_export():
    tab = holding("guesser=6").answer("cheese").answer("______")
    tab.guesser.undo()
    elsewhere = Holder()
    finish(importing(elsewhere.app.store, finish(exporting(tab.app.store)).encode()))
    for other in (Holder(tab.storage).open(), elsewhere.open(tab.fragment)):
        assert (other.state.answers, other.state.game.shown) == (tab.state.answers, "__ee_e")


def test_a_tab_that_is_behind_catches_up_and_answers_nothing():
    tab = holding("guesser=6")
    behind = Holder(tab.storage).open(tab.fragment)
    tab.answer("cheese")
    behind.guesser.say_no()
    assert behind.state.answers == tab.state.answers == (("e", (3, 4, 6)),)


def test_each_opening_of_a_link_without_a_seed_is_a_new_game():
    tab = holding("guesser=6").answer("cheese")
    assert tab.open("guesser=6").state.answers == ()


@pytest.mark.parametrize("moves", ["e", "e:9", "e:1 a:1", "e: e:", "<", "+cheese", "zzzzzz:"])
def test_a_damaged_save_is_explained_and_kept(moves):
    tab = holding("guesser=6").answer("cheese")
    (name,) = (name for name in tab.storage.data if "game:" in name)
    damaged = tab.storage.data[name] = json.dumps(
        json.loads(tab.storage.data[name]) | {"moves": moves}
    )
    other = Holder(tab.storage).open(tab.fragment)
    assert "cannot be read" in other.screen.shown_problem.text
    assert tab.storage.data[name] == damaged


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("guesser=2", "3 or more"),
        ("guesser=15&lang=es", "no words of length 15"),
        ("guesser=six", "whole number"),
        ("guesser=6&mode=test", "testing mode"),
        ("guesser=6&misses=3", "does not apply"),
    ],
)
def test_an_impossible_link_is_explained(link, why):
    assert why in holding(link).screen.shown_problem.text


def test_accents_are_explained_and_shown():
    tab = holding("guesser=5&lang=fr")
    assert tab.screen.said.endswith("Count these too: É, È, Ê, Ë.")
    assert "“école”" in tab.hold("ecole").screen.said
    assert "œ" in counting_note(BY_LANGUAGE["fr"].language)
    assert "Count" not in holding("guesser=5&lang=de").screen.said
