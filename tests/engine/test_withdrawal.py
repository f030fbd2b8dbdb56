"""A withdrawn word is never drawn or shown, and no game that would not have shown it changes."""

import random
import re
from datetime import date, timedelta

import pytest

import hangman
from hangman import Status, WordList, classic
from hangman.engine.shipped import DICTIONARIES, EN1, Dictionary
from hangman.engine.turns import Why
from hangman.files import read_shipped, read_shipped_topics
from hangman.links.modes.daily import daily_word
from hangman.play.guesser.rules import Guessing, Stage, true_answer
from hangman.play.records.statistics import tallying
from hangman.steps import finish
from hangman.strategy.review import review
from hangman.variants.puzzle import daily_puzzle
from hangman.variants.setup import fair_words
from hangman.variants.table import GAMES
from tests.support import MOST_MOVES, TODAY, open_link
from tests.tab import SITE, Tab

UNFIT = {
    "en1": "anorexia bulimic gallows genocide hanged holocaust nonce noose rabbi slaves",
    "es1": "alemán ejecutar esclavo holocausto inglés judío musulmán",
    "fr1": "arabe bourreau esclave français juif musulman",
    "de1": "Holocaust Jude Moslem Sklave Strick Todesstrafe Türke jüdisch",
}
INNOCENT = {
    "en1": "black china hang hangman mandarin pansy polish rope scaffold turkey",
    "es1": "canario colgar cuerda flamenco negro",
    "fr1": "corde noir pédale",
    "de1": "Hamburger Seil hängen schwarz",
}
every_dictionary = pytest.mark.parametrize("dictionary", DICTIONARIES.values(), ids=DICTIONARIES)


def without(words, *withdrawn):
    """Withdraw more words. A shipped list is read again, since its sequence has gaps."""
    if not words.withdrawn:
        return WordList(words, words.everyday, frozenset(withdrawn))
    return released(EN1, words.withdrawn.union(withdrawn))


def released(dictionary, withdrawn=frozenset()):
    return read_shipped(dictionary._replace(withdrawn=withdrawn))


def on_show(game):
    """Return every word that a state can put before the player."""
    shown = {
        game.secret,
        *game.candidates,
        *game.likely,
        *game.matches,
        *(word for _, word in game.dodged),
    }
    for turn in game.turns[-1:]:
        shown |= {word for family in turn.families for word in family.words}
        shown |= set(turn.reason.rhymes if turn.reason else ())
    return shown


@every_dictionary
def test_cruel_words_are_gone_and_innocent_ones_stay(dictionary):
    listed, shown = set(released(dictionary)), set(hangman.load_words(language=dictionary.code))
    assert set(UNFIT[dictionary.id].split()) <= dictionary.withdrawn == listed - shown
    assert set(INNOCENT[dictionary.id].split()) <= shown


@every_dictionary
def test_every_length_keeps_a_word_to_draw(dictionary):
    words = read_shipped(dictionary)
    for pool in (words, words.everyday):
        assert all(pool.of_shape("_" * length).allowed for length in pool.lengths)


@every_dictionary
def test_no_topic_has_an_unfit_word_or_picture(dictionary):
    entries = read_shipped_topics(dictionary)
    assert read_shipped(dictionary).withdrawn.isdisjoint(entry.word for entry in entries)
    assert {"🍆", "🍑"}.isdisjoint(entry.picture for entry in entries)


def test_a_withdrawn_english_word_takes_its_plural_with_it(words):
    assert {word + "s" for word in EN1.withdrawn} & set(words) == set()


def test_no_meaning_of_a_word_in_play_tells_of_a_hanging():
    cruel = re.compile(r"executioner|gallows|hangman|strangling|suicide")
    assert cruel.findall((SITE / "meanings.txt").read_text("utf-8")) == []


@every_dictionary
def test_a_seed_that_fell_on_one_draws_another_and_no_other_seed_changes(dictionary):
    lists, replaced = (released(dictionary), read_shipped(dictionary)), 0
    for seed in range(400):
        old, new = (hangman.new_game("plain", w, seed=seed, pool="any").secret for w in lists)
        assert new not in dictionary.withdrawn
        assert (old != new) == (old in dictionary.withdrawn)
        replaced += old != new
    assert replaced


@pytest.mark.parametrize("name", ["es1", "fr1"])
def test_a_daily_word_is_withdrawn_with_or_without_its_accents(name):
    before, after = released(DICTIONARIES[name]), read_shipped(DICTIONARIES[name])
    days = (TODAY + timedelta(days) for days in range(len(fair_words(before.everyday))))
    day = next(day for day in days if daily_word(before, day) in ("ingles", "francais"))
    assert daily_word(after, day) not in ("ingles", "francais")


@every_dictionary
@pytest.mark.parametrize("name", sorted(GAMES.keys() - {"spell"}))
def test_aiming_at_one_never_brings_it_into_a_game_or_its_review(dictionary, name):
    words = read_shipped(dictionary)
    for word in UNFIT[dictionary.id].split()[:2]:
        key = words.language.fold(word)
        opening = hangman.new_game(name, words, length=len(key), misses=25, seed=word, pool="any")
        steps = list(review(opening, [*dict.fromkeys(key)]))
        states = [opening, *(state for step in steps for state in (step.after, step.instead))]
        assert all(dictionary.withdrawn.isdisjoint(on_show(state)) for state in states)


