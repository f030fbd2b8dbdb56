"""The computer guesses the player's word: its play, what it says, and what is saved."""

import json
import random

import pytest

import hangman
from hangman.backup.exchange import exporting, importing
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.link import Sources
from hangman.links.table import parse
from hangman.play.guesser.messages import in_mind
from hangman.play.guesser.rules import Guessing, Stage
from hangman.play.guesser.view import LENGTHS, counting_note
from hangman.play.records.statistics import tallying
from hangman.steps import finish
from tests.support import MOST_MOVES, TODAY
from tests.tab import Tab


def first_state(link, words):
    return Guessing(finish(link.opening(Sources(words), ())).game)


def places_of(letter, key):
    return [n + 1 for n in range(len(key)) if key[n] == letter]


class Holder(Tab):
    """A tab whose player has a word in mind."""

    @property
    def guesser(self):
        return self.app.screen

    @property
    def state(self):
        return self.play.state

    def answer(self, key):
        asked = self.state.question
        self.type(map(str, places_of(asked, key)))
        return self.type(["Enter" if asked in key else "0"])

    def hold(self, key):
        for _ in range(MOST_MOVES):
            if not self.state.question:
                return self
            self.answer(key)
        pytest.fail("The questions do not end.")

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
        state = first_state(parse(f"guesser={len(key)}&seed=a"), words)
        fits = {other for other in words.single_words if len(other) == len(key)} - words.withdrawn
        while asked := state.question:
            assert len(state.answers) < MOST_MOVES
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
        tab.voice.said == "I got it! Your word is “rabbit”. I missed 1 time, so you score 1 point."
    )
    assert tab.voice.cues == ["HIT", "LOSS"]
    assert tab.record()[:5] == (1, 0, 0, 0, 1)


@pytest.mark.parametrize(
    ("word", "plea", "verdict"),
    [
        ("jazz", "I have no misses left.", "I know “jazz”, but I did not find it in time."),
        ("Pikachu", "No word that I know fits", "I did not know the word “Pikachu”."),
    ],
)
def test_a_truthful_player_can_win(word, plea, verdict):
    tab = holding(f"guesser={len(word)}").hold(word.lower())
    assert tab.voice.said.startswith(plea)
    assert tab.record() is None
    tab.guesser.tell(f" {word} ")
    assert verdict in tab.voice.said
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
    assert (tab.voice.said, tab.record()) == (said, None)
    tab.click("Fix that answer and go on")
    assert (tab.state.game.shown, tab.state.misses, tab.state.told) == ("__ee_e", (), "")
    assert tab.hold("cheese").state.stage is Stage.GUESSED


def test_a_letter_that_the_word_lacks_is_pointed_at():
    tab = holding("guesser=6").answer("ee____").hold("______")
    tab.guesser.tell("rabbit")
    assert tab.voice.said == "You said that E is in places 1 and 2. But “rabbit” has no E."
    assert tab["#word"].count("wrong") == 2


def test_denying_the_right_word_is_pointed_at():
    tab = holding("guesser=6").hold("rabbit")
    tab.app.move("<")
    tab.click("No, it is not")
    tab.guesser.tell("RABBIT")
    assert tab.voice.said == "I asked if your word was “RABBIT”, and you said no."
    tab.click("Fix that answer and go on")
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
    assert why in tab.voice.said
    assert tab.app.saved == saved


def test_yes_needs_a_place_and_a_mark_can_be_taken_off():
    tab = holding("guesser=6")
    for place in (2, 7, 2):
        tab.type(str(place))
    tab.click("Yes, E is there")
    assert tab.voice.said.startswith("First tap each place where E stands.")
    assert tab.app.saved is None


def test_undo_goes_all_the_way_back_and_takes_the_result_with_it():
    tab = holding("guesser=6").hold("rabbit")
    for _ in tab.state.answers:
        tab.app.move("<")
    assert (tab.state.game.shown, tab.state.game.guesses_left) == ("______", 6)
    assert (tab.record(), tab.app.saved.done) == (None, False)
    assert tab.hold("cheese").record().played == 1


def test_it_is_resumed_from_the_bare_address_and_from_an_export():
    tab = holding("guesser=6").answer("cheese").answer("______")
    tab.app.move("<")
    elsewhere = Holder()
    finish(importing(elsewhere.app.store, finish(exporting(tab.app.store)).encode()))
    for other in (Holder(tab.storage).open(), elsewhere.open(tab.fragment)):
        assert (other.state.answers, other.state.game.shown) == (tab.state.answers, "__ee_e")


def test_a_tab_that_is_behind_catches_up_and_answers_nothing():
    tab = holding("guesser=6")
    behind = Holder(tab.storage).open(tab.fragment)
    tab.answer("cheese")
    behind.click("No E")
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
    assert "cannot be read" in other.voice.shown_problem.text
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
    assert why in holding(link).voice.shown_problem.text


def test_accents_are_explained_and_shown():
    tab = holding("guesser=5&lang=fr")
    assert tab.voice.said.endswith("Count these too: É, È, Ê, Ë.")
    assert "“école”" in tab.hold("ecole").voice.said
    assert "œ" in counting_note(BY_LANGUAGE["fr"].language)
    assert "Count" not in holding("guesser=5&lang=de").voice.said
