"""Each language's letters, and the shipped dictionaries."""

from dataclasses import replace
from datetime import date

import pytest

import hangman
from hangman import Status, WordList
from hangman.engine.alphabets import ALPHABETS
from hangman.engine.languages import OTHER, language_named, likely_language
from hangman.engine.shipped import BY_LANGUAGE
from hangman.links.link import Sources
from hangman.links.modes.challenge import ChallengeLink
from hangman.teach.homework.link import ClassLink
from hangman.variants.puzzle import daily_puzzle, winning_line
from hangman.variants.setup import Setup
from hangman.variants.table import GAMES
from tests.support import own_list, played_out
from tools import alphabets


def game_in(code, secret, game="plain"):
    return hangman.new_game(game, WordList([secret], language=language_named(code)), secret=secret)


@pytest.mark.parametrize(
    ("code", "secret", "keys", "pattern"),
    [
        ("es", "año", "ano", "a_o"),
        ("es", "pingüino", "u", "____ü___"),
        ("fr", "cœur", "ce", "c_e__"),
        ("fr", "garçon", "c", "___ç__"),
        ("de", "größe", "os", "_____"),
        ("de", "größe", "Öß", "__öß_"),
        ("de", "café", "e", "___é"),
        ("tr", "kapı", "KAPI", "kapı"),
        ("tr", "kedi", "I", "____"),
        ("tr", "kedi", "İ", "___i"),
        ("tr", "kâr", "a", "_â_"),
        ("ca", "coŀlegi", "l", "__ŀl___"),
        ("en", "CEĿLA", "l", "__ĿL_"),
        ("pl", "żółw", "zolw", "___w"),
        ("sv", "blå", "a", "___"),
        ("fi", "pöytä", "oa", "_____"),
        ("ru", "ёлка", "е", "ё___"),
        ("ru", "май", "и", "___"),
        ("el", "σεισμός", "σο", "σ__σ_ός"),
    ],
)
def test_a_key_reveals_what_its_language_counts_as_that_letter(code, secret, keys, pattern):
    assert game_in(code, secret).play(*keys).pattern == pattern


@pytest.mark.parametrize(
    ("code", "secret", "answer", "status"),
    [
        ("de", "Straße", "STRASSE", Status.WON),
        ("tr", "kapı", "KAPI", Status.WON),
        ("fr", "cœur", "coeur", Status.WON),
        ("es", "año", "ano", Status.LOST),
    ],
)
def test_a_whole_word_follows_its_language(code, secret, answer, status):
    assert game_in(code, secret).guess_word(answer).status is status


@pytest.mark.parametrize(
    ("code", "secret", "vowel", "consonant"),
    [
        ("de", "hund", "ä", "ß"),
        ("tr", "gül", "ı", "ş"),
        ("el", "φως", "α", "λ"),
        ("ru", "дом", "я", "й"),
    ],
)
def test_a_wrong_vowel_of_the_language_costs_two(code, secret, vowel, consonant):
    game = game_in(code, secret, "classic")
    assert (game.guess(vowel).guesses_left, game.guess(consonant).guesses_left) == (4, 5)


def test_german_has_its_own_keys_and_no_others():
    assert set(game_in("de", "Straße").keys) == set("abcdefghijklmnopqrstuvwxyzäöüß")


@pytest.mark.parametrize("usual", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("word", ["Pokémon", "café", "naïve", "crème brûlée", "über", "façade"])
def test_one_borrowed_word_leaves_the_language_the_players(word, usual):
    assert likely_language([word], usual) == usual
    assert likely_language([word, "taxi", "hotel"], usual) == usual


@pytest.mark.parametrize(
    ("word", "code"), [("año", "es"), ("Straße", "de"), ("żółw", "pl"), ("γάτα", "el")]
)
def test_a_telling_letter_shows_the_language_of_one_word(word, code):
    assert likely_language([word]) == code


def keys_by_link(mode, code, secrets, words):
    own = replace(own_list(*secrets), language="" if code == "en" else code)
    link = mode(setup=Setup("plain", misses=8), secrets_id=own.id, lang=own.language)
    sources = Sources(words if code == "en" else own.words, own)
    return {link.game_on(entry, sources).keys for entry in own.entries}


@pytest.mark.parametrize("code", ALPHABETS)
def test_a_language_has_the_same_keys_for_any_secret(code, words):
    secrets = [letter * 3 for letter in sorted(language_named(code).letters)]
    keys = {game_in(code, secret).keys for secret in secrets}
    keys |= keys_by_link(ClassLink, code, secrets, words)
    for secret in secrets:
        keys |= keys_by_link(ChallengeLink, code, [secret], words)
    assert len(keys) == 1


@pytest.mark.parametrize("code", ["en", OTHER])
def test_a_list_of_mixed_letters_has_the_same_keys_for_each_word(code, words):
    secrets = ["cat", "brød", "слово", "їжачок", "καλημέρα"]
    keys = {hangman.new_game("plain", secrets, secret=secret).keys for secret in secrets}
    keys |= {hangman.new_game("smarty", secrets, length=len(secret)).keys for secret in secrets}
    assert len(keys | keys_by_link(ClassLink, code, secrets, words)) == 1


def test_a_list_gets_no_keys_from_the_dictionary_of_its_hints(words):
    assert [*map(len, keys_by_link(ClassLink, "en", ["γάτα", "φως"], words))] == [24]


def test_a_challenge_in_another_language_has_every_key_of_its_alphabet(words):
    keys = [keys_by_link(ChallengeLink, OTHER, [word], words) for word in ("nauta", "brød", "əl")]
    assert keys[0] == keys[1] == keys[2]


def test_the_alphabets_are_those_of_the_pinned_cldr():
    assert alphabets.source() == alphabets.OUTPUT.read_text("utf-8")


@pytest.mark.parametrize("code", sorted(set(BY_LANGUAGE) - {"en"}))
def test_a_dictionary_plays_every_guessing_game_and_the_puzzle(code):
    words = hangman.load_words(language=code)
    assert len(words) >= 5000
    for name in sorted(set(GAMES) - {"spell"}):
        game = hangman.new_game(name, words, seed="a", length=6, **allowance(name))
        game = played_out(game, hangman.best_letter)
        assert game.secret in words
        assert set(game.keys) == BY_LANGUAGE[code].language.letters
    for day in range(1, 8):
        puzzle = daily_puzzle(words, date(2027, 1, day))
        assert puzzle.play(*winning_line(puzzle)).status is Status.WON


def allowance(name):
    return {} if name in ("classic", "hints") else {"misses": 8}
