"""A list in the editor: its suggested language, and what the user's choices do."""

import pytest

from hangman.engine import language_names
from hangman.engine.alphabets import ALPHABETS
from hangman.engine.language import UNNAMED
from hangman.lists.reader import Columns
from hangman.steps import finish
from hangman.teach.lists.draft import Draft
from tools.language_names import OUTPUT, source

TURKISH = "kapı;door\r\nışık;light\r\n".encode("cp1254")


def opened(file):
    draft = Draft()
    finish(draft.decoding(file))
    return draft


def words_of(draft):
    return [entry.word for entry in finish(draft.reading()).entries]


@pytest.mark.parametrize(
    ("text", "usual", "suggested"),
    [
        ("cat\ndog", "en", "en"),
        ("gato\nperro", "es", "es"),
        ("año\nárbol\ngato", "en", "es"),
        ("fenêtre;window\nchat;cat\nété;summer\ngarçon;boy", "en", "fr"),
        ("Pokémon\ncat", "en", "en"),
        ("café\nPokémon\ncat\ndog", "en", "en"),
        ("jalapeño\ncat\ndog", "en", "en"),
        ("window;fenêtre\ncat;chat", "en", "en"),
        ("Straße\nBär", "fr", "de"),
        ("KAPI\nışık\nağaç", "en", "tr"),
        ("żółw\nkot", "de", "pl"),
        ("кот\nмышь", "en", "ru"),
        ("їжак\nкіт", "en", "uk"),
        ("γάτα\nσκύλος", "en", "el"),
        ("Italiano;English\ngatto;cat", "en", "it"),
        ("Latein,Deutsch\nnauta,der Seemann", "de", "und"),
        # Russian has no keys for the first word, and a suggestion never leaves one out.
        ("cat\nслово\nмышь", "en", "und"),
        ("Russian;English\nkot;cat", "en", "und"),
    ],
)
def test_the_likely_language_is_suggested(text, usual, suggested):
    draft = Draft(text=text)
    assert draft.language_of(finish(draft.reading()), usual) == suggested


def test_a_loan_word_does_not_change_the_suggestion(words):
    draft = Draft(text="\n".join([*words[1000:1020], "café"]))
    assert draft.language_of(finish(draft.reading()), "en") == "en"


def test_a_chosen_language_beats_the_suggestion():
    draft = Draft(text="año", language="pt")
    assert draft.language_of(finish(draft.reading()), "en") == "pt"


def test_the_encoding_and_the_language_are_chosen_apart():
    draft = opened(TURKISH)
    assert dict(draft.encodings)["Windows-1254"] == "kapı, ışık"
    draft.decode_as("Windows-1252")
    draft.language = "tr"
    assert draft.text.startswith("kapý;door")
    draft.decode_as("Windows-1254")
    draft.language = "en"
    assert words_of(draft) == ["kapı", "ışık"]


def test_typed_text_has_no_encoding_to_choose():
    draft = opened(TURKISH)
    draft.typed("kedi;cat\nev;house")
    assert (words_of(draft), draft.encodings) == (["kedi", "ev"], ())


def test_picks_last_until_the_text_is_gone():
    draft = Draft(text="x;y\nchat;cat", columns=Columns(1, 0), header=True)
    draft.typed(draft.text + "\nchien;dog")
    assert words_of(draft) == ["cat", "dog"]
    draft.typed(" ")
    assert (draft.columns, draft.header) == (None, None)


def test_a_link_can_carry_any_languages_letters():
    """Links are checked, and lists are first read, as if they named no language."""
    letters = {letter for _, alphabet in ALPHABETS.values() for letter in alphabet}
    assert [letter for letter in letters if UNNAMED.why_unplayable(letter)] == []


def test_the_names_of_languages_are_those_of_the_pinned_cldr():
    assert OUTPUT.read_text("utf-8") == source()
    assert language_names.LANGUAGE_NAMES["latein"] == "la"
