"""The rules of the spelling game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hangman
from hangman.engine.languages import NAMES, language_named
from hangman.lists.entries import Entry
from hangman.variants.spelling import needing_voice, without_word


def spell(secret, language="en", others=()):
    words = hangman.WordList([secret, *others], language=language_named(language))
    return hangman.new_game("spell", words, secret=secret, seed="k3")


@pytest.mark.parametrize(
    ("secret", "language", "typed", "patterns", "misses"),
    [
        ("tell", "en", "tlell", "t___ t___ te__ tel_ tell", 1),
        ("été", "fr", "eété", "___ é__ ét_ été", 1),
        ("été", "en", "eèÉté", "___ ___ é__ ét_ été", 2),
        ("Wi-Fi", "en", "w-$*+IfI", "W_-__ W_-__ W_-__ W_-__ W_-__ Wi-__ Wi-F_ Wi-Fi", 0),
        ("œuf", "fr", "æœuf", "____ oe__ oeu_ oeuf", 0),
        ("Fuß", "de", "fusß", "F__ Fu_ Fu_ Fuß", 1),
        ("Iri", "tr", "İIrİ", "___ I__ Ir_ Iri", 1),
        ("φως", "el", "φώωΣ", "φ__ φ__ φω_ φως", 1),
    ],
)
def test_reference_games(secret, language, typed, patterns, misses):
    game, seen = spell(secret, language), []
    for key in typed:
        game = game.guess(key)
        seen.append(game.pattern)
    assert (seen, game.status, game.guesses_left) == (patterns.split(), "won", 8 - misses)
    assert spell(secret, language).play(*game.moves) == game


def test_a_key_is_never_used_up_and_the_ending_is_the_plain_one():
    lost = spell("tell").play(*"z" * 8)
    assert (lost.status, lost.score, lost.available) == ("lost", 0, lost.keys)
    assert spell("tell").play(*"zztell").score == 6 * 3
    assert spell("tell").guess_word("tell").moves == spell("tell").guess("te").moves == ()


def test_the_coach_has_no_advice_for_a_speller():
    with pytest.raises(ValueError, match="spelling"):
        hangman.advice(spell("tell"))


def test_a_wrong_accent_is_told_from_a_wrong_letter():
    game = spell("été", "fr")
    assert [game.guess(key).is_accent_wrong for key in "eèaé$"] == [True, True] + [False] * 3


def test_the_keys_are_the_languages_and_never_just_the_words():
    assert spell("gato", "es").keys == spell("camión", "es").keys
    assert spell("gato", "es").keys == "abcdefghijklmnñopqrstuvwxyzáéíóúü"
    assert spell("cat").keys == "abcdefghijklmnopqrstuvwxyz"
    assert spell("cat", others=["café"]).keys == spell("café", others=["cat"]).keys


@pytest.mark.parametrize(
    ("language", "plain", "loans", "added"),
    [
        ("en", "cat", "café crème façade naïve piñata", "çèéïñ"),
        ("en", "cat", "château Noël", "àâêëîôû"),
        ("en", "cat", "über doppelgänger", "äöü"),
        ("de", "Hund", "Café Piñata", "çèéïñ"),
        ("fr", "chat", "cañon", "áíñóú"),
    ],
)
def test_a_loan_word_brings_a_fixed_group_of_keys(language, plain, loans, added):
    keys = {spell(loan, language).keys for loan in loans.split()}
    assert keys == {spell(plain, language).keys + added}


@given(st.text(max_size=8), st.sampled_from(sorted(NAMES)))
def test_any_word_that_can_be_played_can_be_spelt_on_its_keys(secret, language):
    try:
        game = spell(secret, language)
    except hangman.SetupError:
        return
    for _ in range(game.letter_count):
        [game] = [hit for key in game.keys if (hit := game.guess(key)).guesses_left == 8]
    assert game.status == "won"


def test_a_clue_that_is_only_its_word_is_no_clue():
    english = language_named("en")
    assert without_word("A Piano has keys; pianos do", "piano", english) == "A … has keys; …s do"
    entries = [Entry("cat", "🐱"), Entry("dog"), Entry("hotel", "Hôtel"), Entry("art", "a part")]
    assert needing_voice(entries, english) == ["dog", "hotel"]
