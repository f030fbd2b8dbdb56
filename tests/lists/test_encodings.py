"""A file's letters are read right, or the reader says that it is not sure."""

import random

import pytest
from babel import Locale

import hangman
from hangman.lists.entries import Entry
from hangman.lists.reader import AmbiguousListError, Columns, read
from hangman.lists.writer import write

PAGES = {
    **dict.fromkeys(("fr", "es", "de", "pt", "sv", "is"), "Windows-1252"),
    **dict.fromkeys(("pl", "cs", "hu", "hr"), "Windows-1250"),
    **dict.fromkeys(("ru", "uk"), "Windows-1251"),
    **dict.fromkeys(("lv", "lt"), "Windows-1257"),
    "el": "Windows-1253",
    "tr": "Windows-1254",
}


def words_in(code, page):
    """Return real words of a language: what it calls other languages."""
    names = Locale(code).languages.values()
    return sorted(n for n in names if n.isalpha() and n.encode(page, "ignore").decode(page) == n)


@pytest.mark.parametrize(("code", "page"), PAGES.items())
def test_clues_in_a_code_page_are_never_garbled_without_a_doubt(code, page):
    chance, clues = random.Random(code), words_in(code, page)
    for language in ("en", "fr", "de", "es"):
        secrets = words_in(language, page)
        for size in (3, 6, 12, 30):
            rows = zip(chance.sample(secrets, size), chance.sample(clues, size), strict=True)
            text = "\r\n".join(map(";".join, rows))
            right = read(text, Columns(0, 1), language=language)
            reading = read(text.encode(page), Columns(0, 1), language=language)
            assert bool(reading.doubt) == bool(reading.encodings)
            if reading.doubt:
                assert text in [text.encode(page).decode(name) for name, _ in reading.encodings]
            else:
                assert reading.entries == right.entries
            assert read(text.encode(page), Columns(0, 1), language=language, encoding=page) == right


def test_the_readings_are_shown_by_words_that_tell_them_apart():
    data = "café\nthé\nété\nblé\ndé\nkuş".encode("cp1254")
    samples = dict(read(data).encodings)
    assert len(set(samples.values())) == len(samples)
    assert samples["Windows-1254"].startswith("kuş")


@pytest.mark.parametrize("page", ["mac-roman", "cp850", "koi8-r", "cp1256"])
def test_a_code_page_that_is_not_detected_is_a_doubt_and_can_be_named(page):
    text = {"koi8-r": "cat;кот\nmouse;мышь", "cp1256": "cat;قطة\ndog;كلب"}.get(page, "Größe\nBär")
    assert read(text.encode(page)).doubt
    assert read(text.encode(page), encoding=page) == read(text)


@pytest.mark.parametrize("words", [("BMW", "Audi and VW"), ("BMW-Händler", "Straße")])
def test_a_list_that_starts_like_a_binary_file_reads_back(words):
    entries = tuple(Entry(word, "") for word in words)
    reading = read(write(entries).encode())
    assert (reading.entries, reading.doubt) == (entries, "")


def test_a_file_with_no_words_in_its_likeliest_reading_is_a_doubt_too():
    with pytest.raises(AmbiguousListError, match="Windows-1251 reads “ч”"):
        read("ч\r\n".encode("cp1251"))


def test_a_stray_nul_leaves_utf_8_the_first_reading():
    data = "Word,Clue\nBrücke\0,bridge\nKäse,cheese\nniño,child\ncafé,a drink\n".encode()
    assert read(data).entries[-1] == ("café", "a drink")


def test_a_program_names_the_encoding(tmp_path):
    (path := tmp_path / "old.txt").write_bytes("żółw\nkot".encode("cp1250"))
    with pytest.raises(AmbiguousListError, match="Windows-1250 reads “żółw”"):
        hangman.load_words(path)
    assert hangman.load_words(path, encoding="cp1250") == ["żółw", "kot"]