def test_mits_functions_leave_them_out(capsys):
    assert "noose" not in classic.load_words()
    classic.show_possible_matches("_ oose")
    assert capsys.readouterr().out.split()[-3:] == ["goose", "loose", "moose"]


def test_a_users_own_words_are_not_filtered(words):
    assert hangman.new_game("smarty", ["noose"], length=5).secret == "noose"
    assert hangman.new_game("plain", words, secret="noose").play(*"nose").status is Status.WON


def test_a_cheater_gives_no_reason_that_rests_on_a_withdrawn_word():
    few = WordList(["bill", "dill", "fill", "bake", "cake"])
    fewer = without(few, "dill", "fill")
    reasons = {
        name: [hangman.new_game(name, w, length=4).guess("a").last.reason for w in (few, fewer)]
        for name in ("smarty", "nemesis")
    }
    assert [reason and reason.why for reason in reasons["smarty"]] == [Why.LARGEST, None]
    assert [reason.why for reason in reasons["nemesis"]] == [Why.HARDEST, Why.LOOKED_HARDEST]


def guessing(words, word):
    """Answer the computer truthfully until it stops."""
    state = Guessing(hangman.new_game("plain", words, length=len(word), misses=25, pool="any"))
    for _ in range(MOST_MOVES):
        if not state.question:
            return state
        state = state.play(str(true_answer(state.question, word)))
    pytest.fail("The questions do not end.")


def test_the_computer_never_names_one_but_a_save_in_which_it_did_still_opens(words):
    old, new = guessing(released(EN1), "holocaust"), guessing(words, "holocaust")
    assert (old.stage, new.stage) == (Stage.GUESSED, Stage.NO_WORD_FITS)
    first = Guessing(hangman.new_game("plain", words, length=9, misses=25, pool="any"))
    again = first.play(*map(str, old.answers))
    assert (again.stage, again.word) == (Stage.GUESSED, "holocaust")


def test_a_save_of_a_withdrawn_word_opens_and_keeps_its_result(monkeypatch):
    before = released(EN1)
    links = (f"game=plain&words=any&seed={seed}" for seed in range(10_000))
    link = next(link for link in links if open_link(link, before).game.secret in EN1.withdrawn)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(Dictionary, "word_list", lambda *_: before)
        old = Tab().open(link).win()
    record = finish(tallying(old.app.saves, TODAY))
    assert [(each.won, each.streak) for each in record.values()] == [(1, 1)]
    new = Tab(old.storage).open(link)
    assert new.play.moves == old.play.moves
    assert new.game.secret not in EN1.withdrawn
    assert new.lose().game.status is Status.LOST
    assert finish(tallying(new.app.saves, TODAY)) == record


def test_a_cheaters_last_word_does_not_shift(words):
    link = "game=smarty&length=7&misses=8&seed=k3x9"
    game = open_link(link, without(words, "budging"), "esiarntolc").game
    assert (game.secret, "budging" in game.candidates) == ("dubbing", False)


@pytest.mark.parametrize("name", GAMES)
def test_only_games_that_would_end_on_it_change(words, name):
    few = WordList(word for word in words[::6] if len(word) == 4)
    gone = set(few[::5])
    fewer, changed = without(few, *gone), 0
    for seed in range(30):
        chance = random.Random(seed)
        moves = [
            *chance.sample("etaoinsrldcumpbg", chance.randint(3, 14)),
            f"+{chance.choice(few)}",
        ]
        old, new = (hangman.new_game(name, w, length=4, misses=12, seed=seed) for w in (few, fewer))
        boards = []
        for move in [*moves, "!"]:
            shown = {new.secret, *new.candidates, *new.matches}
            old, new = old.play(move), new.play(move)
            boards.append((old.shown, old.guesses_left) == (new.shown, new.guesses_left))
            turn = new.turns[-1] if new.turns else None
            shown |= {family.pattern for family in turn.families} if turn else set()
            shown |= set(turn.reason.rhymes) if turn and turn.reason else set()
            assert gone.isdisjoint(shown | {new.secret})
            assert len(new.candidates) == len(list(new.candidates))
        assert new.status is not Status.PLAYING
        if old.secret in gone:
            changed += 1
        else:
            assert (all(boards), new.secret, new.score) == (True, old.secret, old.score)
    assert 0 < changed < 15


def test_only_puzzles_that_would_list_it_change(words):
    days = [date(2027, 1, 1) + timedelta(days) for days in range(10)]
    before = [daily_puzzle(words, day) for day in days]
    listed = next(iter(before[0].candidates))
    fewer = without(words, "major", listed)
    for day, old in zip(days, before, strict=True):
        new = daily_puzzle(fewer, day)
        assert {"major", listed}.isdisjoint(new.candidates)
        assert (new == old) == {"major", listed}.isdisjoint(old.candidates)
